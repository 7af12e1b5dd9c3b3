/** A position in words, square by square, for those who do not see it. */

import { bounds } from "./squares.js";

const PENCIL = { maybe: "pencilled as a ship", water: "pencilled as water" };

/**
 * What to say after each square's coordinate. Squares with nothing to say are left out.
 * @param {import("./layers.js").Position} position
 */
export function describeSquares(position) {
  /** @type {Map<string, Set<string>>} */
  const said = new Map();
  /** @type {(squares: (string | null | undefined)[] | undefined, words: string) => void} */
  const say = (squares, words) => {
    for (const square of squares ?? []) {
      if (square) said.set(square, (said.get(square) ?? new Set()).add(words));
    }
  };

  say(position.hits, "hit");
  say(position.sunk, "sunk");
  say(position.misses, "miss");
  say([position.admiral ?? position.struck], position.struck ? "Admiral, struck" : "Admiral");
  for (const { squares, state } of position.ships ?? []) {
    const lie = bounds(squares).height > 1 ? " down" : " across";
    say(squares, `ship of ${squares.length}${squares.length > 1 ? lie : ""}`);
    if (state === "wrong") say(squares, "misplaced");
  }
  say(position.crossed, "proved empty");
  for (const [square, mark] of Object.entries(position.pencil ?? {})) say([square], PENCIL[mark]);
  for (const [square, chance] of Object.entries(position.heat ?? {})) {
    say([square], `${Math.round(chance * 100)}% chance`);
  }
  for (const { squares, name } of position.outlines ?? []) say(squares, name);
  for (const { squares, words, dim } of position.areas ?? []) if (!dim) say(squares, words);
  say(position.last, "latest action");
  say(position.advised, "advised");
  return said;
}
