/** What the player is lining up: an ability, how it lies, and the squares picked so far. */

import { clamp, nameOf, pointOf, rectangle, writeSquares } from "../../board/squares.js";

/** @typedef {[number, number][]} Offsets */

/** @param {Offsets} offsets */
export function extent(offsets) {
  return [Math.max(...offsets.map(([x]) => x)) + 1, Math.max(...offsets.map(([, y]) => y)) + 1];
}

export class Aim {
  /** @type {string[]} one square; an area's one or two corners; or the squares of a salvo */
  picks = [];
  /** How many squares the plain bomb takes this turn. */
  bombs = 1;

  #turns = 0;
  #size;
  #ways;

  /**
   * @param {import("../game/types.js").Ability} ability
   * @param {import("../../board/squares.js").Size} size
   */
  constructor(ability, size) {
    this.ability = ability;
    this.#size = size;
    this.#ways = (ability.orientations ?? []).filter((way) => {
      const [width, height] = extent(way);
      return width <= size.width && height <= size.height;
    });
  }

  /** The bomb that every rule set has, and that costs nothing but the turn. */
  get plain() {
    return this.ability.kind === "attack" && !this.ability.ink;
  }

  get salvo() {
    return this.plain && this.bombs > 1;
  }

  /** Any rectangle, given by two corners. */
  get area() {
    return this.ability.kind === "scan" && !this.ability.orientations;
  }

  get turnable() {
    return this.#ways.length > 1;
  }

  get squares() {
    const [first, second] = this.picks;
    if (!first || this.salvo) return this.picks;
    return this.area ? rectangle(first, second) : this.#placed(first);
  }

  get complete() {
    return this.salvo ? this.picks.length === this.bombs : this.picks.length > 0;
  }

  get words() {
    return this.salvo ? this.picks.join(" ") : writeSquares(this.squares);
  }

  get action() {
    return `${this.ability.name} ${this.words}`;
  }

  turn() {
    this.#turns++;
  }

  /**
   * The squares that picking this one would aim at.
   * @param {string} square
   */
  preview(square) {
    if (!this.area) return this.#placed(square);
    return this.picks.length === 1 ? rectangle(this.picks[0], square) : [square];
  }

  /**
   * @param {string} square
   * @returns {boolean} true if it confirms the aim, by repeating the last pick
   */
  pick(square) {
    if (this.salvo) {
      const others = this.picks.filter((other) => other !== square);
      const dropped = others.length < this.picks.length;
      this.picks = dropped ? others : [...others.slice(0, this.bombs - 1), square];
      return false;
    }
    if (square === this.picks.at(-1)) return true;
    this.picks = this.area && this.picks.length === 1 ? [this.picks[0], square] : [square];
    return false;
  }

  /**
   * The shape with its middle on a square, pushed back on to the board if need be.
   * @param {string} square
   */
  #placed(square) {
    const way = this.#ways[this.#turns % this.#ways.length];
    const [width, height] = extent(way);
    const off = (/** @type {number[]} */ [x, y]) =>
      Math.hypot(2 * x + 1 - width, 2 * y + 1 - height);
    const middle = way.reduce((best, step) => (off(step) < off(best) ? step : best));
    const [x, y] = pointOf(square);
    const left = clamp(x - middle[0], 0, this.#size.width - width);
    const top = clamp(y - middle[1], 0, this.#size.height - height);
    return way.map(([dx, dy]) => nameOf([left + dx, top + dy]));
  }
}
