/** Grids on which to draw: a pattern, a ship or the map. */

import { Board } from "../../../board/board.js";
import { clamp } from "../../../board/squares.js";
import { Button } from "../../../shell/controls.js";
import { h, useRef, useState } from "../../../shell/preact.js";
import { t } from "../../../shell/text.js";
import { extent, laidOn, rowsOf, squaresOf } from "../draft/patterns.js";
import { drawable } from "../draft/tables.js";
import { Group } from "./fields.js";

const [SMALLEST, LARGEST] = [5, 26];

/** @typedef {import("../../../board/marks.js").Pen | null} Pen a scan has none */

/**
 * A board's handlers, by which picking or dragging marks squares and clears them.
 * @param {() => string[]} marked
 * @param {(squares: string[]) => void} change
 * @returns {import("../../../board/input.js").Handlers}
 */
function useBrush(marked, change) {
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

/**
 * @param {object} props
 * @param {import("../draft/place.js").Place<any>} props.place of the rows
 * @param {Pen} [props.pen]
 * @param {string} [props.ship] a label, if it is a ship that is drawn
 */
export function Pad({ place, pen, ship }) {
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
  /** @type {import("../../../board/chart.js").Aim | null} */
  const aim = squares.length ? { squares, kind: pen ? "attack" : "scan", pen } : null;
  const drawing = ship
    ? { label: ship, position: { ships: aim ? [{ squares }] : [] }, selected: squares }
    : { label: t("Pattern"), aim };
  const board = h(Board, { ...drawing, blank: t("square"), size, handlers });
  /** @type {(to: number, label: string, title: string) => import("../../../shell/preact.js").VNode} */
  const resizer = (to, label, title) => {
    const barred = to < least || to > LARGEST;
    const onClick = () => barred || setWanted(to);
    return h(Button, { kind: "small", title, "aria-disabled": barred, onClick }, label);
  };
  return h(
    Group,
    { place, label: ship ?? t("Drawing") },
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

/** @param {{board: import("../draft/place.js").Place<import("../draft/types.js").Draft["board"]>}} props */
export function MapPad({ board }) {
  const place = board.at("land");
  const marked = () => place.value ?? [];
  const handlers = useBrush(marked, (squares) => place.adjust(squares));
  const size = board.value;
  if (!drawable(size)) return null;
  // Land beyond the edge is kept, for when the board grows again.
  const land = squaresOf(rowsOf(marked(), size));
  const map = h(Board, { label: t("Map"), size, position: { land }, selected: land, handlers });
  return h(
    Group,
    { place, label: t("Land") },
    h("p", { class: "soft" }, t("Pick squares to make them land, or water again.")),
    h("div", { class: "map", style: { "--side": size.width } }, map),
  );
}
