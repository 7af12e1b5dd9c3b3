/** Ships seen from above, drawn bow to the right on an axis from the stern at x = 0. */

import { h } from "../shell/preact.js";
import { angleOf, body, joints, lineOf, middleOf, UNIT } from "./paths.js";
import { bounds, nameOf, rectangle } from "./squares.js";

/** @typedef {import("./marks.js").Drawing} Drawing */

/** Half the width of a bent ship. */
const BEAM = 13;

/** @type {(className: string, d: string) => Drawing} */
const path = (className, d) => h("path", { class: className, d });

/** @type {(x: number, width: number, height: number, rx?: number, y?: number) => Drawing} */
const house = (x, width, height, rx = 2, y = 0) =>
  h("rect", { class: "house", x: x - width / 2, y: y - height / 2, width, height, rx });

/** @type {(x: number, facing: number) => Drawing[]} */
const turret = (x, facing) => [
  path("gun", `M${x} -2.2h${15 * facing}M${x} 2.2h${15 * facing}`),
  house(x, 13, 12, 5),
];

/** @type {(x: number) => Drawing[]} */
const funnel = (x) => [
  house(x, 28, 15, 3),
  h("ellipse", { class: "dark", cx: x - 6, rx: 4, ry: 3.2 }),
  h("ellipse", { class: "dark", cx: x + 6, rx: 4, ry: 3.2 }),
];

/** @type {(x: number) => Drawing[]} */
const bridge = (x) => [
  house(x, 28, 16, 4),
  house(x + 4, 9, 22),
  path("rigging", `M${x - 7} -6v12M${x - 11} 0h8`),
];

/** @param {number} length */
function plating(length, beam = 14) {
  const [end, bow] = [length * UNIT - 2.5, Math.min(18 + length * 7, 58)];
  /** @type {(inset: number) => string} */
  const line = (inset) => {
    const [b, tip, stern] = [beam - inset, end - inset * 2.6, 3 + inset];
    const flare = end - bow * 0.4;
    return `M20 ${-b}H${end - bow}Q${flare} ${-b} ${tip} 0Q${flare} ${b} ${end - bow} ${b}H20Q${stern} ${b} ${stern} ${b - 8}V${8 - b}Q${stern} ${-b} 20 ${-b}z`;
  };
  return [path("plating", line(0)), path("rail", line(3))];
}

const rowboat = () => [
  path("plating wood", "M3.5 -5.5Q12 -9 21 -8.5T37.5 0Q30 8 21 8.5T3.5 5.5z"),
  path("house", "M8.5 -4.3Q14 -5.8 21 -5.6T32 0Q27 5.4 21 5.6T8.5 4.3z"),
  path("wood", "M18.5 -5.6h4v11.2h-4z"),
  path("rigging", "M25 -3L16 -13M25 3L16 13"),
  path("blade", "M16 -13l-3.2 -3.6M16 13l-3.2 3.6"),
];

const launch = () => [
  plating(2, 12),
  house(33, 26, 13, 4),
  path("rigging", "M39 -6.5v13M11 -4v8M15 -4v8"),
  path("gun", "M56 0h10"),
  house(56, 7, 7, 3.5),
];

const submarine = () => [
  path("plating", "M5 -10h6l7 10-7 10H5z"),
  path("plating", "M3 0Q22 -11 48 -11H98Q117 -11 117 0T98 11H48Q22 11 3 0z"),
  path("rigging", "M20 0H108M76 -15v30"),
  house(72, 28, 10, 5),
  h("circle", { class: "dark", cx: 76, r: 2 }),
];

const carrier = () => [
  path("plating", "M4 -11L26 -15H160L196 -7V7L160 15H26L4 11z"),
  path("runway", "M14 3H188"),
  house(112, 32, 9, 2, -9),
  [36, 56, 76].map((x) => path("dark", `M${x} -13l6 8-5-1v3h-2v-3l-5 1z`)),
];

