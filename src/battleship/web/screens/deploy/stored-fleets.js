/** Fleets that this browser remembers: the last one used, and those saved by name. */

import { recall, remember, storedKeys } from "../../shell/storage.js";

/** @typedef {import("../../wire.js").Guide} Guide */
/**
 * @typedef {object} Favourite
 * @property {string} name
 * @property {string} fleet
 * @property {string} [owner] who saved it, if that was in pass-and-play
 * @property {string} key where it is stored
 */

/**
 * Rule sets that ask the same of a fleet share their fleets. Stored keys depend on this order.
 * @param {Guide} guide
 */
function shelf({ width, height, fleet }) {
  const { designed, min_ships, max_ships, min_length, max_length, min_squares, max_squares } =
    fleet;
  const limits = [min_ships, max_ships, min_length, max_length, min_squares, max_squares];
  const lengths = fleet.ships.map((ship) => ship.length);
  return `${[width, height, designed, ...limits, fleet.touching, fleet.admiral, ...lengths]}`;
}

/** @type {(guide: Guide) => string | null} */
export const lastFleet = (guide) => recall(`last-fleet.${shelf(guide)}`, null);

/** @type {(guide: Guide, fleet: string) => void} */
export const rememberFleet = (guide, fleet) => remember(`last-fleet.${shelf(guide)}`, fleet);

/** @param {Guide} guide */
export const favouritesKey = (guide) => `favourites.${shelf(guide)}`;

/** @type {(key: string) => Favourite[]} */
const storedAt = (key) => recall(key, []);

/**
 * Those of all rules, these rules' own first.
 * @param {Guide} guide
 */
export function allFavourites(guide) {
  const keys = new Set([favouritesKey(guide), ...storedKeys("favourites.")]);
  return [...keys].flatMap((key) => storedAt(key).map((each) => ({ ...each, key })));
}

/** @param {Favourite} favourite */
export function saveFavourite({ key, ...favourite }) {
  remember(key, [favourite, ...storedAt(key)]);
}

/** @param {Favourite} favourite */
export function forgetFavourite({ key, name, owner }) {
  const others = storedAt(key).filter((each) => each.name !== name || each.owner !== owner);
  remember(key, others);
}
