/** Squares by name (`E5`), and their geometry. Columns and rows count from 0. */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{width: number, height: number}} Size */

/** @param {number} x */
export const columnName = (x) => String.fromCharCode(65 + x);

/** @param {Point} point */
export const nameOf = ([x, y]) => `${columnName(x)}${y + 1}`;

/** @type {(square: string) => Point} */
export const pointOf = (square) => [square.charCodeAt(0) - 65, Number(square.slice(1)) - 1];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The smallest box round some squares.
 * @param {string[]} squares
 */
export function bounds(squares) {
  const xs = squares.map((square) => pointOf(square)[0]);
  const ys = squares.map((square) => pointOf(square)[1]);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/**
 * The width and height of a pattern.
 * @param {number[][]} offsets steps from its top left
 */
export function extent(offsets) {
  return [0, 1].map((axis) => Math.max(...offsets.map((step) => step[axis])) + 1);
}

/**
 * The squares between two opposite corners, in reading order.
 * @param {string} corner
 * @param {string} opposite
 */
export function rectangle(corner, opposite = corner) {
  const { x, y, width, height } = bounds([corner, opposite]);
  const at = (/** @type {number} */ i) => nameOf([x + (i % width), y + Math.floor(i / width)]);
  return Array.from({ length: width * height }, (_, i) => at(i));
}

/**
 * A rectangle by its two ends, and anything else square by square.
 * @param {string[]} squares in reading order
 */
export function writeSquares(squares) {
  const { width, height } = bounds(squares);
  const solid = squares.length > 1 && squares.length === width * height;
  return solid ? `${squares[0]}-${squares.at(-1)}` : squares.join(" ");
}
