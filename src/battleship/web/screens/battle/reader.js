/** Reading back what is being typed. It costs nothing, and a late answer never replaces a newer. */

import { orRefusal } from "../../shell/api.js";

/** @typedef {import("../game/types.js").Reading | import("../../shell/api.js").Refusal} Outcome */

const PAUSE_MS = 220;

export class Reader {
  /** @type {Outcome | null} for the text as it stands; null until that has been read */
  outcome = null;

  #session;
  #input;
  #prefix;
  #show;
  #timer = 0;

  /**
   * @param {import("../game/session.js").Session} session
   * @param {HTMLInputElement} input
   * @param {string} prefix put before the text to make an action
   * @param {(stale: boolean) => void} show `stale` while the text has changed and is not yet read
   */
  constructor(session, input, prefix, show) {
    this.#session = session;
    this.#input = input;
    this.#prefix = prefix;
    this.#show = show;
    input.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.read(), PAUSE_MS);
      this.outcome = null;
      show(true);
    });
  }

  /** @param {string} text */
  set(text) {
    this.#input.value = text;
    this.outcome = null;
    this.#show(true);
    return this.read();
  }

  /** @returns {Promise<Outcome | null>} */
  async read() {
    clearTimeout(this.#timer);
    const text = this.#input.value;
    const body = { action: this.#prefix + text, early: true };
    const outcome = text.trim() ? await orRefusal(this.#session.request("read", body)) : null;
    if (text !== this.#input.value) return null;
    this.outcome = outcome;
    this.#show(false);
    return outcome;
  }
}
