/** From what the server has told, to the position in one player's waters. */

import { pointOf } from "../../board/squares.js";
import { asLabel, named, t } from "../../shell/text.js";

/** @typedef {import("../../wire.js").Guide} Guide */
/** @typedef {import("../../wire.js").BattleView} View */
/** @typedef {import("../../board/layers.js").Position} Position */

/**
 * The part of a view that is drawn. With `reports` cut short, it is an earlier moment of the game.
 * @typedef {Pick<View, "guide" | "reports" | "log">} Story
 */

/**
 * What a player hides, and what they attack with.
 * @type {(guide: Guide, player: number) => import("../../wire.js").SideGuide}
 */
export const sideOf = (guide, player) => guide.sides?.[player] ?? guide;

/** The players who take turns. */
export const attackers = (/** @type {Guide} */ guide) => (guide.return_fire ? [0, 1] : [0]);

/**
 * The ability with which a report was made, if any.
 * @type {(story: Story, number: number) => import("../../wire.js").Ability | undefined}
 */
export const abilityOf = ({ guide, reports, log }, number) =>
  sideOf(guide, reports[number].player).abilities.find(({ name }) => name === log[number].name);

/**
 * A weapon's colour and line style; null for whatever leaves no outline.
 * @param {import("../../wire.js").SideGuide} side the one that it belongs to
 * @param {string} name
 * @returns {import("../../board/marks.js").Pen | null}
 */
export function penOf({ abilities }, name) {
  const weapons = abilities.filter((ability) => ability.ink);
  const line = weapons.findIndex((weapon) => weapon.name === name);
  const ink = weapons[line]?.ink;
  return ink ? { ink, line } : null;
}

/**
 * Where a run enters, and which way it goes.
 * @param {string} action as in `torpedo A5-J5`
 * @returns {import("../../board/layers.js").Run}
 */
export function runOf(action) {
  const [from, to] = action.slice(action.lastIndexOf(" ") + 1).split("-");
  const [[x, y], [endX, endY]] = [from, to].map(pointOf);
  return { from, heading: [Math.sign(endX - x), Math.sign(endY - y)] };
}

/**
 * Waters whose fleet may be seen.
 * @param {Story} story
 * @param {number} owner the player whose waters they are
 * @param {import("../../wire.js").Layout} layout
 * @returns {Position}
 */
export function watersOf(story, owner, layout) {
  const actions = actionsOn(story, owner);
  const bombed = new Set(
    actions.flatMap(({ sunk, squares }) =>
      sunk ? [...squares, ...sunk.flatMap((ship) => ship.squares ?? [])] : [],
    ),
  );
  const hulls = new Set(layout.ships.flatMap((ship) => ship.squares));
  const down = layout.ships.filter(({ squares }) => squares.every((at) => bombed.has(at)));
  const marks = marksOn(story, owner);
  const found = marks.pieces.map(({ square }) => square);
  const hidden = /** @type {import("../../board/layers.js").Piece[]} */ (layout.pieces);
  return {
    ...marks,
    ships: layout.ships.map((ship) => ({
      ...ship,
      state: down.includes(ship) ? "sunk" : undefined,
    })),
    pieces: [...marks.pieces, ...hidden.filter(({ square }) => !found.includes(square))],
    hits: [...bombed].filter((square) => hulls.has(square)),
    misses: [...bombed].filter((square) => !hulls.has(square) && !found.includes(square)),
    sunk: down.flatMap((ship) => ship.squares),
  };
}

/**
 * Waters whose fleet is a secret, as far as the view knows them.
 * @param {View} view
 * @param {number} owner
 * @returns {Position}
 */
export function knownWaters(view, owner) {
  const { hits, misses } = view.sides[owner];
  const { wrecks, fatal, names } = view.charts[owner];
  const sunk = [...wrecks.flatMap((wreck) => wreck.squares), ...fatal];
  const marks = marksOn(view, owner);
  return {
    ...marks,
    ships: wrecks.map((wreck) => ({ ...wreck, state: "sunk" })),
    hits: [...new Set([...hits, ...sunk])],
    misses: misses.filter((at) => !marks.pieces.some(({ square }) => square === at)),
    sunk,
    tags: Object.entries(names).map(([square, name]) => ({
      square,
      label: initials(named(name), sideOf(view.guide, owner).fleet),
      words: named(name),
    })),
  };
}

/**
 * A letter or two that tell a ship's name from the others in its fleet.
 * @type {(name: string, fleet: import("../../wire.js").FleetGuide) => string}
 */
function initials(name, { ships }) {
  const names = [...new Set(ships.map((ship) => named(ship.name ?? "")))];
  const start = (/** @type {string} */ text, count = 1) =>
    asLabel([...text].slice(0, count).join(""));
  const alike = (count = 1) => names.filter((other) => start(other, count) === start(name, count));
  const enough = [1, 2].find((count) => alike(count).length <= 1);
  return enough ? start(name, enough) : `${start(name)}${alike().indexOf(name) + 1}`;
}

/**
 * Each report on a player's waters, with its line of the log.
 * @type {(story: Story, owner: number) => (import("../../wire.js").Report & import("../../wire.js").LogLine)[]}
 */
function actionsOn({ reports, log }, owner) {
  return reports
    .map((report, i) => ({ ...report, ...log[i] }))
    .filter(({ player }) => player !== owner);
}

/**
 * What the reports have left on the chart, besides hits and misses.
 * @param {Story} story
 * @param {number} owner
 */
function marksOn(story, owner) {
  const actions = actionsOn(story, owner);
  const attacker = sideOf(story.guide, 1 - owner);
  /** @type {(kind: import("../../board/layers.js").Piece["kind"], squares?: string[]) => import("../../board/layers.js").Piece[]} */
  const struck = (kind, squares = []) => squares.map((square) => ({ kind, square, struck: true }));
  return {
    land: story.guide.land,
    pieces: actions.flatMap(({ admiral, mines, decoys }) => [
      ...struck("admiral", admiral ? [admiral] : []),
      ...struck("mine", mines),
      ...struck("decoy", decoys),
    ]),
    outlines: actions.flatMap(({ name, action, squares, mark }) => {
      const pen = penOf(attacker, name);
      if (pen && mark?.style === "run") return [{ name, squares, pen, run: runOf(action) }];
      return pen
        ? [{ name, squares: mark?.style === "outline" ? mark.squares : squares, pen }]
        : [];
    }),
    areas: actions.flatMap(({ mark, squares, distance }) => {
      if (mark?.style !== "area" && mark?.style !== "ring") return [];
      const area = { squares, label: mark.label, words: mark.words ?? "" };
      if (mark.style === "area") return [area];
      const words = t("on the ring round {square}", { square: squares[0] });
      return [{ ...area, ring: { squares: mark.squares, distance: distance ?? 0, words } }];
    }),
    volleys: actions
      .filter(({ mark }) => mark?.style === "volley")
      .map(({ mark, count = 0 }, i) => ({ squares: mark?.squares ?? [], number: i + 1, count })),
    last: actions.at(-1)?.squares ?? [],
  };
}
