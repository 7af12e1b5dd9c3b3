/** A small grid on which to draw a pattern. */

import { Board } from "../../board/board.js";
import { bounds, clamp, nameOf, pointOf } from "../../board/squares.js";
import { Button } from "../../shell/controls.js";
import { h, useRef, useState } from "../../shell/preact.js";
import { t } from "../../shell/text.js";
import { Group } from "./fields.js";

const [SMALLEST, LARGEST] = [5, 26];
const NOTHING = { x: 0, y: 0, width: 1, height: 1 };

/** @typedef {import("../../board/marks.js").Pen | null} Pen a scan has none */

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
const extent = (squares) => (squares.length ? bounds(squares) : NOTHING);

/**
 * A pattern's squares on a grid: where they were drawn, if on one of this size, or in the middle.
 * @type {(pattern: string[], side: number) => string[]}
 */
function laidOn(pattern, side) {
  const squares = squaresOf(pattern);
  if (pattern.length === side && pattern[0].length === side) return squares;
  const { width, height } = extent(squares);
  const [dx, dy] = [(side - width) >> 1, (side - height) >> 1];
  return offsetsOf(pattern).map(([x, y]) => nameOf([x + dx, y + dy]));
}

/**
 * A board's handlers, by which picking or dragging marks squares and clears them.
 * @param {() => string[]} marked
 * @param {(squares: string[]) => void} change
 * @returns {import("../../board/input.js").Handlers}
 */
export function useBrush(marked, change) {
  const drawing = useRef(true);
  /** @type {(squares: string[], on: boolean) => void} */
  const paint = (squares, on) =>
    change([...marked().filter((each) => !squares.includes(each)), ...(on ? squares : [])]);
  return {
    pick: (square) => paint([square], !marked().includes(square)),
    // A finger that drags is scrolling the page.
    grabs(square) {
      drawing.current = !marked().includes(square);
      return matchMedia("(pointer: fine)").matches;
    },
    drag: (from, to) => paint([from, to], drawing.current),
  };
}

/** @param {{place: import("./place.js").Place<any>, pen: Pen}} props the place holds rows */
export function Pad({ place, pen }) {
  const [wanted, setWanted] = useState(SMALLEST);
  const { width, height } = extent(squaresOf(place.value));
  const least = Math.max(SMALLEST, width, height);
  const side = clamp(wanted, least, LARGEST);
  const size = { width: side, height: side };
  const marked = () => laidOn(place.value, side);
  const handlers = useBrush(marked, (squares) => {
    setWanted(side);
    place.adjust(rowsOf(squares, size));
  });
  const squares = marked();
  /** @type {import("../../board/chart.js").Aim | null} */
  const aim = squares.length ? { squares, kind: pen ? "attack" : "scan", pen } : null;
  const board = h(Board, { label: t("Pattern"), blank: t("square"), size, aim, handlers });
  /** @type {(to: number, label: string, title: string) => import("../../shell/preact.js").VNode} */
  const resizer = (to, label, title) => {
    const barred = to < least || to > LARGEST;
    const onClick = () => barred || setWanted(to);
    return h(Button, { kind: "small", title, "aria-disabled": barred, onClick }, label);
  };
  return h(
    Group,
    { place, label: t("Drawing") },
    h("div", { class: "pad", style: { "--side": side } }, board),
    h(
      "div",
      { class: "row" },
      h("span", { class: "soft" }, t("Grid")),
      resizer(side - 1, t("Smaller"), t("A smaller grid")),
      resizer(side + 1, t("Larger"), t("A larger grid")),
    ),
  );
}
