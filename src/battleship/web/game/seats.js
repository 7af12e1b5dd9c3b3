/** The seats that this browser holds. Their tokens are the only way back into a game. */

import { recall, remember } from "../shell/storage.js";

/**
 * @typedef {object} Held
 * @property {string} token a seat's token, or a watch key
 * @property {boolean} [watching]
 * @property {string} [second] the other seat's token, in pass-and-play
 * @property {boolean} [table] in pass-and-play: both fleets stay hidden, with no hand-over
 */

/** @returns {Record<string, Held>} by game, oldest first */
export function heldSeats() {
  return recall("seats", {});
}

/**
 * @param {string} id
 * @returns {Held | undefined}
 */
export function heldSeat(id) {
  const seats = heldSeats();
  return Object.hasOwn(seats, id) ? seats[id] : undefined;
}

/**
 * @param {string} id
 * @param {Held} held
 */
export function holdSeat(id, held) {
  remember("seats", { ...heldSeats(), [id]: held });
}

/** @param {string} id */
export function dropSeat(id) {
  remember("seats", { ...heldSeats(), [id]: undefined });
  for (const key of ["pencil", "draft"]) {
    for (const seat of [0, 1]) remember(`${key}.${id}.${seat}`, null);
  }
  remember(`hashes.${id}`, null);
}
