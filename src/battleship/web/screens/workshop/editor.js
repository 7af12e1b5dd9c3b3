/** The rules being edited: their history, and what the server last said of them. */

import { api, orRefusal, Refusal } from "../../shell/api.js";
import { formProblems, located, tablesOf } from "./draft.js";

const PAUSE_MS = 180;

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {"load" | "edit" | "check"} Happening a whole new draft, a change, or its verdict */

export class Editor {
  /** @type {import("./types.js").Problem[]} */
  problems = [];
  /** @type {import("./types.js").Checked | null} the latest rules that were sound */
  sound = null;

  /** @type {Record<Happening, (() => void)[]>} */
  #listeners = { load: [], edit: [], check: [] };
  /** @type {string[]} */
  #past = [];
  #present;
  /** @type {unknown} */
  #lastField;
  #checking = Promise.resolve();
  #round = 0;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.#present = JSON.stringify(draft);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @type {(happening: Happening, listener: () => void) => void} */
  on(happening, listener) {
    this.#listeners[happening].push(listener);
  }

  /**
   * Note that `draft` was changed in place.
   * @param {unknown} [field] a run of changes to one field is undone as one
   */
  changed(field) {
    const now = JSON.stringify(this.draft);
    if (now === this.#present) return;
    if (!field || field !== this.#lastField) this.#past.push(this.#present);
    [this.#present, this.#lastField] = [now, field];
    this.#tell("edit");
    this.check(PAUSE_MS);
  }

  /** @param {Draft} draft */
  load(draft) {
    if (JSON.stringify(draft) !== this.#present) this.#past.push(this.#present);
    this.#become(draft);
  }

  undo() {
    const earlier = this.#past.pop();
    if (!earlier) return;
    this.#become(JSON.parse(earlier));
    this.#tell("edit");
  }

  /** The rules as they stand, once checked; null if they have a problem. */
  async settled() {
    for (let awaited; awaited !== this.#checking; await awaited) awaited = this.#checking;
    return this.problems.length ? null : this.sound;
  }

  /** @param {number} [pause] in milliseconds, during which a further change calls it off */
  check(pause = 0) {
    this.#checking = this.#check(++this.#round, pause);
    return this.#checking;
  }

  /** @type {(round: number, pause: number) => Promise<void>} */
  async #check(round, pause) {
    await new Promise((wake) => setTimeout(wake, pause));
    if (round !== this.#round) return;
    const body = { rules: tablesOf(this.draft) };
    const answer = await orRefusal(api("workshop/check", { body }));
    if (round !== this.#round) return;
    /** @type {import("./types.js").Problem[]} */
    const theirs =
      answer instanceof Refusal ? [{ key: "", reason: answer.message }] : answer.problems;
    const ours = [...formProblems(this.draft)];
    const more = theirs
      .map((problem) => located(problem, this.draft))
      .filter(({ key }) => !ours.some((own) => `${own.key}.`.startsWith(`${key}.`)));
    this.problems = [...ours, ...more];
    if (!this.problems.length) this.sound = answer;
    this.#tell("check");
  }

  /** @param {Draft} draft */
  #become(draft) {
    [this.draft, this.#present, this.#lastField] = [draft, JSON.stringify(draft), null];
    this.#tell("load");
    this.check();
  }

  /** @param {Happening} happening */
  #tell(happening) {
    for (const listener of this.#listeners[happening]) listener();
  }
}
