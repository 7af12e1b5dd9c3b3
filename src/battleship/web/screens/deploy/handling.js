/** Moving pieces on the board: by dragging, by tapping, and by keys. */

import { ARROWS } from "../../board/input.js";
import { pointOf, writeSquares } from "../../board/squares.js";
import { keyOf } from "../../shell/keys.js";
import { announce } from "../../shell/notices.js";
import { t } from "../../shell/text.js";
import { squaresOf } from "./draft.js";

/** @typedef {import("./draft.js").Piece} Piece */

/**
 * @param {import("./designer.js").Designer} designer
 * @param {{current: import("../../board/board.js").SeaBoard | null}} board
 * @returns {import("../../board/input.js").Handlers & {drop: () => void}}
 */
export function handling(designer, board) {
  const { draft } = designer;
  /** @type {{piece: Piece, home: Piece, grip: number} | null} `grip` is how far along it is held */
  let lifted = null;
  let dragging = false;

  /** @param {string} square */
  function lift(square) {
    const piece = draft.at(square);
    lifted = piece ? { piece, home: { ...piece }, grip: squaresOf(piece).indexOf(square) } : null;
    designer.choose(piece);
  }

  /** @param {boolean} [keep] false puts it back where it was */
  function drop(keep = true) {
    if (!lifted) return;
    const { piece, home } = lifted;
    lifted = null;
    if (!keep || !draft.settle(piece, piece)) Object.assign(piece, home);
    designer.changed(piece, true);
  }

  /** @type {(event: KeyboardEvent, held: NonNullable<typeof lifted>) => boolean} */
  function carry({ key }, { piece, grip }) {
    if (key === "Escape") drop(false);
    else if (ARROWS[key]) draft.slide(piece, piece.x + ARROWS[key][0], piece.y + ARROWS[key][1]);
    else return false;
    designer.redraw();
    const squares = squaresOf(piece);
    board.current?.focusSquare(squares[Math.min(grip, squares.length - 1)]);
    const where = { squares: writeSquares(squares) };
    if (lifted)
      announce(draft.clashes(piece) ? t("{squares}, blocked.", where) : t("{squares}.", where));
    return true;
  }

  /** @type {(key: string, piece: Piece, square: string) => boolean} */
  function alter(key, piece, square) {
    if (key === "T") designer.turn(piece, square);
    else if (key === "M") designer.mirror(piece);
    else if (key === "+" || key === "=") designer.resize(piece, 1);
    else if (key === "-") designer.resize(piece, -1);
    else if (key === "DELETE" || key === "BACKSPACE") designer.remove(piece);
    else return false;
    const squares = squaresOf(piece);
    const held = squares.includes(square) ? square : squares[0];
    board.current?.focusSquare(held);
    if (!draft.pieces.includes(piece)) lifted = null;
    if (lifted) lifted.grip = squares.indexOf(held);
    return true;
  }

  return {
    drop,
    grabs: (square) => Boolean(draft.at(square)),

    drag(from, to, done) {
      if (!dragging) {
        drop();
        lift(from);
      }
      dragging = !done;
      if (!lifted) return;
      const [[x0, y0], [x1, y1]] = [pointOf(from), pointOf(to)];
      draft.slide(lifted.piece, lifted.home.x + x1 - x0, lifted.home.y + y1 - y0);
      if (done) drop();
      else designer.redraw();
    },

    pick(square, via) {
      const piece = draft.at(square);
      const { chosen } = designer;
      if (lifted) drop();
      else if (piece && via === "key") {
        lift(square);
        announce(t("Picked up. Move it with the arrow keys, and put it down with Enter."));
      } else if (piece) designer.turn(piece, square);
      else if (chosen) {
        const [[x, y], [dx, dy]] = [pointOf(square), chosen.shape[0]];
        designer.changed(chosen, draft.settle(chosen, { ...chosen, x: x - dx, y: y - dy }));
        designer.choose(undefined);
      }
    },

    key(event, square) {
      if (event.ctrlKey) return false;
      if (lifted && carry(event, lifted)) return true;
      const piece = lifted?.piece ?? draft.at(square);
      return Boolean(piece && alter(keyOf(event), piece, square));
    },
  };
}
