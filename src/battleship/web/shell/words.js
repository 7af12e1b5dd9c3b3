/** Small turns of English. */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {[seconds: number, unit: string][]} */
const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
  [1, "second"],
];

/**
 * Exactly, in the largest unit that divides it.
 * @param {number} seconds
 */
export function duration(seconds) {
  const [size, unit] = UNITS.find(([each]) => seconds % each === 0) ?? UNITS[3];
  return counted(seconds / size, unit);
}

/**
 * Roughly how long ago.
 * @param {number} then in seconds since the epoch
 */
export function ago(then) {
  const seconds = Date.now() / 1000 - then;
  const [size, unit] = UNITS.find(([each]) => seconds >= each) ?? UNITS[3];
  return size === 1 ? "just now" : `${counted(Math.floor(seconds / size), unit)} ago`;
}
