/** The player's secret key, and keeping this browser in step with their other devices. */

import { api } from "../../shell/api.js";
import { recall, remember, storageWorks } from "../../shell/storage.js";
import { playerKey } from "../game/seats.js";
import { addBelonging, belongings, ownSeats, removeBelonging } from "./belongings.js";

/** @type {Promise<unknown>} */
let latest = Promise.resolve();
/** The cookie is renewed once for each load of the page. */
let inCookie = "";

/**
 * Two exchanges at once would each take the other's changes for the player's.
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = latest.then(work);
  latest = done.catch(() => {});
  return done;
}

/** Safari deletes what scripts store after a week away, but leaves the server's cookie. */
async function knownKey() {
  return playerKey() ?? /** @type {string | null} */ ((await api("profile/key")).key) ?? undefined;
}

/**
 * Send what has changed here since the last time, and take what has changed elsewhere.
 * @param {string} [token] without one, the server makes a key
 * @returns {Promise<string>} the key
 */
async function exchange(token) {
  const [before, own] = [new Set(recall("synced", /** @type {string[]} */ ([]))), belongings()];
  const body = {
    held: [...own].filter((text) => before.has(text)),
    added: [...own].filter((text) => !before.has(text)),
    dropped: [...before].filter((text) => !own.has(text)),
    games: ownSeats().map(({ seat: { id, token } }) => ({ id, token })),
  };
  /** @type {import("../../wire.js").Synced} */
  const { key, belongings: kept } = await api("profile/sync", { body, token });
  const shared = new Set(kept);
  for (const text of own) if (!shared.has(text)) removeBelonging(text);
  for (const text of shared) if (!own.has(text)) addBelonging(text);
  remember("key", key);
  // What could not be stored will be gone after a reload, and must not then look dropped.
  remember("synced", storageWorks() ? kept : null);
  if (key !== inCookie) await api("profile/key", { method: "PUT", token: key });
  inCookie = key;
  return key;
}

/** It gives the key, which a newcomer gets only now. */
export const sync = () => inTurn(async () => exchange(await knownKey()));

/** As `sync`, but a visitor who has nothing to keep is given no key. */
export function syncIfAny() {
  return inTurn(async () => {
    const key = await knownKey();
    return key || belongings().size ? exchange(key) : undefined;
  });
}

/**
 * Go by another device's key from now on, and add all that is here to its record.
 * @param {string} into
 */
export function join(into) {
  return inTurn(async () => {
    const key = await knownKey();
    if (key) await api("profile/merge", { body: { into }, token: await exchange(key) });
    remember("synced", null);
    await exchange(into);
    // Whatever was renamed on arrival goes back under its new name.
    await exchange(into);
  });
}

/** Take the record and the belongings off this browser. The link still opens them. */
export function leave() {
  return inTurn(async () => {
    await exchange(await knownKey());
    await api("profile/key", { method: "DELETE", body: {} });
    inCookie = "";
    remember("synced", null);
    remember("key", null);
    for (const text of belongings()) removeBelonging(text);
  });
}
