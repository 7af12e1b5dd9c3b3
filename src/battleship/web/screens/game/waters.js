/** From what the server has told, to the position in one player's waters. */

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
  const { wrecks, fatal } = view.charts[owner];
  const marks = marksOn(view, owner);
  return {
    ...marks,
    ships: wrecks.map((wreck) => ({ ...wreck, state: "sunk" })),
    hits,
    misses: misses.filter((at) => !marks.pieces.some(({ square }) => square === at)),
    sunk: [...wrecks.flatMap((wreck) => wreck.squares), ...fatal],
  };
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
    pieces: actions.flatMap(({ admiral }) => struck("admiral", admiral ? [admiral] : [])),
    outlines: actions.flatMap(({ name, mark }) => {
      const pen = penOf(attacker, name);
      return pen && mark ? [{ name, squares: mark.squares, pen }] : [];
    }),
    areas: actions.flatMap(({ mark }) =>
      mark?.style === "area" ? [{ ...mark, words: mark.words ?? "" }] : [],
    ),
    last: actions.at(-1)?.squares ?? [],
  };
}
