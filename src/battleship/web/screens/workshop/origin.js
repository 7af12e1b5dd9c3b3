/** Where the rules in the editor come from: a preset, a saved set, a link, a file or last time. */

import { api, orRefusal, Refusal } from "../../shell/api.js";
import { button, field, fill, h } from "../../shell/dom.js";
import { announce, attempt, openDialog, toast } from "../../shell/notices.js";
import { recall, remember } from "../../shell/storage.js";
import { savedRules } from "../start/house-rules.js";
import { draftOf } from "./draft.js";
import { tool } from "./fields.js";
import { acceptFiles, encoded } from "./files.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Setup} Setup */

const UNSAVED = "unsaved-rules";
/** One byte more than a rule file may have, which is enough for the server to say so. */
const TOO_MANY_BYTES = 64 * 1024 + 1;

/** @type {() => Draft | null} */
const unsaved = () => recall(UNSAVED, null);

/** @param {string} name */
const savedPath = (name) => `saved/${encodeURIComponent(name)}`;

/**
 * The draft that an address names.
 * @param {string[]} path
 * @param {Setup} setup
 * @returns {Promise<Draft>}
 */
export async function draftAt([kind, key = ""], setup) {
  if (!kind) return unsaved() ?? draftAt(["preset", setup.default], setup);
  if (kind === "share") return draftOf((await api("workshop/link", { body: { code: key } })).rules);
  if (kind === "preset") {
    const { rules } = await api("guide", { body: { rules: key } });
    return draftOf({ ...rules, name: `My ${rules.name}`, description: "" });
  }
  const saved = savedRules().find(({ name }) => savedPath(name) === `${kind}/${key}`);
  if (saved) return draftOf(/** @type {import("./types.js").Tables} */ (saved));
  throw new Refusal({ code: "not-found", message: "This browser has no such rules saved." });
}

/** The editor's top bar. It keeps the address and the stored draft such that a reload loses nothing. */
export class Origin {
  /** @type {HTMLSelectElement} */
  #select = h("select", { onchange: () => attempt(() => this.#open(this.#select.value)) });
  #editor;
  #setup;
  #path;
  #signal;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {Setup} setup
   * @param {import("../../shell/router.js").Visit} visit
   */
  constructor(editor, setup, { root, path, signal }) {
    this.#editor = editor;
    this.#setup = setup;
    this.#signal = signal;
    const left = unsaved();
    this.#path = path.join("/") || (left ? "" : `preset/${setup.default}`);
    const choose = acceptFiles(root, (file) => this.#upload(file));
    const tools = [field("Start from", this.#select), tool("upload", "Open a file", choose)];
    this.bar = h("div", { class: "origin" }, tools);
    this.reminder = left && this.#path ? this.#remind(left) : null;
    editor.on("edit", () => this.#keep());
    this.#list();
  }

  /**
   * Whether the editor began with the saved rules of this name.
   * @param {string} name
   */
  owns(name) {
    return recall("rules-saved-as", "") === name;
  }

  /** @param {string} name under which the rules in the editor have just been saved */
  saved(name) {
    if (JSON.stringify(unsaved()) === JSON.stringify(this.#editor.draft)) remember(UNSAVED, null);
    this.#at(savedPath(name));
  }

  /** The rules in the editor are saved no longer. */
  forgotten() {
    this.#keep();
    this.#list();
  }

  /** Offer the presets and the saved rules afresh. */
  #list() {
    const [kind, key] = this.#path.split("/");
    if (kind) remember("rules-saved-as", kind === "saved" ? decodeURIComponent(key) : null);
    /** @type {(value: string, label: string) => HTMLElement} */
    const option = (value, label) => h("option", { value }, label);
    const presets = this.#setup.presets.map(({ key, name }) => option(`preset/${key}`, name));
    const own = savedRules().map(({ name }) => option(savedPath(name), name));
    fill(
      this.#select,
      h("option", { value: "", disabled: true }, "Choose…"),
      h("optgroup", { label: "Presets" }, presets),
      own.length > 0 && h("optgroup", { label: "Saved in this browser" }, own),
    );
    this.#select.value = this.#path;
    this.#select.value ||= "";
  }

  /** @param {string} path */
  #at(path) {
    this.#path = path;
    if (this.#signal.aborted) return;
    history.replaceState(null, "", path ? `#/rules/${path}` : "#/rules");
    this.#list();
  }

  #keep() {
    remember(UNSAVED, this.#editor.draft);
    if (this.#path) this.#at("");
  }

  /** @param {string} path */
  async #open(path) {
    const draft = await draftAt(path.split("/"), this.#setup);
    if (this.#select.value !== path) return;
    this.#at(path);
    this.#editor.load(draft);
  }

  /** @param {Draft} draft */
  #adopt(draft) {
    remember("rules-saved-as", null);
    this.#editor.load(draft);
    this.#keep();
  }

  /** @param {File} file */
  async #upload(file) {
    const send = (/** @type {string} */ bytes) => api("workshop/file", { body: { file: bytes } });
    const answer = await orRefusal(encoded(file.slice(0, TOO_MANY_BYTES)).then(send));
    if (answer instanceof Refusal) {
      const faults = answer.message.split("\n").map((line) => h("li", {}, line));
      const lead = h("p", {}, `Mend ${file.name} and open it again. The editor is as you left it.`);
      openDialog("That file cannot be used", lead, h("ul", { class: "problem" }, faults));
    } else {
      this.#adopt(draftOf(answer.rules));
      toast(`Opened “${answer.rules.name}”.`);
    }
  }

  /** @param {Draft} left */
  #remind(left) {
    const resume = () => {
      this.#adopt(left);
      note.remove();
      this.#select.focus();
      announce(`Opened “${left.name}”.`);
    };
    const back = button("Go back to them", resume, { class: "button small" });
    const words = h("span", {}, `You left unsaved changes to “${left.name}”.`);
    const note = h("p", { class: "notice row spread" }, words, back);
    return note;
  }
}
