/** `<sea-board>`: one player's waters as a chart and as an ARIA grid. It knows no rules. */

import { fill, h, s, set } from "../shell/dom.js";
import { UNIT } from "./hulls.js";
import { listen } from "./input.js";
import { describeSquares } from "./labels.js";
import { Layers } from "./layers.js";
import { at, border, outline, rose, tiles } from "./marks.js";
import { columnName, nameOf } from "./squares.js";
import { zoomControls } from "./zoom.js";

/** Boards with more squares than this on a side zoom and pan. */
const WHOLE = 10;

/**
 * Squares under consideration.
 * @typedef {object} Aim
 * @property {string[]} squares
 * @property {"attack" | "scan"} kind
 * @property {import("./marks.js").Pen | null} [pen]
 */

/** @type {<T>(length: number, make: (i: number) => T) => T[]} */
const times = (length, make) => Array.from({ length }, (_, i) => make(i));

export class SeaBoard extends HTMLElement {
  /** @type {import("./input.js").Handlers} */
  handlers = {};

  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #layers = new Layers();
  #preview = s("g", { class: "preview" });
  #aim = s("g", { class: "aim" });
  #light = s("g", { class: "light" });
  #effects = s("g", { class: "effects" });
  #blank;
  #grid;

  /**
   * @param {string} label the grid's accessible name
   * @param {import("./squares.js").Size} size
   * @param {{blank?: string}} [options] `blank` is what a square with nothing on it is called
   */
  constructor(label, size, { blank = "open water" } = {}) {
    super();
    const { width, height } = size;
    this.size = size;
    /** The square that takes the focus when the grid does. */
    this.cursor = "A1";
    this.#blank = blank;
    const rows = times(height, (y) => {
      const cells = times(width, (x) => this.#cell(nameOf([x, y])));
      return h("div", { role: "row" }, cells);
    });
    const named = { role: "grid", "aria-label": label, "aria-multiselectable": true };
    this.#grid = h("div", named, rows);
    /** @type {(className: string, names: (string | number)[]) => HTMLElement} */
    const rim = (className, names) => {
      const spans = names.map((name) => h("span", {}, name));
      return h("div", { class: className, "aria-hidden": true }, spans);
    };
    const numbers = times(height, (y) => y + 1);
    const frame = h(
      "div",
      { class: "board-frame" },
      h("div", { class: "board-corner" }),
      rim("board-columns", times(width, columnName)),
      rim("board-rows", numbers),
      h("div", { class: "board-water" }, this.#chart(), this.#grid),
    );
    const large = Math.max(width, height) > WHOLE;
    set(this, { "--columns": width, "--rows": height, "data-large": large });
    /** The zoom buttons of a large board. They lie under it, unless moved elsewhere. */
    this.zoom = large ? zoomControls(this, frame, this.#grid) : null;
    fill(this, frame, this.zoom);
    listen(this, this.#grid);
    this.draw({});
  }

  /**
   * @param {import("./layers.js").Position} position
   * @param {number} [delay] if given, what is new makes an entrance after so many milliseconds
   */
  draw(position, delay) {
    this.#layers.draw(position, delay);
    const said = describeSquares(position);
    for (const [square, cell] of this.#cells) {
      const label = [square, ...(said.get(square) ?? [this.#blank])].join(", ");
      if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
    }
  }

  /**
   * Show what the player has aimed at, and mark it as selected.
   * @param {Aim | null} aim
   */
  aim(aim) {
    fill(this.#aim, aim && sights(aim));
    this.select(aim?.squares ?? []);
  }

  /**
   * Show faintly what a click would aim at.
   * @param {Aim | null} aim
   */
  preview(aim) {
    fill(this.#preview, aim && sights(aim));
  }

  /** @param {string[]} squares */
  select(squares) {
    const chosen = new Set(squares);
    for (const [square, cell] of this.#cells) set(cell, { "aria-selected": chosen.has(square) });
  }

  /**
   * Veil all but some squares; with none, lift the veil.
   * @param {string[]} squares
   */
  light(squares) {
    const rest = [...this.#cells.keys()].filter((square) => !squares.includes(square));
    const lit = squares.length > 0;
    fill(this.#light, lit && [s("path", { d: tiles(rest) }), border(squares, 0, { class: "rim" })]);
  }

  /**
   * Play a short effect, which the stylesheet animates.
   * @param {"splash" | "blast" | "sweep" | "signal"} kind
   * @param {string[]} squares `signal` takes none: it crosses the whole board
   * @param {number} delay in milliseconds
   */
  flash(kind, squares, delay) {
    const { width, height } = this.size;
    /** @type {SVGElement[]} */
    let parts = squares.map((square) => at(square, s("circle", { r: 30 }), s("circle", { r: 18 })));
    if (kind === "sweep") parts = [s("path", { d: tiles(squares) })];
    if (kind === "signal") {
      const middle = { cx: (width * UNIT) / 2, cy: (height * UNIT) / 2 };
      parts = [0.5, 0.35, 0.2].map((reach) => s("circle", { ...middle, r: reach * width * UNIT }));
    }
    const effect = s("g", { class: kind, "--delay": `${delay}ms` }, parts);
    this.#effects.append(effect);
    setTimeout(() => effect.remove(), delay + 1200);
  }

  /** @param {string} [square] */
  focusSquare(square = this.cursor) {
    this.#cells.get(square)?.focus({ preventScroll: true });
    this.#cells.get(square)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Pan a zoomed board, but not the page, until a square is in the frame.
   * @param {string} square
   */
  reveal(square) {
    const frame = /** @type {HTMLElement} */ (this.firstElementChild);
    const [view, box] = [frame, this.#cells.get(square) ?? frame].map((each) =>
      each.getBoundingClientRect(),
    );
    const [dx, dy] = [box.x - view.x, box.y - view.y];
    const within = dx > 20 && dy > 20 && box.right <= view.right && box.bottom <= view.bottom;
    if (!within) frame.scrollBy(dx - view.width / 2, dy - view.height / 2);
  }

  /** @param {string} square */
  #cell(square) {
    const onfocus = () => {
      this.#cells.get(this.cursor)?.setAttribute("tabindex", "-1");
      this.cursor = square;
      cell.tabIndex = 0;
    };
    const tabindex = square === this.cursor ? 0 : -1;
    const cell = h("div", { role: "gridcell", "data-square": square, tabindex, onfocus });
    this.#cells.set(square, cell);
    return cell;
  }

  #chart() {
    const { width, height } = this.size;
    const [w, high] = [width * UNIT, height * UNIT];
    const lines = [
      ...times(width - 1, (x) => `M${(x + 1) * UNIT} 0V${high}`),
      ...times(height - 1, (y) => `M0 ${(y + 1) * UNIT}H${w}`),
    ];
    const middle = { class: "watermark", transform: `translate(${w / 2} ${high / 2})` };
    const neatline = { x: -2.5, y: -2.5, width: w + 5, height: high + 5 };
    return s(
      "svg",
      { class: "art", viewBox: `0 0 ${w} ${high}`, "aria-hidden": true },
      s("g", middle, rose(Math.min(w, high) * 0.36)),
      s("path", { class: "graticule", d: lines.join("") }),
      s("path", {
        class: "scale",
        d: `M0 -1.5H${w}M0 ${high + 1.5}H${w}M-1.5 0V${high}M${w + 1.5} 0V${high}`,
      }),
      s("rect", { class: "neatline", ...neatline }),
      s("rect", { class: "neatline", width: w, height: high }),
      this.#layers.element,
      this.#light,
      this.#preview,
      this.#aim,
      this.#effects,
    );
  }
}

/** @param {Aim} aim */
function sights({ squares, kind, pen }) {
  const wash = s("path", { class: `aimed ${kind}`, d: tiles(squares), "--pen": pen?.ink });
  if (kind === "scan") return [wash, border(squares, 1, { class: "bounds" })];
  const d = "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0M0 -16v10M0 16v-10M-16 0h10M16 0h-10";
  const crosshairs = squares.map((square) => at(square, s("path", { class: "crosshair", d })));
  return [wash, pen && outline(squares, pen), ...crosshairs];
}

customElements.define("sea-board", SeaBoard);
