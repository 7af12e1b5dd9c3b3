/** Between the rows of a pattern or a map, and squares by name. */

import { bounds, nameOf, pointOf } from "../../../board/squares.js";

const NOTHING = { x: 0, y: 0, width: 1, height: 1 };

/** @type {(rows: string[], mark?: string) => string[]} */
export const squaresOf = (rows, mark = "X") =>
  rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? nameOf([x, y]) : [])));

/** @type {(squares: string[], size: {width: number, height: number}, mark?: string) => string[]} */
export const rowsOf = (squares, { width, height }, mark = "X") =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (squares.includes(nameOf([x, y])) ? mark : ".")).join(
      "",
    ),
  );

/** @param {string[]} pattern */
export function offsetsOf(pattern) {
  const squares = squaresOf(pattern);
  const { x, y } = extent(squares);
  return squares.map(pointOf).map(([column, row]) => [column - x, row - y]);
}

/** @param {string[]} squares */
export const extent = (squares) => (squares.length ? bounds(squares) : NOTHING);

/**
 * A pattern's squares on a grid: where they were drawn, if on one of this size, or in the middle.
 * @type {(pattern: string[], side: number) => string[]}
 */
export function laidOn(pattern, side) {
  const squares = squaresOf(pattern);
  if (pattern.length === side && pattern[0].length === side) return squares;
  const { width, height } = extent(squares);
  const [dx, dy] = [(side - width) >> 1, (side - height) >> 1];
  return offsetsOf(pattern).map(([x, y]) => nameOf([x + dx, y + dy]));
}
