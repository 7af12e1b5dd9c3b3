/** Where sunk ships lie, as far as the reports leave no doubt. A guess is never drawn. */

import { nameOf, pointOf } from "../../board/squares.js";

/** @typedef {{squares: string[], twin?: number}} Wreck */

/**
 * @param {import("../../wire.js").Guide["fleet"]} fleet
 * @param {import("../../wire.js").Report[]} attacks on one player's waters
 * @returns {{wrecks: Wreck[], fatal: string[]}} `fatal`: the hits that are known to have sunk a ship
 */
export function findWrecks(fleet, attacks) {
  /** @type {Wreck[]} */
  const wrecks = [];
  /** @type {string[]} */
  const fatal = [];
  /** @type {Set<string>} */
  const seen = new Set();
  const loose = (/** @type {string} */ at) =>
    seen.has(at) && !wrecks.some(({ squares }) => squares.includes(at));

  for (const { hits = [], sunk = [] } of attacks) {
    const fresh = hits.filter((square) => !seen.has(square));
    for (const square of [...fresh, ...sunk.flatMap((ship) => ship.squares ?? [])])
      seen.add(square);
    if (fresh.length === sunk.length && !sunk.some((ship) => ship.squares)) fatal.push(...fresh);
    for (const { name, squares } of sunk) {
      const kind = fleet.ships.find((ship) => name && ship.name === name);
      const twin = kind && fleet.ships.filter((ship) => ship.length === kind.length).indexOf(kind);
      /** @type {string[][]} */
      let places = [];
      if (squares) places = [squares];
      else if (kind?.length) places = windows(runs(fresh, loose), kind.length, fresh);
      else if (fleet.touching !== "allowed") places = longest(runs(fresh, loose));
      const distinct = new Set(places.map(String));
      const known = wrecks.some((wreck) => distinct.has(`${wreck.squares}`));
      if (distinct.size === 1 && !known) wrecks.push({ squares: places[0], twin });
    }
  }
  return { wrecks, fatal };
}

/**
 * The unbroken lines of loose hits, across and down, through each of some squares.
 * @param {string[]} squares
 * @param {(square: string) => boolean} loose
 */
function runs(squares, loose) {
  return squares.filter(loose).map((square) =>
    [1, 0].map((across) => {
      const [x, y] = pointOf(square);
      const at = (/** @type {number} */ i) => nameOf([x + i * across, y + i * (1 - across)]);
      let [first, last] = [0, 0];
      while (loose(at(first - 1))) first--;
      while (loose(at(last + 1))) last++;
      return Array.from({ length: last - first + 1 }, (_, i) => at(first + i));
    }),
  );
}

/** @type {(crosses: string[][][], length: number, fresh: string[]) => string[][]} */
function windows(crosses, length, fresh) {
  const all = crosses.flat().flatMap((run) => run.map((_, i) => run.slice(i, i + length)));
  return all.filter((run) => run.length === length && run.some((at) => fresh.includes(at)));
}

/**
 * Where ships share no side, each run of hits is one ship.
 * @param {string[][][]} crosses
 */
const longest = (crosses) =>
  crosses.map(([across, down]) => (across.length >= down.length ? across : down));
