/** From what the server has told, to the position in one player's waters. */

import { tn } from "../../shell/text.js";
import { findWrecks } from "./wrecks.js";

/**
 * The part of a view that is drawn. With `reports` cut short, it is an earlier moment of the game.
 * @typedef {Pick<import("../../wire.js").View, "guide" | "reports"> & {log: {name: string, squares: string[]}[]}} Story
 */

/**
 * A weapon's colour and line style; null for whatever leaves no outline.
 * @param {import("../../wire.js").Guide} guide
 * @param {string} name
 * @returns {import("../../board/marks.js").Pen | null}
 */
export function penOf(guide, name) {
  const weapons = guide.abilities.filter((ability) => ability.ink);
  const line = weapons.findIndex((weapon) => weapon.name === name);
  const ink = weapons[line]?.ink;
  return ink ? { ink, line } : null;
}

/**
 * @param {Story} story
 * @param {number} owner the player whose waters they are
 * @param {Omit<import("../../wire.js").Layout, "fleet"> | null} layout their fleet, if it may be seen
 * @returns {import("../../board/layers.js").Position}
 */
export function watersOf({ guide, reports, log }, owner, layout) {
  const actions = reports
    .map((report, i) => ({ ...report, name: log[i].name, squares: log[i].squares }))
    .filter((action) => action.player !== owner);
  const { wrecks, fatal } = findWrecks(guide.fleet, actions);
  const told = [...actions.map((action) => action.hits ?? []), ...wrecks.map((w) => w.squares)];
  const hits = new Set(told.flat());
  const hulls = layout?.ships ?? wrecks;
  const down = hulls.filter(({ squares }) => squares.every((square) => hits.has(square)));
  const scans = new Set(guide.abilities.filter((a) => a.kind === "scan").map((a) => a.name));
  const struck = actions.find((action) => action.admiral)?.admiral;
  const admiral = layout?.admiral ?? struck;
  return {
    ships: hulls.map((ship) => ({ ...ship, state: down.includes(ship) ? "sunk" : undefined })),
    pieces: admiral ? [{ kind: "admiral", square: admiral, struck: Boolean(struck) }] : [],
    hits: [...hits],
    misses: actions.flatMap((action) => action.misses ?? []),
    sunk: [...down.flatMap((ship) => ship.squares), ...fatal],
    outlines: actions.flatMap(({ name, squares }) => {
      const pen = penOf(guide, name);
      return pen ? [{ name, squares, pen }] : [];
    }),
    areas: actions.filter((action) => scans.has(action.name)).map(area),
    last: actions.at(-1)?.squares ?? [],
  };
}

/** @param {import("../../wire.js").Report & {name: string, squares: string[]}} scan */
function area({ name, squares, count, answer }) {
  const size = squares.length;
  if (count !== undefined) {
    const words = tn(
      "{name} of {count} square found {found}",
      "{name} of {count} squares found {found}",
      size,
      { name, found: count },
    );
    return { squares, label: `${count}`, words };
  }
  const words = answer
    ? tn(
        "{name} of {count} square found something",
        "{name} of {count} squares found something",
        size,
        { name },
      )
    : tn(
        "{name} of {count} square found nothing",
        "{name} of {count} squares found nothing",
        size,
        { name },
      );
  return { squares, label: answer ? "+" : "0", words };
}
