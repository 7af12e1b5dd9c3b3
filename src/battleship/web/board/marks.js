/** Everything but hulls that is drawn on the water. Each kind of mark has a shape of its own. */

import { h } from "../shell/preact.js";
import { angleOf, body, edges, joints, middleOf, slant, star, UNIT } from "./paths.js";
import { bounds, extent } from "./squares.js";

/** @typedef {import("../shell/preact.js").VNode} Drawing */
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

const GLYPHS = {
  miss: () => [h("circle", { r: 7.5 }), h("circle", { class: "core", r: 2.6 })],
  hit: () => [h("path", { d: star(8, 15, 7.5) }), h("circle", { class: "core", r: 3.4 })],
  sunk: () => [
    h("path", { d: "M0 -13L13 0 0 13-13 0z" }),
    h("path", { class: "core", d: "M-4 -4l8 8M4 -4l-8 8" }),
  ],
  admiral: () => [h("circle", { r: 14 }), h("path", { class: "core", d: star(5, 11, 4.4) })],
  mine: () => [
    h("path", {
      class: "horns",
      d: "M0 -15V15M-15 0H15M-10.6 -10.6L10.6 10.6M10.6 -10.6L-10.6 10.6",
    }),
    h("circle", { r: 10 }),
    h("path", { class: "core", d: "M-5.5 -1.5a6 6 0 0 1 4 -4" }),
  ],
  decoy: () => [
    h("path", { d: "M-15 5H15L10 13H-10z" }),
    h("path", { class: "core", d: "M-2 5V-15L12 0H-2" }),
  ],
  spoilt: () => [h("path", { d: "M-15 15L15 -15" })],
  land: () => [h("path", { d: "M-11 6l6 -11 6 11M-1 1l4 -6 7 11" })],
  heading: () => [h("path", { d: "M-19 -7l7 7-7 7" })],
  struck: () => [h("path", { d: star(12, 23, 15) })],
  crossed: () => [h("path", { d: "M-5 -5L5 5M5 -5L-5 5" })],
  maybe: () => [h("path", { d: "M5 -11C-8 -15-16 -1-9 8S14 10 12 -2Q10 -10-2 -12" })],
  water: () => [h("path", { d: "M-12 -3q4 -6 8 0t8 0t8 0M-12 6q4 -6 8 0t8 0t8 0" })],
};

/** @typedef {keyof typeof GLYPHS} Glyph */

/** @param {Glyph} kind */
export const glyph = (kind) => h("g", { class: `glyph ${kind}` }, GLYPHS[kind]());

/**
 * Something drawn about (0, 0), moved to the middle of a square.
 * @param {string} square
 * @param {Drawing[]} drawing
 */
export function at(square, ...drawing) {
  return h("g", { transform: `translate(${middleOf(square)})` }, drawing);
}

/**
 * Islands: shallows, a coast, and hills.
 * @param {string[]} squares
 */
export function land(squares) {
  const d = body(squares, 17, 10, (square) =>
    joints(square, squares).filter(([dx, dy]) => !dx || !dy),
  );
  const coats = ["shallows", "coast", "ground"].map((coat) => h("path", { class: coat, d }));
  const hills = squares.map((square) => at(square, glyph("land")));
  return h("g", { class: "land" }, coats, hills);
}

/**
 * A line round some squares, `inset` from their edge.
 * @param {string[]} squares in reading order
 * @param {number} inset
 * @param {object} props
 */
export function border(squares, inset, props) {
  const box = bounds(squares);
  if (squares.length === box.width * box.height) {
    const [width, height] = [box.width * UNIT - 2 * inset, box.height * UNIT - 2 * inset];
    const [x, y] = [box.x * UNIT + inset, box.y * UNIT + inset];
    return h("rect", { x, y, width, height, rx: 5, ...props });
  }
  return h("path", { d: slant(squares, inset) ?? edges(squares, inset), ...props });
}

/**
 * A weapon's outline. Different weapons lie at different depths, so that none hides another.
 * @param {string[]} squares
 * @param {Pen} pen
 */
export function outline(squares, { ink, line }) {
  const dashes = DASHES[line % DASHES.length];
  const props = { class: "outline", style: { "--pen": ink }, "stroke-dasharray": dashes };
  return border(squares, 2.2 + (line % 2) * 1.8, props);
}

/**
 * An arrow where a run enters.
 * @param {string} square
 * @param {import("./squares.js").Point} heading
 * @param {Pen} pen
 */
export function entrance(square, heading, { ink }) {
  const transform = `rotate(${angleOf(heading)})`;
  return at(square, h("g", { transform, style: { "--pen": ink } }, glyph("heading")));
}

/**
 * A line through every square that is so many king's moves from one. The chart's edge cuts it.
 * @param {string} square
 * @param {number} distance
 */
export function ring(square, distance) {
  const [x, y] = middleOf(square).map((middle) => middle - (distance || 0.4) * UNIT);
  const side = 2 * (distance || 0.4) * UNIT;
  const band = (/** @type {string} */ className) =>
    h("rect", { class: className, x, y, width: side, height: side, rx: 12 });
  return h("svg", {}, band("band"), band("line"));
}

/**
 * A compass rose about (0, 0).
 * @param {number} r
 */
export function rose(r) {
  /** @type {(length: number, angle: number) => Drawing} */
  const point = (length, angle) =>
    h(
      "g",
      { transform: `rotate(${angle})` },
      h("path", { class: "light", d: `M0 0V${-length}L${-r / 9} ${-r / 9}z` }),
      h("path", { d: `M0 0V${-length}L${r / 9} ${-r / 9}z` }),
    );
  return h(
    "g",
    { class: "rose" },
    h("circle", { r: r * 0.8 }),
    h("circle", { r: r * 0.72 }),
    h("circle", { class: "degrees", r: r * 0.76, pathLength: 72, "stroke-width": r * 0.08 }),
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
  return h("svg", props, glyph(kind));
}

/**
 * A pattern as a picture the size of an icon.
 * @param {number[][]} offsets steps from its top left
 * @param {string | null} [ink] a scan has none
 */
export function patternPicture(offsets, ink) {
  const [width, height] = extent(offsets);
  const side = Math.min(9, 30 / width, 22 / height);
  const pips = offsets.map(([x, y]) => {
    const corner = { x: (x - width / 2) * side + 0.6, y: (y - height / 2) * side + 0.6 };
    return h("rect", { ...corner, width: side * 0.84, height: side * 0.84, rx: 1 });
  });
  return inked(ink, pips);
}

/**
 * An icon filled with a weapon's ink.
 * @param {string | null | undefined} ink
 * @param {Drawing[]} parts
 */
export function inked(ink, parts) {
  const style = { "--pen": ink ?? "var(--wash)" };
  const props = { class: "icon emblem", viewBox: "-15 -11 30 22", "aria-hidden": true, style };
  return h("svg", props, parts);
}
