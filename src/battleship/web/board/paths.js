/** The geometry of sets of squares, as SVG path data. */

import { bounds, nameOf, pointOf } from "./squares.js";

/** @typedef {import("./squares.js").Point} Point */

/** A square's side, in the units of every drawing. */
export const UNIT = 40;

/** @type {(square: string) => Point} */
export function middleOf(square) {
  const [x, y] = pointOf(square);
  return [(x + 0.5) * UNIT, (y + 0.5) * UNIT];
}

/**
 * A direction as the degrees of an SVG rotation.
 * @param {Point} step
 */
export const angleOf = ([dx, dy]) => (Math.atan2(dy, dx) * 180) / Math.PI;

/**
 * The path that fills some squares.
 * @param {string[]} squares
 */
export function tiles(squares) {
  const tile = (/** @type {Point} */ [x, y]) => `M${x * UNIT} ${y * UNIT}h40v40h-40z`;
  return squares.map(pointOf).map(tile).join("");
}

/**
 * The step from each square to the next, if they lie in one line.
 * @param {string[]} squares in reading order
 * @returns {Point | null}
 */
export function lineOf(squares) {
  const points = squares.map(pointOf);
  const [[x, y], [nextX, nextY] = [x + 1, y]] = points;
  const [dx, dy] = [Math.sign(nextX - x), Math.sign(nextY - y)];
  return points.every(([px, py], i) => px === x + i * dx && py === y + i * dy) ? [dx, dy] : null;
}

/**
 * Round a diagonal line, with rounded ends.
 * @type {(squares: string[], inset: number) => string | null}
 */
export function slant(squares, inset) {
  const [step] = lineOf(squares) ?? [0];
  if (!step) return null;
  const [x, y] = middleOf(squares[0]);
  const [r, run] = [UNIT / 2 - inset, (squares.length - 1) * UNIT];
  const [dx, dy] = [r * Math.SQRT1_2 * step, r * Math.SQRT1_2];
  const arc = `a${r} ${r} 0 0 ${step > 0 ? 1 : 0}`;
  return `M${x + dx} ${y - dy}l${run * step} ${run}${arc} ${-2 * dx} ${2 * dy}l${-run * step} ${-run}${arc} ${2 * dx} ${-2 * dy}z`;
}

/**
 * Every side that faces outwards.
 * @type {(squares: string[], inset: number) => string}
 */
export function edges(squares, inset) {
  const has = among(squares);
  const near = UNIT / 2 - inset;
  let d = "";
  for (const [x, y] of squares.map(pointOf)) {
    for (let turn = 0, dx = 1, dy = 0; turn < 4; turn++, [dx, dy] = [-dy, dx]) {
      if (has(x + dx, y + dy)) continue;
      const ends = [1, -1].map((way) => {
        const [tx, ty] = [-dy * way, dx * way];
        const concave = has(x + tx + dx, y + ty + dy);
        const reach = has(x + tx, y + ty) ? UNIT / 2 + (concave ? inset : 0) : near;
        return `${(x + 0.5) * UNIT + dx * near + tx * reach} ${(y + 0.5) * UNIT + dy * near + ty * reach}`;
      });
      d += `M${ends[0]}L${ends[1]}`;
    }
  }
  return d;
}

/**
 * The steps from a square to those that it is joined to: at a side, or failing that at a corner.
 * @param {string} square
 * @param {string[]} squares
 * @returns {Point[]}
 */
export function joints(square, squares) {
  const has = among(squares);
  const [x, y] = pointOf(square);
  const steps = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => /** @type {Point} */ ([dx, dy])));
  return steps.filter(([dx, dy]) => {
    const roundabout = dx && dy && (has(x + dx, y) || has(x, y + dy));
    return (dx || dy) && has(x + dx, y + dy) && !roundabout;
  });
}

/**
 * Squares run together into one body. It is made of overlapping parts, all clockwise: to outline
 * it, stroke it and then fill it again.
 * @param {string[]} squares
 * @param {number} half how far it reaches from the middle of a square
 * @param {number} r the radius of its corners
 * @param {(square: string) => Point[]} stepsFrom
 */
export function body(squares, half, r, stepsFrom) {
  const has = among(squares);
  const side = 2 * (half - r);
  const corner = `a${r} ${r} 0 0 1`;
  const parts = squares.flatMap((square) => {
    const [[x, y], [column, row]] = [middleOf(square), pointOf(square)];
    const knot = `M${x - side / 2} ${y - half}h${side}${corner} ${r} ${r}v${side}${corner} ${-r} ${r}h${-side}${corner} ${-r} ${-r}v${-side}${corner} ${r} ${-r}z`;
    const spans = stepsFrom(square).map(([dx, dy]) => {
      const [nx, ny] = [dy, -dx].map((step) => (step * half) / Math.hypot(dx, dy));
      return `M${x + nx} ${y + ny}l${dx * UNIT} ${dy * UNIT}l${-2 * nx} ${-2 * ny}L${x - nx} ${y - ny}z`;
    });
    const block = has(column + 1, row) && has(column, row + 1) && has(column + 1, row + 1);
    return [knot, ...spans, block ? `M${x} ${y}h40v40h-40z` : ""];
  });
  return parts.join("");
}

/**
 * Corner brackets: round a compact shape as a whole, and round scattered squares one by one.
 * @param {string[]} squares
 */
export function brackets(squares) {
  const whole = bounds(squares);
  const compact = whole.width * whole.height <= 2.5 * squares.length;
  const boxes = compact ? [whole] : squares.map((square) => bounds([square]));
  const corners = boxes.map(({ x, y, width, height }) => {
    const [w, h] = [width * UNIT - 18, height * UNIT - 18];
    return `M${x * UNIT} ${y * UNIT + 9}v-9h9m${w} 0h9v9m0 ${h}v9h-9m${-w} 0h-9v-9`;
  });
  return corners.join("");
}

/** @type {(points: number, outer: number, inner: number) => string} */
export function star(points, outer, inner) {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [angle, r] = [(i * Math.PI) / points, i % 2 ? inner : outer];
    return `${(r * Math.sin(angle)).toFixed(1)} ${(-r * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

/** @type {(squares: string[]) => (x: number, y: number) => boolean} */
function among(squares) {
  return (x, y) => squares.includes(nameOf([x, y]));
}
