/** What a player can do to a fleet by hand, and what they are told of it. */

import { writeSquares } from "../../board/squares.js";
import { announce, toast } from "../../shell/notices.js";
import { sound } from "../../shell/sound.js";
import { t, tn } from "../../shell/text.js";
import { Draft, squaresOf } from "./draft.js";
import { formOf, isStraight, line } from "./shapes.js";

/** @typedef {import("./draft.js").Piece} Piece */

const NEW_SHIP = 3;

export class Designer {
  /** @type {Piece | undefined} */
  chosen;

  /**
   * @param {import("../../wire.js").Guide} guide
   * @param {() => void} redraw
   * @param {() => void} edited
   */
  constructor(guide, redraw, edited) {
    this.limits = guide.fleet;
    this.draft = new Draft(guide);
    this.redraw = redraw;
    this.edited = edited;
  }

  /** How many more squares of ship the budget has room for. */
  get spare() {
    return this.limits.max_squares - this.draft.squares;
  }

  /** @param {number} length */
  canAdd(length) {
    return this.draft.ships.length < this.limits.max_ships && length <= this.spare;
  }

  /** @param {Piece} piece */
  nameOf(piece) {
    const { ships, pieces } = this.limits;
    if (piece.kind !== "ship") return pieces.find(({ kind }) => kind === piece.kind)?.label ?? "";
    const form = formOf(piece.shape);
    const alike = this.draft.ships.filter((ship) => formOf(ship.shape) === form);
    const kinds = ships.filter((kind) => formOf(kind.squares) === form);
    const length = piece.shape.length;
    return kinds[alike.indexOf(piece)]?.label ?? t("Ship of {length}", { length });
  }

  /** @param {Piece | undefined} piece */
  choose(piece) {
    this.chosen = piece;
    this.redraw();
  }

  /**
   * @param {Piece} piece
   * @param {boolean} fitted whether the change found room
   */
  changed(piece, fitted) {
    this.choose(piece);
    if (!fitted) return toast(t("There is no room for that."));
    sound("place");
    const squares = writeSquares(squaresOf(piece));
    announce(t("{piece} at {squares}.", { piece: this.nameOf(piece), squares }));
    this.edited();
  }

  /** @type {(piece: Piece, pivot?: string) => void} */
  turn(piece, pivot) {
    this.changed(piece, piece.shape.length === 1 || this.draft.turn(piece, pivot));
  }

  /** @param {Piece} piece */
  mirror(piece) {
    if (!isStraight(piece.shape)) this.changed(piece, this.draft.mirror(piece));
  }

  /** @type {(piece: Piece, by: number) => void} */
  resize(piece, by) {
    const { designed, min_length: least, max_length, max_squares } = this.limits;
    const length = piece.shape.length + by;
    if (!designed || piece.kind !== "ship" || !isStraight(piece.shape)) return;
    if (length < least || length > max_length) {
      toast(
        tn(
          "A ship is {least} to {count} square long.",
          "A ship is {least} to {count} squares long.",
          max_length,
          { least },
        ),
      );
    } else if (by > this.spare) {
      toast(
        tn(
          "The {count} square is spent. Shorten or remove another ship first.",
          "All {count} squares are spent. Shorten or remove another ship first.",
          max_squares,
        ),
      );
    } else this.changed(piece, this.draft.resize(piece, length));
  }

  addStraight() {
    const { min_length, max_length } = this.limits;
    const length = Math.max(min_length, Math.min(this.spare, max_length, NEW_SHIP));
    this.add(line(length, false), line(min_length, false));
  }

  /** @param {number[][][]} shapes the first that has room is added */
  add(...shapes) {
    if (!this.canAdd(shapes[0].length)) {
      return toast(t("The budget is spent. Shorten or remove a ship first."));
    }
    for (const shape of shapes) {
      const piece = this.draft.add(shape);
      if (piece) return this.changed(piece, true);
    }
    toast(t("There is no room for another ship."));
  }

  /** @param {Piece} piece */
  remove(piece) {
    const { designed, min_ships: least } = this.limits;
    if (!designed || piece.kind !== "ship") return;
    if (this.draft.ships.length <= least) {
      return toast(
        tn(
          "The fleet needs at least {count} ship.",
          "The fleet needs at least {count} ships.",
          least,
        ),
      );
    }
    this.draft.remove(piece);
    this.choose(undefined);
    announce(t("Removed."));
    this.edited();
  }
}
