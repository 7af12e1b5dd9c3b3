/** Everything that is drawn on a board: the ruled water, the position, the sights and the effects. */

import { h } from "../shell/preact.js";
import { Layers } from "./layers.js";
import { at, border, entrance, outline, rose } from "./marks.js";
import { angleOf, middleOf, tiles, UNIT } from "./paths.js";
import { nameOf, rectangle } from "./squares.js";

/**
 * Squares under consideration.
 * @typedef {object} Aim
 * @property {string[]} squares
 * @property {"attack" | "scan"} kind
 * @property {import("./marks.js").Pen | null} [pen]
 * @property {import("./layers.js").Run} [run]
 */

/**
 * A short effect, which the stylesheet animates.
 * @typedef {object} Flash
 * @property {"splash" | "blast" | "sweep" | "signal" | "run"} kind
 * @property {string[]} squares a `signal` takes none: it crosses the whole board
 * @property {number} delay in milliseconds
 * @property {import("./layers.js").Run} [run]
 */

/** @param {import("./board.js").Shown & {flashes: Map<number, Flash>}} props */
export function Chart({ size, position = {}, delay, lit = [], preview, aim, flashes }) {
  const [width, height] = [size.width * UNIT, size.height * UNIT];
  const lines = [
    ...Array.from({ length: size.width - 1 }, (_, x) => `M${(x + 1) * UNIT} 0V${height}`),
    ...Array.from({ length: size.height - 1 }, (_, y) => `M0 ${(y + 1) * UNIT}H${width}`),
  ];
  const middle = `translate(${width / 2} ${height / 2})`;
  const scale = `M0 -1.5H${width}M0 ${height + 1.5}H${width}M-1.5 0V${height}M${width + 1.5} 0V${height}`;
  const effects = [...flashes].map(([key, flash]) => {
    const style = { "--delay": `${flash.delay}ms` };
    return h("g", { key, class: flash.kind, style }, effect(flash, width, middle));
  });
  return h(
    "svg",
    { class: "art", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    h("g", { class: "watermark", transform: middle }, rose(Math.min(width, height) * 0.36)),
    h("path", { class: "graticule", d: lines.join("") }),
    h("path", { class: "scale", d: scale }),
    h("rect", { class: "neatline", x: -2.5, y: -2.5, width: width + 5, height: height + 5 }),
    h("rect", { class: "neatline", width, height }),
    h(Layers, { position, delay }),
    h("g", { class: "light" }, lit.length > 0 && veil(lit, size)),
    h("g", { class: "preview" }, preview && sights(preview)),
    h("g", { class: "aim" }, aim && sights(aim)),
    h("g", { class: "effects" }, effects),
  );
}

/**
 * @param {string[]} lit
 * @param {import("./squares.js").Size} size
 */
function veil(lit, { width, height }) {
  const all = rectangle("A1", nameOf([width - 1, height - 1]));
  const rest = all.filter((square) => !lit.includes(square));
  return [h("path", { d: tiles(rest) }), border(lit, 0, { class: "rim" })];
}

/** @param {Aim} aim */
function sights({ squares, kind, pen, run }) {
  const style = { "--pen": pen?.ink };
  const wash = h("path", { class: `aimed ${kind}`, d: tiles(squares), style });
  if (kind === "scan") return [wash, border(squares, 1, { class: "bounds" })];
  if (run && pen) {
    const arrows = squares.map((square) => entrance(square, run.heading, pen));
    return [wash, outline(squares, pen), arrows];
  }
  const d = "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0M0 -16v10M0 16v-10M-16 0h10M16 0h-10";
  const crosshairs = squares.map((square) => at(square, h("path", { class: "crosshair", d })));
  return [wash, pen && outline(squares, pen), crosshairs];
}

/**
 * @param {Flash} flash
 * @param {number} width of the chart
 * @param {string} middle the transform to its middle
 */
function effect({ kind, squares, run }, width, middle) {
  if (kind === "sweep") return h("path", { d: tiles(squares) });
  if (kind === "signal") {
    const waves = [0.5, 0.35, 0.2].map((reach) => h("circle", { r: reach * width }));
    return h("g", { transform: middle }, waves);
  }
  if (run) {
    const transform = `translate(${middleOf(run.from)}) rotate(${angleOf(run.heading)})`;
    const style = { "--reach": `${(squares.length - 1) * UNIT}px` };
    const d = "M-22 -7l6 2.5H8a8 4.5 0 0 1 0 9H-16l-6 2.5zM-27 -3h-22M-27 3h-32";
    return h("g", { transform }, h("path", { d, style }));
  }
  return squares.map((square) => at(square, h("circle", { r: 30 }), h("circle", { r: 18 })));
}
