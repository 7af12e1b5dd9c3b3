/** Everything but hulls that is drawn on the water. Each kind of mark has a shape of its own. */

import { s } from "../shell/dom.js";
import { UNIT } from "./hulls.js";
import { bounds, nameOf, pointOf } from "./squares.js";

/** @typedef {{ink: string, line: number}} Pen a weapon's colour, and the number of its line style */

const DASHES = [
  "none",
  "9 6",
  "0.1 5.5",
  "13 5.5 0.1 5.5",
  "3 6",
  "22 7",
  "12 5 0.1 5 0.1 5",
  "0.1 4.5 0.1 11",
  "14 5 4 5",
  "5 5 5 13",
  "0.1 10",
  "26 5 0.1 5 0.1 5 0.1 5",
];

/** @type {(points: number, outer: number, inner: number) => string} */
export function star(points, outer, inner) {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [angle, r] = [(i * Math.PI) / points, i % 2 ? inner : outer];
    return `${(r * Math.sin(angle)).toFixed(1)} ${(-r * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

const GLYPHS = {
  miss: () => [s("circle", { r: 7.5 }), s("circle", { class: "core", r: 2.6 })],
  hit: () => [s("path", { d: star(8, 15, 7.5) }), s("circle", { class: "core", r: 3.4 })],
  sunk: () => [
    s("path", { d: "M0 -13L13 0 0 13-13 0z" }),
    s("path", { class: "core", d: "M-4 -4l8 8M4 -4l-8 8" }),
  ],
  admiral: () => [s("circle", { r: 14 }), s("path", { class: "core", d: star(5, 11, 4.4) })],
  struck: () => [s("path", { d: star(12, 23, 15) })],
  crossed: () => [s("path", { d: "M-5 -5L5 5M5 -5L-5 5" })],
  maybe: () => [s("path", { d: "M5 -11C-8 -15-16 -1-9 8S14 10 12 -2Q10 -10-2 -12" })],
  water: () => [s("path", { d: "M-12 -3q4 -6 8 0t8 0t8 0M-12 6q4 -6 8 0t8 0t8 0" })],
};

/** @typedef {keyof typeof GLYPHS} Glyph */

/** @param {Glyph} kind */
export const glyph = (kind) => s("g", { class: `glyph ${kind}` }, GLYPHS[kind]());

/**
 * Something drawn about (0, 0), moved to the middle of a square.
 * @param {string} square
 * @param {SVGElement[]} drawing
 */
export function at(square, ...drawing) {
  const [x, y] = pointOf(square);
  return s("g", { transform: `translate(${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT})` }, drawing);
}

/**
 * The path that fills some squares.
 * @param {string[]} squares
 */
export function tiles(squares) {
  const tile = (/** @type {number[]} */ [x, y]) => `M${x * UNIT} ${y * UNIT}h40v40h-40z`;
  return squares.map(pointOf).map(tile).join("");
}

/**
 * A line round some squares, `inset` from their edge.
 * @param {string[]} squares in reading order
 * @param {number} inset
 * @param {import("../shell/dom.js").Props} props
 */
export function border(squares, inset, props) {
  const box = bounds(squares);
  if (squares.length === box.width * box.height) {
    const [width, height] = [box.width * UNIT - 2 * inset, box.height * UNIT - 2 * inset];
    const [x, y] = [box.x * UNIT + inset, box.y * UNIT + inset];
    return s("rect", { x, y, width, height, rx: 5, ...props });
  }
  return s("path", { d: slant(squares, inset) ?? edges(squares, inset), ...props });
}

/** @type {(squares: string[], inset: number) => string | null} */
function slant(squares, inset) {
  const points = squares.map(pointOf);
  const [x, y] = points[0];
  const step = Math.sign(points[1][0] - x);
  if (!step || points.some(([px, py], i) => px !== x + i * step || py !== y + i)) return null;
  const [r, run] = [UNIT / 2 - inset, (points.length - 1) * UNIT];
  const [dx, dy] = [r * Math.SQRT1_2 * step, r * Math.SQRT1_2];
  const arc = `a${r} ${r} 0 0 ${step > 0 ? 1 : 0}`;
  const start = `M${(x + 0.5) * UNIT + dx} ${(y + 0.5) * UNIT - dy}`;
  return `${start}l${run * step} ${run}${arc} ${-2 * dx} ${2 * dy}l${-run * step} ${-run}${arc} ${2 * dx} ${-2 * dy}z`;
}

/** @type {(squares: string[], inset: number) => string} */
function edges(squares, inset) {
  const inside = new Set(squares);
  const has = (/** @type {number} */ x, /** @type {number} */ y) => inside.has(nameOf([x, y]));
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
 * A weapon's outline. Different weapons lie at different depths, so that none hides another.
 * @param {string[]} squares
 * @param {Pen} pen
 */
export function outline(squares, { ink, line }) {
  const dashes = DASHES[line % DASHES.length];
  const props = { class: "outline", "--pen": ink, "stroke-dasharray": dashes };
  return border(squares, 2.2 + (line % 2) * 1.8, props);
}

/**
 * A compass rose about (0, 0).
 * @param {number} r
 */
export function rose(r) {
  /** @type {(length: number, angle: number) => SVGElement} */
  const point = (length, angle) =>
    s(
      "g",
      { transform: `rotate(${angle})` },
      s("path", { class: "light", d: `M0 0V${-length}L${-r / 9} ${-r / 9}z` }),
      s("path", { d: `M0 0V${-length}L${r / 9} ${-r / 9}z` }),
    );
  return s(
    "g",
    { class: "rose" },
    s("circle", { r: r * 0.8 }),
    s("circle", { r: r * 0.72 }),
    s("circle", { class: "degrees", r: r * 0.76, pathLength: 72, "stroke-width": r * 0.08 }),
    [45, 135, 225, 315].map((angle) => point(r * 0.62, angle)),
    [0, 90, 180, 270].map((angle) => point(r, angle)),
  );
}

/**
 * One mark as a picture of its own, for lists.
 * @param {Glyph} kind
 */
export function glyphPicture(kind) {
  const props = { class: "art hull-picture", viewBox: "-16 -16 32 32", "aria-hidden": true };
  return s("svg", { ...props, "--length": 1 }, glyph(kind));
}
