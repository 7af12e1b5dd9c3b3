/**
 * The seats that this browser holds. Their tokens are the only way back into a game.
 * Each is kept in a slot: the game's id, or `id.2` for a second seat in the same game.
 */

import { loadLater } from "../../shell/files.js";
import { go } from "../../shell/router.js";
import { recall, remember } from "../../shell/storage.js";

/**
 * @typedef {object} Held
 * @property {string} token a seat's token, or a watch key
 * @property {boolean} [watching]
 * @property {string} [second] the other seat's token, in pass-and-play
 * @property {boolean} [table] in pass-and-play: both fleets stay hidden, with no hand-over
 */

/** @returns {string | undefined} the secret that opens the player's record, once there is one */
export const playerKey = () => recall("key", undefined);

/** Bring this browser and the player's record into step, if that can be done just now. */
export const keepUp = () =>
  loadLater(() => import("../record/profile.js"))
    .then(({ syncIfAny }) => syncIfAny())
    .catch(() => {});

/** @param {string} slot */
export const gameOf = (slot) => slot.split(".")[0];

/** @returns {Record<string, Held>} by slot */
export function heldSeats() {
  return recall("seats", {});
}

/**
 * @param {string} slot
 * @returns {Held | undefined}
 */
export function heldSeat(slot) {
  const seats = heldSeats();
  return Object.hasOwn(seats, slot) ? seats[slot] : undefined;
}

/**
 * Keep a seat, never in place of another, and give its slot.
 * @param {string} id
 * @param {Held} held
 */
export function holdSeat(id, held) {
  const first = heldSeat(id);
  const taken = first && !first.watching && first.token !== held.token;
  if (taken && held.watching) return id;
  const slot = taken ? `${id}.2` : id;
  remember("seats", { ...heldSeats(), [slot]: held });
  return slot;
}

/**
 * Keep a new game's seat, and go there. It ends only once the screen has gone, so that its button
 * stays busy and a second press makes no second game.
 * @type {(id: string, held: Held, options?: {replace?: boolean}) => Promise<unknown>}
 */
export function enterNewGame(id, held, options) {
  go(`game/${holdSeat(id, held)}`, options);
  return new Promise((gone) => addEventListener("hashchange", gone, { once: true }));
}

/**
 * Keep a seat in the rematch of a game, and give its slot.
 * @type {(id: string, rematch: string, held: Held) => string}
 */
export function followRematch(id, rematch, held) {
  remember(`${id}.followed`, true);
  return holdSeat(rematch, held);
}

/**
 * A rematch that was followed and then forgotten must stay forgotten.
 * @param {string} id
 * @returns {boolean}
 */
export const followed = (id) => recall(`${id}.followed`, false);

/** @param {string} slot */
export function dropSeat(slot) {
  remember("seats", { ...heldSeats(), [slot]: undefined });
  for (const note of ["pencil.0", "pencil.1", "hashes", "retry", "followed"]) {
    remember(`${gameOf(slot)}.${note}`, null);
  }
}

/**
 * By seat, the fleets' hashes as this browser first saw them in the battle; empty if it did not.
 * @param {string} id
 * @returns {string[]}
 */
export const firstHashes = (id) => recall(`${id}.hashes`, []);

/** @param {import("../../wire.js").View} view */
export function noteHashes({ id, phase, seats }) {
  const hashes = seats.map((seat) => seat.hash);
  if (phase === "battle" && !firstHashes(id).length) remember(`${id}.hashes`, hashes);
}