/** @param {number} length */
function warship(length) {
  const guns = Math.max(1, Math.floor((length - 1) / 3));
  const fittings = Array.from({ length }, (_, i) => {
    const x = (i + 0.5) * UNIT;
    if (i < guns) return turret(x + 7, -1);
    if (i >= length - guns) return turret(x - 10, 1);
    return i === length - guns - 1 ? bridge(x) : funnel(x);
  });
  return [plating(length, length > 3 ? 14.5 : 13), ...fittings];
}

/** @type {(squares: string[], step: import("./squares.js").Point, twin: number) => Drawing} */
function straight(squares, [dx, dy], twin) {
  const { length } = squares;
  const special = [rowboat, launch, twin % 2 ? submarine : null, null, twin % 2 ? null : carrier];
  // Unless it lies across, its bow points up the chart.
  const [stern, angle] = dy ? [squares[length - 1], angleOf([-dx, -dy])] : [squares[0], 0];
  const stretch = (1 + (length - 1) * Math.hypot(dx, dy)) / length;
  const transform = `translate(${middleOf(stern)}) rotate(${angle}) translate(${-UNIT / 2}) scale(${stretch} 1)`;
  const parts = (special[length - 1] ?? warship)(length);
  return h("g", { transform }, h("g", { class: "hull" }, parts));
}

/**
 * A ship in no one line: a bow and a turret at each loose end, and its bridge where most arms meet.
 * @param {string[]} squares
 */
function bent(squares) {
  const arms = squares.map((square) => joints(square, squares));
  const most = Math.max(...arms.map((steps) => steps.length));
  const hub = arms.findIndex((steps) => steps.length === most);
  /** @type {(i: number, parts: Drawing[]) => Drawing} */
  const facingOut = (i, parts) => {
    const transform = `translate(${middleOf(squares[i])}) rotate(${angleOf(arms[i][0]) + 180})`;
    return h("g", { transform }, parts);
  };
  const deck = body(squares, BEAM, BEAM, (square) => joints(square, squares));
  const bow = `M0 ${-BEAM}Q12 ${-BEAM} 18.5 0Q12 ${BEAM} 0 ${BEAM}z`;
  const plates = (/** @type {string} */ className) => [
    path(className, deck),
    arms.map((steps, i) => steps.length === 1 && facingOut(i, [path(className, bow)])),
  ];
  const fittings = arms.map((steps, i) => {
    if (steps.length === 1) return facingOut(i, turret(-5, 1));
    return facingOut(i, i === hub ? bridge(-3) : funnel(-3));
  });
  return h("g", { class: "hull" }, plates("plating hem"), plates("plating flush"), fittings);
}

/**
 * A ship of any shape, in its place on the chart.
 * @param {string[]} squares in reading order
 * @param {number} [twin] how many ships of this length came before it, so that they can differ
 */
export function hull(squares, twin = 0) {
  const step = lineOf(squares);
  return step ? straight(squares, step, twin) : bent(squares);
}

/**
 * One ship as a picture of its own, for lists.
 * @param {number | string[]} shape the length of a straight ship, or the squares of any
 * @param {number} [twin]
 */
export function hullPicture(shape, twin = 0) {
  const squares = Array.isArray(shape) ? shape : rectangle("A1", nameOf([shape - 1, 0]));
  const { x, y, width, height } = bounds(squares);
  const viewBox = [x, y, width, height].map((count) => count * UNIT).join(" ");
  const style = { "--length": width, "--breadth": height };
  const props = { class: "art hull-picture", viewBox, "aria-hidden": true, style };
  return h("svg", props, hull(squares, twin));
}

/**
 * For each length, how many of the same came before it.
 * @param {number[]} lengths
 */
export function twins(lengths) {
  return lengths.map((length, i) => lengths.slice(0, i).filter((other) => other === length).length);
}
