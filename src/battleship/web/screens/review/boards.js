/** Both sides' waters as they stood, with both fleets shown. */

import { SeaBoard } from "../../board/board.js";
import { h, segmented, set } from "../../shell/dom.js";
import { penOf, watersOf } from "../game/waters.js";
import { possessive } from "./words.js";

/** Older scans are dimmed, so that the ships show through. */
const FRESH_AREAS = 3;

/** @param {import("./cursor.js").Cursor} cursor */
export function boards(cursor) {
  const { guide, players, layouts, reports, log } = cursor.replay;
  const sides = players.map((name, owner) => {
    const title = `${possessive(name)} waters`;
    const board = new SeaBoard(title, guide);
    const element = h("div", { class: "side" }, h("h2", {}, title), board);
    let drawn = 0;
    cursor.watch(() => {
      const { at, step } = cursor;
      const attacked = reports[at - 1]?.player === 1 - owner;
      const position = watersOf(
        { guide, reports: reports.slice(0, at), log },
        owner,
        layouts[owner],
      );
      const last = attacked ? (position.last ?? []) : [];
      const areas = position.areas?.map((area, i, all) => ({
        ...area,
        dim: i < all.length - FRESH_AREAS,
      }));
      board.draw({ ...position, areas, last }, at === drawn + 1 ? 0 : undefined);
      const rating = attacked ? step?.rating : null;
      board.aim(rating && rating.grade !== "best" ? aimOf(guide, rating.best) : null);
      if (last.length) board.reveal(last[0]);
      set(element, { "data-attacked": attacked });
      drawn = at;
    });
    return element;
  });

  /** @type {[string, string][]} */
  const views = [
    ["both", "Both"],
    ["0", players[0]],
    ["1", players[1]],
  ];
  const pick = segmented("Waters shown", views, "both", (shown) =>
    set(both, { "data-shown": shown }),
  );
  const both = h("div", { class: "sides", "data-shown": "both" }, sides, pick);
  return both;
}

/**
 * @param {import("../game/types.js").Guide} guide
 * @param {import("./types.js").Rating["best"]} best
 * @returns {import("../../board/board.js").Aim | null}
 */
function aimOf(guide, { action, squares }) {
  const [ability] = guide.abilities
    .filter(({ name }) => action.startsWith(`${name} `))
    .sort((a, b) => b.name.length - a.name.length);
  if (!ability || ability.kind === "intel") return null;
  return { squares, kind: ability.kind, pen: penOf(guide, ability.name) };
}
