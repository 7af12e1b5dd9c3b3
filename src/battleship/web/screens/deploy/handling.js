/** Moving pieces on the board: by dragging, by tapping, and by keys. */

import { ARROWS } from "../../board/input.js";
import { pointOf, writeSquares } from "../../board/squares.js";
import { announce } from "../../shell/notices.js";
import { squaresOf } from "./draft.js";

/** @typedef {import("./draft.js").Piece} Piece */

/**
 * @param {import("./deployment.js").Deployment} deployment
 * @returns {import("../../board/input.js").Handlers}
 */
export function handling(deployment) {
  const { draft, board } = deployment;
  /** @type {{piece: Piece, home: Piece, grip: number} | null} `grip` is how far along it is held */
  let lifted = null;
  let dragging = false;

  /** @param {string} square */
  function lift(square) {
    const piece = draft.at(square);
    lifted = piece ? { piece, home: { ...piece }, grip: squaresOf(piece).indexOf(square) } : null;
    deployment.choose(piece);
    return lifted;
  }

  /** @param {boolean} [keep] false puts it back where it was */
  function drop(keep = true) {
    if (!lifted) return;
    const { piece, home } = lifted;
    lifted = null;
    if (!keep || !draft.settle(piece)) Object.assign(piece, home);
    deployment.changed(piece, true);
  }

  /** @type {(event: KeyboardEvent, held: NonNullable<typeof lifted>) => boolean} */
  function carry({ key }, { piece, grip }) {
    if (key === "Escape") drop(false);
    else if (ARROWS[key]) draft.slide(piece, piece.x + ARROWS[key][0], piece.y + ARROWS[key][1]);
    else return false;
    deployment.draw();
    const squares = squaresOf(piece);
    board.focusSquare(squares[Math.min(grip, piece.length - 1)]);
    if (lifted) announce(`${writeSquares(squares)}${draft.clashes(piece) ? ", blocked" : ""}.`);
    return true;
  }

  /** @type {(key: string, piece: Piece, square: string) => boolean} */
  function alter(key, piece, square) {
    if (key === "t") deployment.changed(piece, draft.turn(piece, square));
    else if (key === "+" || key === "=") deployment.resize(piece, 1);
    else if (key === "-") deployment.resize(piece, -1);
    else if (key === "delete" || key === "backspace") {
      lifted = null;
      deployment.remove(piece);
    } else return false;
    if (!squaresOf(piece).includes(square)) board.focusSquare(squaresOf(piece)[0]);
    if (lifted) lifted.grip = squaresOf(piece).indexOf(board.cursor);
    return true;
  }

  board.addEventListener("focusout", ({ relatedTarget }) => {
    if (!board.contains(/** @type {Node | null} */ (relatedTarget))) drop();
  });

  return {
    grabs: (square) => Boolean(draft.at(square)),

    drag(from, to, done) {
      if (!dragging) {
        drop();
        lift(from);
      }
      dragging = !done;
      const held = lifted;
      if (!held) return;
      const [[x0, y0], [x1, y1]] = [pointOf(from), pointOf(to)];
      draft.slide(held.piece, held.home.x + x1 - x0, held.home.y + y1 - y0);
      if (done) drop();
      else deployment.draw();
    },

    pick(square, via) {
      const piece = draft.at(square);
      const { chosen } = deployment;
      if (lifted) drop();
      else if (piece && via === "key") {
        lift(square);
        announce("Picked up. Move it with the arrow keys, and put it down with Enter.");
      } else if (piece) deployment.changed(piece, piece.length === 1 || draft.turn(piece, square));
      else if (chosen) {
        const [x, y] = pointOf(square);
        deployment.changed(chosen, draft.settle(chosen, { x, y }));
        deployment.choose(undefined);
      }
    },

    key(event, square) {
      if (event.ctrlKey) return false;
      if (lifted && carry(event, lifted)) return true;
      const piece = lifted?.piece ?? draft.at(square);
      return Boolean(
        piece && alter(event.key.toLowerCase(), piece, lifted ? board.cursor : square),
      );
    },
  };
}
