/** The shape of a piece: its squares as steps from the top left of its box, in reading order. */

import { pointOf } from "../../board/squares.js";

/** @typedef {import("../../board/squares.js").Point} Point */
/** @typedef {{x: number, y: number, shape: Point[]}} Place a shape, and where its box is */
/** @typedef {(step: Point) => Point} Move */

/** @type {Move} */
export const quarterTurn = ([x, y]) => [-y, x];
/** @type {Move} */
export const transpose = ([x, y]) => [y, x];
/** @type {Move[]} */
export const FLIPS = [([x, y]) => [-x, y], ([x, y]) => [x, -y]];

/**
 * @param {number[][]} points
 * @returns {Place}
 */
export function placeOf(points) {
  const [x, y] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
  const shape = points.map((point) => /** @type {Point} */ ([point[0] - x, point[1] - y]));
  return { x, y, shape: shape.sort((a, b) => a[1] - b[1] || a[0] - b[0]) };
}

/** @param {string[]} squares */
export const placeAt = (squares) => placeOf(squares.map(pointOf));

/** @type {(place: Place) => Point[]} */
export const pointsOf = ({ x, y, shape }) => shape.map(([dx, dy]) => [x + dx, y + dy]);

/** @type {(length: number, down: boolean) => Point[]} */
export const line = (length, down) => Array.from({ length }, (_, i) => (down ? [0, i] : [i, 0]));

/** @param {Point[]} shape */
export const isStraight = (shape) => shape.every(([x]) => !x) || shape.every(([, y]) => !y);

/** @type {(place: Place, move: Move, pivot: Point) => Place} */
export function moved(place, move, [px, py]) {
  const steps = pointsOf(place).map(([x, y]) => move([x - px, y - py]));
  return placeOf(steps.map(([dx, dy]) => [px + dx, py + dy]));
}

/**
 * Every way that a piece can lie about a pivot, itself first.
 * @type {(place: Place, pivot?: Point) => Place[]}
 */
export function lies(place, pivot = pointsOf(place)[0]) {
  return [place, moved(place, transpose, pivot)].flatMap((side) => {
    const turns = [side];
    while (turns.length < 4) turns.push(moved(turns[turns.length - 1], quarterTurn, pivot));
    return turns;
  });
}

/**
 * The same for two shapes if one is the other, turned or mirrored.
 * @param {number[][]} shape
 */
export function formOf(shape) {
  return lies(placeOf(shape))
    .map((way) => `${way.shape}`)
    .sort()[0];
}
