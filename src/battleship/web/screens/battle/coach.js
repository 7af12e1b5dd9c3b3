/** Against the computer, on request: where ships probably are, and a hint with its reason. */

import { orRefusal, Refusal } from "../../shell/api.js";
import { button, h, refill, set } from "../../shell/dom.js";
import { toolButton } from "../../shell/icons.js";
import { toast } from "../../shell/notices.js";
import { capital } from "../../shell/words.js";

/**
 * @typedef {object} Advice
 * @property {Record<string, number>} heat
 * @property {{action: string, name: string, label: string, squares: string[], reason: string}[]} hints
 */

export class Coach {
  #session;
  #changed;
  #heatOn = false;
  /** @type {number | null} the turn for which a hint is wanted */
  #hintFor = null;
  /** The turn about which the server was last asked. */
  #asked = -1;
  /** @type {Advice & {number: number} | null} */
  #advice = null;
  #heat = toolButton("heat", "Heat map", () => {
    this.#heatOn = !this.#heatOn;
    this.#changed();
  });
  #hint = toolButton("hint", "Hint", () => {
    this.#hintFor = this.#hintFor === null ? this.#session.view.number : null;
    this.#changed();
  });
  #text = h("p", { role: "status" });
  #play = button("Play it", () => this.#follow(), { class: "button small primary" });
  buttons = [this.#heat, this.#hint];
  note = h("div", { class: "notice advice" }, this.#text, this.#play);

  /**
   * @param {import("../game/session.js").Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
  }

  /**
   * The chance of a ship on each square that is still unknown.
   * @param {string[]} settled
   */
  heat(settled) {
    const chances = Object.entries((this.#heatOn && this.#advice?.heat) || {});
    return Object.fromEntries(chances.filter(([at, chance]) => chance && !settled.includes(at)));
  }

  get hint() {
    return this.#advice?.number === this.#hintFor ? this.#advice?.hints[0] : undefined;
  }

  update() {
    const { view, due } = this.#session;
    if (this.#hintFor !== null) {
      // A hint lasts until the player moves. One asked for early is for the coming turn.
      const moved = view.reports.slice(this.#hintFor).some(({ player }) => player === view.you);
      this.#hintFor = moved || view.over ? null : view.number;
    }
    if (view.over) this.#heatOn = false;
    const hinting = this.#hintFor !== null;
    if (due && (this.#heatOn || hinting) && this.#asked !== view.number) this.#consult();
    set(this.#heat, { "aria-pressed": this.#heatOn, hidden: view.over });
    set(this.#hint, { "aria-pressed": hinting, hidden: view.over });
    const { hint } = this;
    this.note.hidden = !hinting && !(this.#heatOn && !this.#advice);
    this.#play.hidden = !hint;
    refill(this.#text, [hint, this.note.hidden], () => {
      if (!hint) return "The coach is studying the chart…";
      requestAnimationFrame(() => this.note.scrollIntoView({ block: "nearest" }));
      return [h("strong", {}, capital(hint.label)), h("br"), hint.reason];
    });
  }

  async #consult() {
    const { number } = this.#session.view;
    this.#asked = number;
    const advice = await orRefusal(this.#session.request("coach", {}));
    if (number !== this.#session.view.number) return;
    if (advice instanceof Refusal) {
      [this.#heatOn, this.#hintFor, this.#asked] = [false, null, -1];
      toast(advice.message);
    } else this.#advice = { ...advice, number };
    this.#changed();
  }

  #follow() {
    this.#hint.focus();
    if (this.hint) this.#session.play(this.hint.action);
  }
}
