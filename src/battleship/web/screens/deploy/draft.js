/**
 * A fleet being laid out. It keeps pieces on the board and apart, as far as the guide asks;
 * whether the result is legal is for the server to say.
 */

import { clamp, extent, nameOf, pointOf, rectangle } from "../../board/squares.js";
import {
  FLIPS,
  isStraight,
  lies,
  line,
  moved,
  placeAt,
  placeOf,
  pointsOf,
  transpose,
} from "./shapes.js";

/** @typedef {import("./shapes.js").Place} Place */
/** @typedef {import("../../board/layers.js").Piece["kind"]} Kind */
/** @typedef {Place & {kind: Kind | "ship", id: number}} Piece */
/** @typedef {{ships: {squares: string[]}[], pieces: {kind: Kind, square: string}[]}} Plan */

/** @param {Place} place */
export const squaresOf = (place) => pointsOf(place).map(nameOf);

/** @param {Place} place */
export const middleOf = (place) => squaresOf(place)[place.shape.length >> 1];

export class Draft {
  /** @type {Piece[]} */
  pieces = [];
  #guide;
  #made = 0;

  /** @param {import("../../wire.js").Guide} guide */
  constructor(guide) {
    this.#guide = guide;
  }

  get ships() {
    return this.pieces.filter((piece) => piece.kind === "ship");
  }

  get squares() {
    return this.ships.reduce((sum, ship) => sum + ship.shape.length, 0);
  }

  /** @returns {Plan} as the server takes it, and the board draws it */
  get plan() {
    return {
      ships: this.ships.map((ship) => ({ squares: squaresOf(ship) })),
      pieces: this.pieces.flatMap(({ kind, x, y }) =>
        kind === "ship" ? [] : { kind, square: nameOf([x, y]) },
      ),
    };
  }

  /** @param {Pick<import("../../wire.js").Layout, "pieces"> & Pick<Plan, "ships">} plan */
  load({ ships, pieces }) {
    this.#made = 0;
    this.pieces = [
      ...ships.map(({ squares }) => this.#piece("ship", placeAt(squares))),
      ...pieces.map(({ kind, square }) =>
        this.#piece(/** @type {Kind} */ (kind), placeAt([square])),
      ),
    ];
  }

  /** @param {string} square */
  at(square) {
    return this.pieces.find((piece) => squaresOf(piece).includes(square));
  }

  /** @param {Piece} piece */
  clashes(piece) {
    return !this.#roomFor(piece)(piece);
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
   * Put a piece in the free place nearest to the first of `ways` that has any.
   * @param {Piece} piece
   * @param {Place[]} ways
   * @returns {boolean} false if there is no room, and then nothing changes
   */
  settle(piece, ...ways) {
    const hasRoom = this.#roomFor(piece);
    return ways.some((wanted) => {
      const [lastX, lastY] = this.#limits(wanted);
      if (lastX < 0 || lastY < 0) return false;
      const away = (/** @type {Place} */ { x, y }) => Math.hypot(x - wanted.x, y - wanted.y);
      const place = rectangle("A1", nameOf([lastX, lastY]))
        .map(pointOf)
        .map(([x, y]) => ({ x, y, shape: wanted.shape }))
        .sort((one, other) => away(one) - away(other))
        .find(hasRoom);
      return place && Object.assign(piece, place);
    });
  }

  /**
   * Swing a ship about one of its squares.
   * @param {Piece} piece
   * @param {string} [pivot]
   */
  turn(piece, pivot = middleOf(piece)) {
    const about = pointOf(pivot);
    if (isStraight(piece.shape)) return this.settle(piece, moved(piece, transpose, about));
    return this.settle(piece, ...lies(piece, about).slice(1, 4));
  }

  /**
   * Flip a ship where it lies: left to right, unless that would change nothing.
   * @param {Piece} piece
   */
  mirror(piece) {
    const ways = FLIPS.map((flip) => ({ ...piece, shape: placeOf(piece.shape.map(flip)).shape }));
    return this.settle(piece, ways.find(({ shape }) => `${shape}` !== `${piece.shape}`) ?? piece);
  }

  /**
   * @param {Piece} piece a straight ship
   * @param {number} length
   */
  resize(piece, length) {
    const down = extent(piece.shape)[1] > 1;
    return this.settle(
      piece,
      ...[down, !down].map((way) => ({ ...piece, shape: line(length, way) })),
    );
  }

  /**
   * @param {number[][]} steps the new ship's shape
   * @returns {Piece | null} null if there is no room
   */
  add(steps) {
    const { width, height } = this.#guide;
    const { shape } = placeOf(steps);
    const piece = this.#piece("ship", {
      x: (width - extent(shape)[0]) >> 1,
      y: height >> 1,
      shape,
    });
    if (!this.settle(piece, ...lies(piece))) return null;
    this.pieces.splice(this.ships.length, 0, piece);
    return piece;
  }

  /** @param {Piece} piece */
  remove(piece) {
    this.pieces = this.pieces.filter((other) => other !== piece);
  }

  /** @type {(kind: Piece["kind"], place: Place) => Piece} */
  #piece(kind, place) {
    return { kind, id: this.#made++, ...place };
  }

  /**
   * The test of whether a piece may lie in some place. Ships give each other the guide's berth.
   * @param {Piece} piece
   * @returns {(place: Place) => boolean}
   */
  #roomFor(piece) {
    const { land, fleet } = this.#guide;
    const taken = new Set(land.map((square) => `${pointOf(square)}`));
    for (const other of this.pieces.filter((each) => each !== piece)) {
      const berth = piece.kind === "ship" && other.kind === "ship" ? fleet.berth : [];
      for (const [x, y] of pointsOf(other)) {
        for (const [dx, dy] of [[0, 0], ...berth]) taken.add(`${[x + dx, y + dy]}`);
      }
    }
    return (place) => !pointsOf(place).some((point) => taken.has(`${point}`));
  }

  /** @param {Place} place */
  #limits({ shape }) {
    const [width, height] = extent(shape);
    return [this.#guide.width - width, this.#guide.height - height];
  }
}
