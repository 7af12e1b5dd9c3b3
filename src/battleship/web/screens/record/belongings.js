/**
 * What a player takes from device to device: seats, favourite fleets and saved rules.
 * Each is one text, which is all that the server knows of it, and so equal texts are one thing.
 */

import { recall, remember, storedKeys } from "../../shell/storage.js";
import { dropSeat, gameOf, heldSeats, holdSeat } from "../game/seats.js";

/** @typedef {{name: string, owner?: string}} Named */

const RULES = "house-rules";
const FAVOURITES = "favourites.";
/** As much of a name as leaves room for a number, in a favourite's or a rule set's. */
const STEM = 34;

/** @type {(shelf: string, thing: object) => string} */
const written = (shelf, thing) => JSON.stringify([shelf, thing]);

/** @type {(shelf: string) => Named[]} */
const onShelf = (shelf) => recall(shelf, []);

/** With the slot of each, which may differ from one device to the next. */
export function ownSeats() {
  return Object.entries(heldSeats())
    .filter(([, held]) => !held.watching)
    .map(([slot, { token, second, table }]) => {
      const seat = { id: gameOf(slot), token, second, table: table || undefined };
      return { slot, seat, text: written("seats", seat) };
    });
}

export function belongings() {
  const shelves = [RULES, ...storedKeys(FAVOURITES)];
  const named = shelves.flatMap((shelf) => onShelf(shelf).map((thing) => written(shelf, thing)));
  return new Set([...ownSeats().map(({ text }) => text), ...named]);
}

/**
 * It never takes the place of anything: a name that is in use is given a number.
 * @param {string} text
 */
export function addBelonging(text) {
  const [shelf, thing] = JSON.parse(text);
  if (shelf === "seats") {
    const { id, ...held } = thing;
    holdSeat(id, held);
  } else if (shelf === RULES || shelf.startsWith(FAVOURITES)) {
    const others = onShelf(shelf);
    if (others.some((other) => written(shelf, other) === text)) return;
    remember(shelf, [...others, { ...thing, name: freeName(thing, others) }]);
  }
}

/** @param {string} text */
export function removeBelonging(text) {
  const [shelf] = JSON.parse(text);
  if (shelf === "seats") {
    for (const held of ownSeats()) if (held.text === text) dropSeat(held.slot);
  } else {
    const others = onShelf(shelf).filter((thing) => written(shelf, thing) !== text);
    remember(shelf, others);
  }
}

/** @type {(thing: Named, others: Named[]) => string} */
function freeName({ name, owner }, others) {
  const taken = others.filter((other) => other.owner === owner).map((other) => other.name);
  const stem = [...name].slice(0, STEM).join("");
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${stem} (${number})`;
  return free;
}
