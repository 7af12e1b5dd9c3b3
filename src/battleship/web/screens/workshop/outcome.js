/** What the rules come to: their problems, their plain words, and what can be done with them. */

import { button, download, fill, h, refill, set } from "../../shell/dom.js";
import { icon, iconButton } from "../../shell/icons.js";
import { announce, attempt, confirmed, openDialog, toast } from "../../shell/notices.js";
import { linkField, pageLink, reach } from "../../shell/share.js";
import { counted } from "../../shell/words.js";
import { rulesText } from "../game/rules-text.js";
import { forgetRules, savedRules, saveRules } from "../start/house-rules.js";
import { levelChoice, playButtons } from "../start/new-game.js";
import { tablesOf } from "./draft.js";
import { tool } from "./fields.js";
import { showProblems } from "./problems.js";
import { downloadSheet } from "./sheet.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./types.js").Checked} Checked */

/**
 * The rules in plain words, under their problems if they have any.
 * @param {Editor} editor
 * @param {HTMLElement} form
 * @param {HTMLElement} uses the card of things to do with them
 * @returns {{card: HTMLElement, bar: HTMLElement}} the bar stays in sight under the form
 */
export function plainWords(editor, form, uses) {
  const title = h("h2", {}, "In plain words");
  const faults = h("ul", { class: "faults plain" });
  const words = h("div", { class: "words" });
  const scrolling = h("div", { tabindex: 0, role: "group", "aria-label": "Rules" }, faults, words);
  const undo = iconButton("undo", "Undo", () => editor.undo());
  const status = h("span", { class: "row" });
  const jump = button("", () => (first ? mend(first) : goTo(uses)), { class: "button small" });
  /** @type {import("./problems.js").Shown | undefined} */
  let first;
  let said = "";

  /** @param {import("./problems.js").Shown} problem */
  function mend({ control, text }) {
    if (control) return goTo(control);
    // No field is at fault, so the server was out of reach or busy.
    toast(text);
    editor.check();
  }

  editor.on("check", () => {
    const shown = showProblems(form, editor.problems);
    first = shown[0];
    const items = shown.map((each) => button(each.text, () => mend(each), { class: "fault" }));
    fill(
      faults,
      items.map((item) => h("li", {}, item)),
    );
    const { sound } = editor;
    refill(words, sound?.guide.explain, () => sound && marked(rulesText(sound.guide), words));
    const news = faults.firstElementChild ?? words.querySelector("[data-changed]");
    if (news instanceof HTMLElement) scrolling.scrollTop = news.offsetTop - 40;
    const wrong = shown.length > 0;
    set(undo, { "aria-disabled": !editor.canUndo });
    set(bar, { "data-wrong": wrong });
    set(words, { "data-stale": wrong });
    const verdict = wrong ? counted(shown.length, "problem") : "Ready to play";
    fill(status, icon(wrong ? "close" : "check"), verdict);
    jump.textContent = wrong ? "Show me" : "Go on";
    const saying = shown.map(({ text }) => text).join(" ");
    if (saying !== said) announce(saying || "The rules are sound again.");
    said = saying;
  });

  const bar = h("div", { class: "standing row" }, status, undo, jump);
  return { card: h("section", { class: "card plain-words" }, title, scrolling), bar };
}

/**
 * @param {Editor} editor
 * @param {import("./origin.js").Origin} origin
 * @param {string[]} levels
 * @param {HTMLElement} lab the heading of the lab's card
 */
export function actions(editor, origin, levels, lab) {
  /** @type {(act: (checked: Checked) => unknown) => () => unknown} */
  const withRules = (act) => () =>
    attempt(async () => {
      const checked = await editor.settled();
      if (checked) await act(checked);
    });
  const isSaved = (/** @type {string} */ name) => savedRules().some((each) => each.name === name);

  /** @param {Checked} checked */
  async function save({ rules }) {
    const warning = `You have other rules saved as “${rules.name}”.`;
    const clash = isSaved(rules.name) && !origin.owns(rules.name);
    if (clash && !(await confirmed("Replace them?", warning, "Replace"))) return;
    saveRules(rules);
    origin.saved(rules.name);
    update();
    toast(`Saved. “${rules.name}” is now on the start screen.`);
  }

  /** @param {Checked} checked */
  async function forget({ rules: { name } }) {
    const warning = `“${name}” will leave this browser’s start screen.`;
    if (!(await confirmed("Delete these rules?", warning, "Delete"))) return;
    forgetRules(name);
    origin.forgotten();
    update();
    saving.focus();
  }

  const saving = tool("star", "Save", withRules(save));
  const deleting = tool("trash", "Delete", withRules(forget));
  const tools = [
    saving,
    tool("link", "Share", withRules(share)),
    tool("download", "Download", withRules(downloadToml)),
    tool(
      "print",
      "Print",
      withRules(({ rules }) => downloadSheet(rules)),
    ),
    tool("scan", "Simulate", () => goTo(lab)),
    deleting,
  ];
  const all = h(
    "fieldset",
    { class: "card stack", "aria-label": "Use these rules", tabindex: -1 },
    playButtons(() => tablesOf(editor.draft)),
    levelChoice(levels),
    h("div", { class: "keeping" }, tools),
  );

  function update() {
    all.disabled = editor.problems.length > 0;
    deleting.hidden = !isSaved(editor.sound?.rules.name ?? "");
  }

  editor.on("check", update);
  return all;
}

/**
 * Mark the clauses that are not among those shown now.
 * @param {HTMLElement} text
 * @param {HTMLElement} shown
 */
function marked(text, shown) {
  const known = [...shown.querySelectorAll("dd")].map((clause) => clause.textContent);
  for (const clause of known.length ? text.querySelectorAll("dd") : []) {
    set(clause, { "data-changed": !known.includes(clause.textContent) });
  }
  return text;
}

/** @param {Checked} checked */
async function share({ code }) {
  const draw = async () => [
    linkField("Link to these rules", await pageLink(`rules/share/${code}`)),
  ];
  const about =
    "The link holds the rules themselves. Whoever opens it gets a copy to play or change.";
  openDialog("Share these rules", h("p", {}, about), await reach(draw));
}

/** @param {Checked} checked */
function downloadToml({ stem, toml }) {
  download(`${stem}.toml`, new Blob([toml], { type: "application/toml" }));
}

/** @param {HTMLElement} element */
function goTo(element) {
  element.closest("details")?.setAttribute("open", "");
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: element.matches("h2, fieldset") ? "start" : "center" });
}
