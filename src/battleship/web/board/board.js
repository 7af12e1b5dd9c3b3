/** `<sea-board>`: one player's waters as a chart and as an ARIA grid. It knows no rules. */

import { h, render } from "../shell/preact.js";
import { lettered, t } from "../shell/text.js";
import { Chart } from "./chart.js";
import { listen } from "./input.js";
import { describeSquares } from "./labels.js";
import { clamp, columnName, nameOf, pointOf } from "./squares.js";
import { isLarge, listenForZoom, ZoomButtons } from "./zoom.js";

const FLASH_MS = 1200;

/**
 * All that a board is told.
 * @typedef {object} Shown
 * @property {string} label the grid's accessible name
 * @property {import("./squares.js").Size} size
 * @property {string} [blank] what a square with nothing on it is called
 * @property {import("./layers.js").Position} [position]
 * @property {number} [delay] if given, what is new makes an entrance after so many milliseconds
 * @property {import("./chart.js").Aim | null} [aim] what the player has aimed at
 * @property {import("./chart.js").Aim | null} [preview] what a click would aim at
 * @property {string[]} [selected] the aim's squares, unless given
 * @property {string[]} [lit] if there are any, all other squares are veiled
 * @property {import("./input.js").Handlers} [handlers]
 * @property {boolean} [zoomButtons] false leaves out those that lie under a large board
 */

/** @type {<T>(length: number, make: (i: number) => T) => T[]} */
const times = (length, make) => Array.from({ length }, (_, i) => make(i));

export class SeaBoard extends HTMLElement {
  /** The square that takes the focus when the grid does. */
  cursor = "A1";

  /** @type {Shown} */
  #shown = { label: "", size: { width: 0, height: 0 } };
  /** @type {Map<number, import("./chart.js").Flash>} by the timer that ends each */
  #flashes = new Map();

  /** @param {Shown} shown */
  set shown(shown) {
    const first = !this.firstChild;
    const { width, height } = shown.size;
    const [x, y] = pointOf(this.cursor);
    this.cursor = nameOf([clamp(x, 0, width - 1), clamp(y, 0, height - 1)]);
    this.#shown = shown;
    this.style.setProperty("--columns", `${width}`);
    this.style.setProperty("--rows", `${height}`);
    this.toggleAttribute("data-large", isLarge(shown.size));
    this.#draw();
    if (!first) return;
    listen(this);
    listenForZoom(this);
  }

  get size() {
    return this.#shown.size;
  }

  /** @returns {import("./input.js").Handlers} */
  get handlers() {
    return this.#shown.handlers ?? {};
  }

  get frame() {
    return /** @type {HTMLElement} */ (this.firstElementChild);
  }

  get grid() {
    return /** @type {HTMLElement} */ (this.querySelector("[role=grid]"));
  }

  /** @param {import("./chart.js").Flash} flash */
  flash(flash) {
    const timer = setTimeout(() => {
      this.#flashes.delete(timer);
      this.#draw();
    }, flash.delay + FLASH_MS);
    this.#flashes.set(timer, flash);
    this.#draw();
  }

  /** @param {string} [square] */
  focusSquare(square = this.cursor) {
    this.#cell(square)?.focus({ preventScroll: true });
    this.#cell(square)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Pan a zoomed board, but not the page, until a square is in the frame.
   * @param {string} square
   */
  reveal(square) {
    const { frame } = this;
    const [view, box] = [frame, this.#cell(square) ?? frame].map((each) =>
      each.getBoundingClientRect(),
    );
    const [dx, dy] = [box.x - view.x, box.y - view.y];
    const within = dx > 20 && dy > 20 && box.right <= view.right && box.bottom <= view.bottom;
    if (!within) frame.scrollBy(dx - view.width / 2, dy - view.height / 2);
  }

  /** @type {(square: string) => HTMLElement | null} */
  #cell(square) {
    return this.querySelector(`[data-square="${square}"]`);
  }

  #draw() {
    const { size, zoomButtons = true } = this.#shown;
    /** @type {(className: string, names: (string | number)[]) => import("./marks.js").Drawing} */
    const rim = (className, names) => {
      const spans = names.map((name) => h("span", {}, name));
      return h("div", { class: className, "aria-hidden": true }, spans);
    };
    const numbers = times(size.height, (y) => y + 1);
    const chart = h(Chart, { ...this.#shown, flashes: this.#flashes });
    const frame = h(
      "div",
      { class: "board-frame" },
      h("div", { class: "board-corner" }),
      rim(
        "board-columns",
        times(size.width, (x) => lettered(columnName(x))),
      ),
      rim("board-rows", numbers),
      h("div", { class: "board-water" }, chart, this.#grid()),
    );
    const zoom = zoomButtons && isLarge(size) && h(ZoomButtons, { board: { current: this } });
    render([frame, zoom], this);
  }

  #grid() {
    const { label, size, position = {}, blank = t("open water"), aim } = this.#shown;
    const said = describeSquares(position);
    const selected = new Set(this.#shown.selected ?? aim?.squares);
    const cell = (/** @type {string} */ square) =>
      h("div", {
        role: "gridcell",
        "data-square": square,
        "aria-label": [lettered(square), ...(said.get(square) ?? [blank])].join(", "),
        "aria-selected": selected.has(square),
        tabIndex: square === this.cursor ? 0 : -1,
        onFocus: () => {
          this.cursor = square;
          this.#draw();
        },
      });
    const rows = times(size.height, (y) => {
      const cells = times(size.width, (x) => cell(nameOf([x, y])));
      return h("div", { role: "row" }, cells);
    });
    return h("div", { role: "grid", "aria-label": label, "aria-multiselectable": true }, rows);
  }
}

/** @typedef {import("./chart.js").Aim} Aim */

customElements.define("sea-board", SeaBoard);

/**
 * The element, for a Preact screen.
 * @param {Shown & {boardRef?: {current: SeaBoard | null}}} props
 */
export const Board = ({ boardRef, ...shown }) =>
  h(/** @type {any} */ ("sea-board"), { ref: boardRef, shown });
