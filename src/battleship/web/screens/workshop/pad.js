/** A small grid on which to draw the pattern of a weapon or a scan. */

import { SeaBoard } from "../../board/board.js";
import { bounds, nameOf, pointOf } from "../../board/squares.js";
import { button, fill, h, s, set } from "../../shell/dom.js";
import { touched } from "./fields.js";
import { withProblem } from "./problems.js";

const [SMALLEST, LARGEST] = [5, 26];
const NOTHING = { x: 0, y: 0, width: 1, height: 1 };

/** @typedef {import("../../board/marks.js").Pen | null} Pen a scan has none */

/** @param {string[]} pattern */
const squaresOf = (pattern) =>
  pattern.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "X" ? nameOf([x, y]) : [])));

/** @param {string[]} squares */
const extent = (squares) => (squares.length ? bounds(squares) : NOTHING);

/** @type {(squares: string[], side: number) => string[]} */
function centred(squares, side) {
  const { x, y, width, height } = extent(squares);
  const [dx, dy] = [((side - width) >> 1) - x, ((side - height) >> 1) - y];
  return squares.map(pointOf).map(([column, row]) => nameOf([column + dx, row + dy]));
}

/**
 * A pattern as a picture the size of an icon.
 * @param {string[]} pattern
 * @param {Pen} pen
 */
export function thumbnail(pattern, pen) {
  const squares = squaresOf(pattern);
  const { x, y, width, height } = extent(squares);
  const side = Math.max(width, height, 4);
  const box = [x - (side - width) / 2, y - (side - height) / 2, side, side];
  const viewBox = box.join(" ");
  const d = squares
    .map(pointOf)
    .map(([column, row]) => `M${column + 0.08} ${row + 0.08}h.84v.84h-.84z`);
  const drawing = s("path", { d: d.join(""), "--pen": pen?.ink });
  return s("svg", { class: "thumbnail", viewBox, "aria-hidden": true }, drawing);
}

/**
 * @param {string} key
 * @param {{pattern?: string[]}} owner
 * @param {() => Pen} pen
 * @returns {{element: HTMLElement, paint: () => void}} `paint` takes up a new pen
 */
export function patternPad(key, owner, pen) {
  const holder = h("div", { class: "pad", role: "group", "aria-label": "Drawing", tabindex: -1 });
  const small = { class: "button small" };
  const smaller = button("Smaller", () => resize(side - 1), { ...small, title: "A smaller grid" });
  const larger = button("Larger", () => resize(side + 1), { ...small, title: "A larger grid" });
  let marked = new Set(squaresOf(owner.pattern ?? []));
  let side = SMALLEST;
  /** @type {SeaBoard} */
  let board;

  function least() {
    const { width, height } = extent([...marked]);
    return Math.max(SMALLEST, width, height);
  }

  /** @param {number} wanted */
  function resize(wanted) {
    side = Math.max(least(), Math.min(LARGEST, wanted));
    marked = new Set(centred([...marked], side));
    board = new SeaBoard("Pattern", { width: side, height: side }, { blank: "square" });
    let drawing = true;
    board.handlers = {
      pick: (square) => mark([square], !marked.has(square)),
      // A finger that drags is scrolling the page.
      grabs(square) {
        drawing = !marked.has(square);
        return matchMedia("(pointer: fine)").matches;
      },
      drag: (from, to) => mark([from, to], drawing),
    };
    fill(set(holder, { "--side": side }), board);
    paint();
  }

  /** @type {(squares: string[], on: boolean) => void} */
  function mark(squares, on) {
    for (const square of squares) marked[on ? "add" : "delete"](square);
    const line = [...Array(side).keys()];
    owner.pattern = line.map((y) =>
      line.map((x) => (marked.has(nameOf([x, y])) ? "X" : ".")).join(""),
    );
    marked = new Set(squaresOf(owner.pattern));
    touched(holder);
  }

  function paint() {
    const held = pen();
    board.aim(
      marked.size ? { squares: [...marked], kind: held ? "attack" : "scan", pen: held } : null,
    );
    set(smaller, { "aria-disabled": side <= least() });
    set(larger, { "aria-disabled": side >= LARGEST });
  }

  resize(SMALLEST);
  const hint = h("span", { class: "soft" }, "Grid");
  const sizes = h("div", { class: "row" }, hint, smaller, larger);
  return { element: withProblem(key, "Pattern", holder, holder, sizes), paint };
}
