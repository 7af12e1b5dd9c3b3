/** Problems, shown beside the fields that they are about. */

import { h, set } from "../../shell/dom.js";

/** @typedef {{key: string, label: string, control: HTMLElement, note: HTMLElement}} Slot */
/** @typedef {{text: string, control?: HTMLElement}} Shown */

/** The server speaks of a file's keys; here they have labels. */
export const LIMIT_LABELS = {
  min_ships: "Fewest ships",
  max_ships: "Most ships",
  min_length: "Shortest ship",
  max_length: "Longest ship",
  min_squares: "Fewest squares",
  max_squares: "Most squares",
};

/** @type {WeakMap<Element, Slot>} */
const slots = new WeakMap();
let notes = 0;

/**
 * Some content, followed by a place for the problems of `key`.
 * @param {string} key
 * @param {string} label
 * @param {HTMLElement} control what takes the focus to mend them
 * @param {import("../../shell/dom.js").Child[]} content
 */
export function withProblem(key, label, control, ...content) {
  const note = h("p", { class: "problem", id: `problem-${++notes}`, hidden: true });
  slots.set(note, { key, label, control, note });
  return h("div", { class: "setting" }, ...content, key && note);
}

/**
 * @param {HTMLElement} form
 * @param {import("./types.js").Problem[]} problems
 * @returns {Shown[]} each in words that stand alone, with its field if it has one
 */
export function showProblems(form, problems) {
  const all = [...form.querySelectorAll(".problem")].flatMap((note) => slots.get(note) ?? []);
  const placed = problems.map(({ key, reason }) => ({
    slot: all.find((slot) => slot.key === key),
    reason: reworded(reason),
  }));
  for (const slot of all) {
    const { control, note } = slot;
    const reasons = placed.filter((each) => each.slot === slot).map(({ reason }) => reason);
    const wrong = reasons.length > 0;
    set(note, { hidden: !wrong }).textContent = reasons.join(" ");
    set(control, { "aria-invalid": wrong || null, "aria-describedby": wrong ? note.id : null });
    if (wrong) note.closest("details")?.setAttribute("open", "");
  }
  return placed.map(({ slot, reason }) => ({
    text: slot
      ? `${slot.note.closest("details")?.querySelector("strong")?.textContent ?? slot.label}: ${reason}`
      : reason,
    control: slot?.control,
  }));
}

/** @param {string} reason */
function reworded(reason) {
  return Object.entries(LIMIT_LABELS)
    .reduce((text, [key, label]) => text.replace(key, `“${label}”`), reason)
    .replace(" with uses = 0", "")
    .replace(/from 0 to (\d+), or "unlimited"/, "from 1 to $1");
}
