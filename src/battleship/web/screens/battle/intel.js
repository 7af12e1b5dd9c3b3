/** Intel: a question is typed or tapped together, read back, and only then asked. */

import { orRefusal, Refusal } from "../../shell/api.js";
import { button, field, fill, h, set } from "../../shell/dom.js";
import { picker } from "./picker.js";
import { Reader } from "./reader.js";

export class Intel {
  #session;
  #asked;
  #reader;
  #input = h("input", {
    maxlength: 300,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: "Do any of your ships touch?",
    "aria-describedby": "reading",
  });
  #ask = h("button", { class: "button primary" }, "Ask");
  #reading = h("p", { id: "reading", class: "reading", role: "status" });
  #offers = h("div", { class: "offers" });
  #ideas = h("div", { class: "stack ideas" });
  element = h(
    "section",
    { class: "intel card", "aria-label": "Ask a question", hidden: true },
    h(
      "form",
      { class: "entry", onsubmit: (event) => this.#submit(event) },
      field("Your yes/no question", this.#input),
      this.#ask,
    ),
    this.#reading,
    this.#offers,
    this.#ideas,
  );

  /**
   * @param {import("../game/session.js").Session} session
   * @param {string} name what the rules call it
   * @param {() => void} asked
   */
  constructor(session, name, asked) {
    this.#session = session;
    this.#asked = asked;
    this.#reader = new Reader(session, this.#input, `${name} `, (stale) => this.#show(stale));
  }

  /** @param {boolean} open */
  toggle(open) {
    this.element.hidden = !open;
    if (!open) return;
    // On a phone the keyboard would cover the questions that need only a tap.
    if (!matchMedia("(pointer: coarse)").matches) this.focus();
    this.#reader.read();
    this.#suggest();
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  update() {
    const { outcome } = this.#reader;
    const { due, view } = this.#session;
    const readable = outcome && !(outcome instanceof Refusal);
    set(this.#ask, { "aria-disabled": !readable || !(due || view.opponent === "computer") });
  }

  async #suggest() {
    const offers = await orRefusal(this.#session.request("intel"));
    if (offers instanceof Refusal) return;
    const builder = picker(offers.picker, (question) => this.#adopt(question));
    fill(this.#ideas, this.#chips("Good questions now", offers.starters), builder);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @type {(label: string, questions: string[]) => HTMLElement | null} */
  #chips(label, questions) {
    const chips = questions.map((each) => button(each, () => this.#adopt(each), { class: "chip" }));
    const group = h("div", { class: "row", role: "group", "aria-label": label }, chips);
    return chips.length ? h("div", {}, h("p", { class: "eyebrow" }, label), group) : null;
  }

  /** @param {string} question */
  #adopt(question) {
    this.#reader.set(question);
    this.#ask.focus();
  }

  /** @param {boolean} stale */
  #show(stale) {
    const { outcome } = this.#reader;
    this.update();
    set(this.#reading, { "data-stale": stale });
    if (stale) return;
    const refused = outcome instanceof Refusal;
    this.#ideas.hidden = refused && outcome.suggestions.length > 0;
    set(this.#reading, { "data-kind": outcome && (refused ? "refused" : "read") });
    if (refused) {
      fill(this.#reading, outcome.message);
      fill(this.#offers, this.#chips("Did you mean", outcome.suggestions), this.#direct(outcome));
    } else {
      fill(this.#reading, outcome && ["Read as: ", h("em", {}, outcome.reading)]);
      fill(this.#offers);
    }
  }

  /**
   * What the referee cannot read, a person still can.
   * @param {Refusal} refusal
   */
  #direct({ code }) {
    const { view, rival } = this.#session;
    if (code !== "not-understood" || !view.can_ask || !view.asks_left) return null;
    const put = () => this.#play(`ask ${this.#input.value}`);
    const caveat = h("span", { class: "soft" }, "The referee will not check the answer.");
    return h("div", { class: "row" }, button(`Put it to ${rival.label}`, put), caveat);
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    const { outcome } = this.#reader;
    if (!outcome) this.#reader.read();
    else if (!(outcome instanceof Refusal)) this.#play(outcome.action);
  }

  /** @param {string} action */
  async #play(action) {
    if (!(await this.#session.play(action))) return;
    this.#reader.set("");
    this.#asked();
  }
}
