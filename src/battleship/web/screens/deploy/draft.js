/**
 * A fleet being laid out. It keeps pieces on the board and apart, as far as the guide asks;
 * whether the result is legal is for the server to say.
 */

import { bounds, clamp, nameOf, pointOf, rectangle, writeFleet } from "../../board/squares.js";

/**
 * A ship, or the Admiral.
 * @typedef {object} Piece
 * @property {number} x
 * @property {number} y
 * @property {number} length
 * @property {boolean} down
 * @property {boolean} [admiral]
 */

/** @param {Piece} piece */
export function squaresOf({ x, y, length, down }) {
  return rectangle(nameOf([x, y]), nameOf(down ? [x, y + length - 1] : [x + length - 1, y]));
}

/** @type {(one: Piece, other: Piece) => [across: number, down: number]} 0 where they overlap */
function distance(one, other) {
  const gap = (/** @type {"x" | "y"} */ axis) => {
    const end = (/** @type {Piece} */ p) =>
      p[axis] + (p.down === (axis === "y") ? p.length - 1 : 0);
    return Math.max(0, one[axis] - end(other), other[axis] - end(one));
  };
  return [gap("x"), gap("y")];
}

export class Draft {
  /** @type {Piece[]} */
  pieces = [];
  #guide;

  /** @param {import("../../wire.js").Guide} guide */
  constructor(guide) {
    this.#guide = guide;
  }

  get ships() {
    return this.pieces.filter((piece) => !piece.admiral);
  }

  get squares() {
    return this.ships.reduce((sum, ship) => sum + ship.length, 0);
  }

  get admiral() {
    const piece = this.pieces.find((each) => each.admiral);
    return piece ? nameOf([piece.x, piece.y]) : null;
  }

  toString() {
    return writeFleet({ ships: this.ships.map(squaresOf), admiral: this.admiral });
  }

  /** @param {import("../../board/squares.js").Fleet} fleet */
  load({ ships, admiral }) {
    this.pieces = ships.map((squares) => {
      const { x, y, height } = bounds(squares);
      return { x, y, length: squares.length, down: height > 1 };
    });
    if (!admiral) return;
    const [x, y] = pointOf(admiral);
    this.pieces.push({ x, y, length: 1, down: false, admiral: true });
  }

  /** @param {string} square */
  at(square) {
    return this.pieces.find((piece) => squaresOf(piece).includes(square));
  }

  /**
   * Whether a piece, lying as `place` does, would be in the way of another.
   * @param {Piece} piece
   * @param {Piece} place
   */
  clashes(piece, place = piece) {
    const { touching } = this.#guide.fleet;
    return this.pieces.some((other) => {
      if (other === piece) return false;
      const [dx, dy] = distance(place, other);
      if (touching === "allowed" || piece.admiral || other.admiral) return dx + dy === 0;
      return touching === "corners" ? dx + dy <= 1 : Math.max(dx, dy) <= 1;
    });
  }

  /**
   * Move a piece, stopping at the edge but not at other pieces.
   * @param {Piece} piece
   * @param {number} x
   * @param {number} y
   */
  slide(piece, x, y) {
    const [lastX, lastY] = this.#limits(piece);
    Object.assign(piece, { x: clamp(x, 0, lastX), y: clamp(y, 0, lastY) });
  }

  /**
   * Change a piece, and put it in the free place nearest to where that leaves it.
   * @param {Piece} piece
   * @param {Partial<Piece>} [change]
   * @returns {boolean} false if there is no room, and then nothing changes
   */
  settle(piece, change) {
    const wanted = { ...piece, ...change };
    const [lastX, lastY] = this.#limits(wanted);
    if (lastX < 0 || lastY < 0) return false;
    const away = (/** @type {Piece} */ { x, y }) => Math.hypot(x - wanted.x, y - wanted.y);
    const place = rectangle("A1", nameOf([lastX, lastY]))
      .map(pointOf)
      .map(([x, y]) => ({ ...wanted, x, y }))
      .sort((one, other) => away(one) - away(other))
      .find((each) => !this.clashes(piece, each));
    if (place) Object.assign(piece, place);
    return Boolean(place);
  }

  /**
   * Swing a ship about one of its squares.
   * @param {Piece} piece
   * @param {string} [pivot]
   */
  turn(piece, pivot = squaresOf(piece)[Math.floor(piece.length / 2)]) {
    const along = squaresOf(piece).indexOf(pivot);
    const [x, y] = pointOf(pivot);
    const place = piece.down ? { x: x - along, y } : { x, y: y - along };
    return this.settle(piece, { ...place, down: !piece.down });
  }

  /**
   * @param {Piece} piece
   * @param {number} length
   */
  resize(piece, length) {
    return this.settle(piece, { length }) || this.settle(piece, { length, down: !piece.down });
  }

  /**
   * @param {number} length
   * @returns {Piece | null} null if there is no room
   */
  add(length) {
    const { width, height } = this.#guide;
    const piece = { x: (width - length) >> 1, y: height >> 1, length, down: false };
    if (!this.resize(piece, length)) return null;
    this.pieces.splice(this.ships.length, 0, piece);
    return piece;
  }

  /** @param {Piece} piece */
  remove(piece) {
    this.pieces = this.pieces.filter((other) => other !== piece);
  }

  /** @param {Piece} piece */
  #limits({ length, down }) {
    return [this.#guide.width - (down ? 1 : length), this.#guide.height - (down ? length : 1)];
  }
}
