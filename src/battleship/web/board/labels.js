/** A position in words, square by square, for those who do not see it. */

import { named, percent, t, tn } from "../shell/text.js";
import { lineOf } from "./paths.js";

/**
 * What to say after each square's coordinate. Squares with nothing to say are left out.
 * @param {import("./layers.js").Position} position
 */
export function describeSquares(position) {
  /** @type {Map<string, Set<string>>} */
  const said = new Map();
  /** @type {(squares: string[] | undefined, words: string) => void} */
  const say = (squares = [], words) => {
    for (const square of squares) said.set(square, (said.get(square) ?? new Set()).add(words));
  };

  say(position.land, t("land"));
  say(position.hits, t("hit"));
  for (const { square, words } of position.tags ?? []) say([square], words);
  say(position.sunk, t("sunk"));
  say(position.misses, t("miss"));
  for (const piece of position.pieces ?? []) say([piece.square], describePiece(piece));
  for (const { squares, state } of position.ships ?? []) {
    say(squares, describeShip(squares));
    if (state === "wrong") say(squares, t("misplaced"));
  }
  for (const { squares, number, count } of position.volleys ?? []) {
    say(
      squares,
      tn("volley {number} made {count} hit", "volley {number} made {count} hits", count, {
        number,
      }),
    );
  }
  say(position.crossed, t("proved empty"));
  for (const [square, mark] of Object.entries(position.pencil ?? {})) {
    say([square], mark === "maybe" ? t("pencilled as a ship") : t("pencilled as water"));
  }
  for (const [square, chance] of Object.entries(position.heat ?? {})) {
    say([square], t("{percent} chance", { percent: percent(chance) }));
  }
  for (const { squares, name } of position.outlines ?? []) say(squares, named(name));
  for (const { squares, words, dim, ring } of position.areas ?? []) {
    if (!dim) say(squares, words);
    if (!dim && ring) say(ring.squares, ring.words);
  }
  say(position.last, t("latest action"));
  say(position.advised, t("advised"));
  return said;
}

/** @param {import("./layers.js").Piece} piece */
function describePiece({ kind, struck }) {
  if (kind === "mine") return struck ? t("mine, struck") : t("mine");
  if (kind === "decoy") return struck ? t("decoy, struck") : t("decoy");
  return struck ? t("Admiral, struck") : t("Admiral");
}

/** @param {string[]} squares */
function describeShip(squares) {
  const { length } = squares;
  const [dx, dy] = lineOf(squares) ?? [0, 0];
  if (length === 1) return t("ship of {length}", { length });
  if (dx && dy) return t("diagonal ship of {length}", { length });
  if (dx) return t("ship of {length} across", { length });
  return dy ? t("ship of {length} down", { length }) : t("bent ship of {length}", { length });
}
