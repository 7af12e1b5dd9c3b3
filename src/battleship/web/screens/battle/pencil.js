/** The player's own marks on the enemy's waters. They stay in this browser. */

import { set } from "../../shell/dom.js";
import { toolButton } from "../../shell/icons.js";
import { announce } from "../../shell/notices.js";
import { recall, remember } from "../../shell/storage.js";

/** @typedef {Record<string, "maybe" | "water">} Marks */

export class Pencil {
  /** While on, picking a square marks it. */
  on = false;
  button = toolButton("pencil", "Pencil", () => this.toggle(!this.on));
  #key;
  #changed;

  /**
   * @param {import("../game/types.js").View} view
   * @param {() => void} changed
   */
  constructor({ id, seat }, changed) {
    this.#key = `${id}.pencil.${seat ?? 0}`;
    this.#changed = changed;
    set(this.button, { "aria-pressed": false });
  }

  /**
   * @param {string[]} [settled] squares that need no guess any more
   * @returns {Marks}
   */
  marks(settled = []) {
    const marks = Object.entries(recall(this.#key, /** @type {Marks} */ ({})));
    return Object.fromEntries(marks.filter(([square]) => !settled.includes(square)));
  }

  /** @param {boolean} on */
  toggle(on) {
    if (on === this.on) return;
    this.on = on;
    set(this.button, { "aria-pressed": on });
    this.#changed();
  }

  /**
   * A ring for a ship, then waves for water, then nothing.
   * @param {string} square
   */
  mark(square) {
    const marks = this.marks();
    const next = { none: "maybe", maybe: "water", water: undefined }[marks[square] ?? "none"];
    remember(this.#key, { ...marks, [square]: next });
    announce(`${square}: ${next === "maybe" ? "maybe a ship" : (next ?? "rubbed out")}.`);
    this.#changed();
  }
}
