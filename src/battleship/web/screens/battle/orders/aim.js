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
 * @property {string[]} closed the squares that the plain bomb cannot take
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
    const fresh = picks.filter((square) => !target.closed.includes(square));
    this.picks = this.plain ? fresh.slice(0, target.bombs) : picks;
    this.#ways = (ability.orientations ?? []).filter((way) => {
      const [width, height] = extent(way);
      return ability.overhang || (width <= target.size.width && height <= target.size.height);
    });
  }

  get turnable() {
    return Math.max(this.#ways.length, this.#runs.length) > 1;
  }

  /** The run that is aimed, for an ability that has runs. */
  get run() {
    const runs = this.#runs;
    return runs.length ? runs[this.choice.turns % runs.length] : null;
  }

  /** Those through the square picked, from the nearest edge first. */
  get #runs() {
    const reach = (/** @type {{squares: string[]}} */ run) => run.squares.indexOf(this.picks[0]);
    return this.ability.runs.filter((run) => reach(run) >= 0).sort((a, b) => reach(a) - reach(b));
  }

  get squares() {
    const [first, second] = this.picks;
    if (!first || this.salvo) return this.picks;
    if (this.ability.runs.length) return this.run?.squares ?? [];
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
    if (this.run) return this.run.action.slice(this.ability.name.length + 1);
    // Of a pattern that the edge has cut, two ends could mean another.
    const cut = this.squares.length < (this.#ways[0]?.length ?? 0);
    return this.salvo || cut ? this.squares.join(" ") : writeSquares(this.squares);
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
    if (this.ability.runs.length) return this.with({ picks: [square], turns: 0 });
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
   * The shape with its middle on a square, cut by the edge or pushed back from it.
   * @param {string} square
   */
  #placed(square) {
    const way = this.#ways[this.choice.turns % this.#ways.length];
    const { size } = this.#target;
    const [x, y] = pointOf(square);
    if (this.ability.overhang) {
      const [across, down] = this.ability.middles[this.#ways.indexOf(way)];
      return way
        .map(([dx, dy]) => /** @type {[number, number]} */ ([x + dx - across, y + dy - down]))
        .filter(([px, py]) => px >= 0 && py >= 0 && px < size.width && py < size.height)
        .map(nameOf);
    }
    const [width, height] = extent(way);
    const off = (/** @type {number[]} */ [x, y]) =>
      Math.hypot(2 * x + 1 - width, 2 * y + 1 - height);
    const middle = way.reduce((best, step) => (off(step) < off(best) ? step : best));
    const left = clamp(x - middle[0], 0, size.width - width);
    const top = clamp(y - middle[1], 0, size.height - height);
    return way.map(([dx, dy]) => nameOf([left + dx, top + dy]));
  }
}
