/** What the player is lining up: an ability, how it lies, and the squares picked so far. */

import { clamp, extent, nameOf, pointOf, rectangle, writeSquares } from "../../../board/squares.js";

/** @typedef {import("../../../wire.js").Ability} Ability */

/**
 * @typedef {object} Choice
 * @property {Ability} ability
 * @property {string[]} picks one square; an area's one or two corners; or the squares of a salvo
 * @property {number} turns how often it has been turned
 */

/**
 * What is aimed at.
 * @typedef {object} Target
 * @property {import("../../../board/squares.js").Size} size
 * @property {string[]} bombed
 * @property {number} bombs how many squares the plain bomb takes this turn
 */

export class Aim {
  #target;
  #ways;

  /**
   * @param {Choice} choice
   * @param {Target} target
   */
  constructor(choice, target) {
    const { ability, picks } = choice;
    this.choice = choice;
    this.ability = ability;
    this.#target = target;
    /** The bomb that every rule set has, and that costs nothing but the turn. */
    this.plain = ability.style === "volley";
    this.salvo = this.plain && target.bombs > 1;
    /** Any rectangle, given by two corners. */
    this.area = ability.style === "rectangle";
    const fresh = picks.filter((square) => !target.bombed.includes(square));
    this.picks = this.plain ? fresh.slice(0, target.bombs) : picks;
    this.#ways = (ability.orientations ?? []).filter((way) => {
      const [width, height] = extent(way);
      return width <= target.size.width && height <= target.size.height;
    });
  }

  get turnable() {
    return this.#ways.length > 1;
  }

  get squares() {
    const [first, second] = this.picks;
    if (!first || this.salvo) return this.picks;
    return this.area ? rectangle(first, second) : this.#placed(first);
  }

  /** How many more squares must be picked. */
  get lacking() {
    return Math.max(0, (this.salvo ? this.#target.bombs : 1) - this.picks.length);
  }

  /** Whether an area still waits for its opposite corner. */
  get open() {
    return this.area && this.picks.length === 1;
  }

  get words() {
    return this.salvo ? this.picks.join(" ") : writeSquares(this.squares);
  }

  get action() {
    return `${this.ability.name} ${this.words}`;
  }

  /** @param {Partial<Choice>} change */
  with(change) {
    return new Aim({ ...this.choice, ...change }, this.#target);
  }

  /**
   * Whether picking this square confirms the aim, by repeating the last pick.
   * @param {string} square
   */
  confirms(square) {
    return !this.salvo && !this.open && square === this.picks.at(-1);
  }

  /** @param {string} square */
  pick(square) {
    const others = this.picks.filter((other) => other !== square);
    if (!this.salvo) return this.with({ picks: this.open ? [...others, square] : [square] });
    if (others.length < this.picks.length) return this.with({ picks: others });
    return this.with({ picks: [...others.slice(0, this.#target.bombs - 1), square] });
  }

  /**
   * What picking this square would add.
   * @param {string} square
   */
  preview(square) {
    return this.salvo ? this.with({ picks: [square] }) : this.pick(square);
  }

  /**
   * The shape with its middle on a square, pushed back on to the board if need be.
   * @param {string} square
   */
  #placed(square) {
    const way = this.#ways[this.choice.turns % this.#ways.length];
    const [width, height] = extent(way);
    const off = (/** @type {number[]} */ [x, y]) =>
      Math.hypot(2 * x + 1 - width, 2 * y + 1 - height);
    const middle = way.reduce((best, step) => (off(step) < off(best) ? step : best));
    const [x, y] = pointOf(square);
    const left = clamp(x - middle[0], 0, this.#target.size.width - width);
    const top = clamp(y - middle[1], 0, this.#target.size.height - height);
    return way.map(([dx, dy]) => nameOf([left + dx, top + dy]));
  }
}
