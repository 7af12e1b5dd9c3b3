/** Mouse, touch and keys on a board, turned into a few things that a player can mean. */

import { clamp, nameOf, pointOf } from "./squares.js";

/** @typedef {"mouse" | "touch" | "key"} Via */
/**
 * @typedef {object} Handlers
 * @property {(square: string, via: Via, double: boolean) => void} [pick] a click, a tap or Enter
 * @property {(square: string | null) => void} [point] the mouse or the focus moved
 * @property {(square: string) => void} [other] a right click
 * @property {(square: string, via: Via) => boolean} [grabs] whether a drag from here is wanted, or scrolls
 * @property {(from: string, to: string, done: boolean) => void} [drag]
 * @property {(event: KeyboardEvent, square: string) => boolean} [key] true if it dealt with it
 */

const DOUBLE_TAP_MS = 500;

/** @type {Record<string, import("./squares.js").Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @param {Event} event */
const squareOf = ({ target }) => /** @type {HTMLElement} */ (target).dataset.square;

/** @param {import("./board.js").SeaBoard} board */
export function listen(board) {
  const { grid } = board;
  /** @type {(x: number, y: number) => string} */
  const nearest = (x, y) =>
    nameOf([clamp(x, 0, board.size.width - 1), clamp(y, 0, board.size.height - 1)]);
  /** @type {{from: string, to: string, dragged: boolean} | null} */
  let held = null;
  /** @type {Via} */
  let via = "key";
  let dragEnded = -Infinity;
  let tapped = { square: "", time: 0 };

  grid.addEventListener("pointerdown", (event) => {
    const from = squareOf(event);
    via = event.pointerType === "mouse" ? "mouse" : "touch";
    dragEnded = -Infinity;
    const grabs =
      from && event.isPrimary && event.button === 0 && board.handlers.grabs?.(from, via);
    held = grabs ? { from, to: from, dragged: false } : null;
  });

  grid.addEventListener("pointermove", (event) => {
    const box = grid.getBoundingClientRect();
    const square = nearest(
      Math.floor(((event.clientX - box.left) / box.width) * board.size.width),
      Math.floor(((event.clientY - box.top) / box.height) * board.size.height),
    );
    if (!event.buttons) held = null;
    if (held && square !== held.to) {
      grid.setPointerCapture(event.pointerId);
      Object.assign(held, { to: square, dragged: true });
      board.handlers.drag?.(held.from, square, false);
    } else if (!held && event.pointerType === "mouse") board.handlers.point?.(square);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    grid.addEventListener(type, (event) => {
      if (held?.dragged) {
        dragEnded = event.timeStamp;
        board.handlers.drag?.(held.from, held.to, true);
      }
      held = null;
    });
  }

  // Only a drag that somebody wants may keep a finger from scrolling the page.
  const stay = (/** @type {Event} */ event) => held && event.cancelable && event.preventDefault();
  grid.addEventListener("touchmove", stay, { passive: false });
  grid.addEventListener("pointerleave", () => board.handlers.point?.(null));

  grid.addEventListener("click", (event) => {
    const square = squareOf(event);
    if (!square || event.timeStamp - dragEnded < 100) return;
    const soon = square === tapped.square && event.timeStamp - tapped.time < DOUBLE_TAP_MS;
    tapped = { square, time: event.timeStamp };
    board.handlers.pick?.(square, via, via === "touch" ? soon : event.detail > 1);
  });

  grid.addEventListener("contextmenu", (event) => {
    const square = squareOf(event);
    if (!square || !board.handlers.other) return;
    event.preventDefault();
    board.handlers.other(square);
  });

  grid.addEventListener("keydown", (event) => {
    const square = squareOf(event);
    if (!square || event.altKey || event.metaKey) return;
    if (board.handlers.key?.(event, square)) return event.preventDefault();
    const [x, y] = pointOf(square);
    const [dx, dy] = ARROWS[event.key] ?? [0, 0];
    /** @type {Record<string, string>} */
    const jumps = {
      Home: nearest(0, event.ctrlKey ? 0 : y),
      End: nearest(Infinity, event.ctrlKey ? Infinity : y),
      PageUp: nearest(x, 0),
      PageDown: nearest(x, Infinity),
    };
    const next = dx || dy ? nearest(x + dx, y + dy) : jumps[event.key];
    if (next) {
      board.focusSquare(next);
      board.handlers.point?.(next);
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) board.handlers.pick?.(square, "key", false);
    event.preventDefault();
  });
}
