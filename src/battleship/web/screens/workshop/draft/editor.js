/** The rules being edited: their history, and what the server last said of them. */

import { api, orRefusal, persist, Refusal } from "../../../shell/api.js";
import { forgetRules, savedRules, saveRules } from "../../start/house-rules.js";
import { Place } from "./place.js";
import { allProblems, located } from "./problems.js";
import { alike, tablesOf } from "./tables.js";
import { discardDraft, keepDraft, newId, unsavedDrafts } from "./unsaved.js";

const PAUSE_MS = 180;

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("../../../wire.js").Problem} Problem */
/** @typedef {import("./types.js").Version} Version */

/** @param {string} name */
export const savedPath = (name) => `saved/${encodeURIComponent(name)}`;

/** It sends `change`, and keeps the address and the storage such that a reload loses nothing. */
export class Editor extends EventTarget {
  /** @type {Problem[]} */
  problems = [];
  /** @type {Problem[]} where the rules are sound, but not quite as typed */
  warnings = [];
  /** @type {import("./types.js").Checked | null} the latest rules that were sound */
  sound = null;
  /** @type {Place<Draft>} */
  root = new Place(this);
  /** The key of a field that is to take the focus. */
  wanted = "";

  /** @type {Version[]} */
  #past = [];
  #run = "";
  /** @type {Map<string, Draft>} what this tab last stored of each draft */
  #stored = new Map();
  #checking = Promise.resolve();
  #round = new AbortController();
  #leaving;

  /**
   * @param {Version} version
   * @param {AbortSignal} leaving
   */
  constructor(version, leaving) {
    super();
    this.version = version;
    this.#leaving = leaving;
    leaving.addEventListener("abort", () => this.#round.abort());
    this.#keep();
    this.#check(0);
  }

  get draft() {
    return this.version.draft;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** The saved rules that this draft was opened from or saved as, if they are still just so. */
  get original() {
    return savedRules().find((each) => alike(each, this.version.original));
  }

  /** The address that gives just this draft; empty if it is unsaved. */
  get path() {
    return this.version.original && !this.original ? "" : this.version.path;
  }

  /**
   * @param {Draft} draft
   * @param {string} [run] edits that follow one another with the same `run` are undone as one
   */
  edit(draft, run = "") {
    if (alike(draft, this.draft)) return;
    if (!run || run !== this.#run) this.#past.push(this.version);
    this.#become({ ...this.version, draft, path: "" }, run);
  }

  /** @param {Version} version */
  load(version) {
    this.#past.push(this.version);
    this.#become(version);
  }

  undo() {
    const earlier = this.#past.pop();
    if (earlier) this.#become(earlier);
  }

  /** @param {import("./types.js").Tables} rules the draft, as the server writes it */
  save(rules) {
    saveRules(rules);
    this.#become({ ...this.version, original: rules, path: savedPath(rules.name) });
  }

  /** Delete the saved rules. The draft stays, unsaved. */
  deleteOriginal() {
    if (this.original) forgetRules(this.original.name);
    this.#become(this.version);
  }

  /** The rules as they stand, once checked; null if they have a problem. */
  async settled() {
    for (let awaited; awaited !== this.#checking; await awaited) awaited = this.#checking;
    return this.problems.length ? null : this.sound;
  }

  /** @type {(version: Version, run?: string) => void} */
  #become(version, run = "") {
    [this.version, this.#run] = [version, run];
    this.#keep();
    this.#check(run ? PAUSE_MS : 0);
    this.dispatchEvent(new Event("change"));
  }

  #keep() {
    const { id } = this.version;
    const stored = unsavedDrafts().find((each) => each.id === id)?.draft;
    // If another tab has changed this draft meanwhile, each goes on with its own.
    if (stored && !alike(stored, this.#stored.get(id) ?? stored)) {
      this.version = { ...this.version, id: newId() };
    }
    const { path, version } = this;
    this.#stored.set(version.id, version.draft);
    if (path) discardDraft(version.id);
    else keepDraft(version);
    const address = path ? `#/rules/${path}` : "#/rules";
    // Safari allows few changes to the history, so there is none for each key typed.
    const moved = location.hash !== address || history.state?.draft !== version.id;
    if (moved && !this.#leaving.aborted) history.replaceState({ draft: version.id }, "", address);
  }

  /** @param {number} pause in milliseconds, during which a further change calls it off */
  #check(pause) {
    this.#round.abort();
    this.#round = new AbortController();
    const { signal } = this.#round;
    const ask = () => api("workshop/check", { body: { rules: tablesOf(this.draft) } });
    /** @param {import("./types.js").Checked | Refusal} answer */
    const hear = (answer) => signal.aborted || this.#judge(answer);
    this.#checking = new Promise((wake) => setTimeout(wake, pause)).then(async () => {
      if (!signal.aborted) hear(await orRefusal(persist(ask, { signal, onSetback: hear })));
    });
  }

  /** @param {import("./types.js").Checked | Refusal} answer */
  #judge(answer) {
    const refused = answer instanceof Refusal;
    const theirs = refused ? [{ key: "", reason: answer.message }] : answer.problems;
    this.problems = allProblems(theirs, this.draft);
    this.warnings = [];
    if (!refused && !this.problems.length) {
      this.sound = answer;
      this.warnings = answer.cautions.map((each) => located(each, this.draft));
    }
    this.dispatchEvent(new Event("change"));
  }
}
