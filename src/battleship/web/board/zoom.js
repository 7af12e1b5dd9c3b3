/** Zooming a large board inside its frame. Panning is the frame's own scrolling, or a mouse drag. */

import { IconButton } from "../shell/controls.js";
import { h } from "../shell/preact.js";
import { t } from "../shell/text.js";
import { clamp } from "./squares.js";

/** Boards with more squares than this on a side zoom and pan. */
const WHOLE = 10;
const LARGEST_PX = 64;
const STEP = 1.35;
const DRAG_PX = 8;

/** @typedef {import("./board.js").SeaBoard} SeaBoard */

/** @param {import("./squares.js").Size} size */
export const isLarge = ({ width, height }) => Math.max(width, height) > WHOLE;

/** @type {(board: SeaBoard, factor: number, about?: {clientX: number, clientY: number}) => void} */
function zoom(board, factor, about) {
  const { frame, grid } = board;
  const [view, before] = [frame.getBoundingClientRect(), grid.getBoundingClientRect()];
  const x = about?.clientX ?? view.left + view.width / 2;
  const y = about?.clientY ?? view.top + view.height / 2;
  const side = clamp((before.width / board.size.width) * factor, 1, LARGEST_PX);
  board.style.setProperty("--least", `${side}px`);
  const after = grid.getBoundingClientRect();
  const grown = after.width / before.width;
  frame.scrollBy(
    after.left + (x - before.left) * grown - x,
    after.top + (y - before.top) * grown - y,
  );
}

/** @param {{board: {current: SeaBoard | null}}} props */
export function ZoomButtons({ board }) {
  const by = (/** @type {number} */ factor) => () => board.current && zoom(board.current, factor);
  return h(
    "div",
    { class: "board-zoom" },
    h(IconButton, { icon: "minus", label: t("Zoom out"), onClick: by(1 / STEP) }),
    h(IconButton, { icon: "plus", label: t("Zoom in"), onClick: by(STEP) }),
  );
}

/**
 * Make a large board zoom by pinch and by Ctrl with the wheel, and pan by a drag of the mouse.
 * @param {SeaBoard} board
 */
export function listenForZoom(board) {
  const { frame } = board;

  /** @param {WheelEvent} event */
  function wheel(event) {
    if (!event.ctrlKey || !isLarge(board.size)) return;
    event.preventDefault();
    zoom(board, clamp(Math.exp(-event.deltaY / 100), 1 / STEP, STEP), event);
  }

  let spread = 0;
  /** @param {TouchEvent} event */
  function pinch(event) {
    if (event.touches.length !== 2 || !isLarge(board.size)) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    if (event.type === "touchmove" && spread) zoom(board, now / spread, middle);
    spread = now;
  }

  /** @type {{x: number, y: number, moving: boolean} | null} */
  let pan = null;
  /** @param {PointerEvent} event */
  function grab({ target, pointerType, clientX: x, clientY: y }) {
    const { square } = /** @type {HTMLElement} */ (target).dataset;
    const free = square && pointerType === "mouse" && !board.handlers.grabs?.(square, "mouse");
    pan = free && isLarge(board.size) ? { x, y, moving: false } : null;
  }

  /** @param {PointerEvent} event */
  function drag({ buttons, pointerId, clientX: x, clientY: y }) {
    if (!pan || buttons !== 1) return;
    if (!pan.moving && Math.hypot(pan.x - x, pan.y - y) < DRAG_PX) return;
    // With the pointer captured, letting go is no click on a square.
    frame.setPointerCapture(pointerId);
    frame.scrollBy(pan.x - x, pan.y - y);
    pan = { x, y, moving: true };
  }

  frame.addEventListener("wheel", wheel, { passive: false });
  frame.addEventListener("touchstart", pinch, { passive: false });
  frame.addEventListener("touchmove", pinch, { passive: false });
  frame.addEventListener("pointerdown", grab);
  frame.addEventListener("pointermove", drag);
}
