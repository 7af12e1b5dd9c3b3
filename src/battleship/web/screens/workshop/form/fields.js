/** The form's controls. Each edits one place in the draft, and shows that place's problems. */

import { clamp } from "../../../board/squares.js";
import { Check, IconButton, Segmented } from "../../../shell/controls.js";
import { h, useRef } from "../../../shell/preact.js";
import { inTurn, t, tc } from "../../../shell/text.js";

/** @typedef {import("../../../shell/preact.js").Children} Children */
/** @typedef {import("../draft/types.js").Typed} Typed */
/**
 * @template T
 * @typedef {import("../draft/place.js").Place<T>} Place
 */

/** @param {Place<any>} place */
const controlOf = ({ key, problems, warnings }) => ({
  id: `field-${key}`,
  "aria-invalid": problems.length > 0 || undefined,
  "aria-describedby": problems.length + warnings.length ? `problem-${key}` : undefined,
});

/** The control of the place with this key, if the form shows it. */
export const fieldAt = (/** @type {string} */ key) => document.getElementById(`field-${key}`);

/**
 * A topic's name, with whose it is if the sides differ in it.
 * @type {(topic: string, player?: number) => string}
 */
export function whose(topic, player) {
  if (player === undefined) return topic;
  return player ? t("Second player: {topic}", { topic }) : t("First player: {topic}", { topic });
}

/** @param {{title: string, player?: number, children?: Children}} props */
export function Card({ title: topic, player, children }) {
  const title = whose(topic, player);
  return h("section", { class: "card stack", "aria-label": title }, h("h2", null, title), children);
}

/**
 * A control over its problems.
 * @param {{place: Place<any>, label: string, children?: Children}} props
 */
function Setting({ place, label, children }) {
  const reasons = inTurn([...place.problems, ...place.warnings].map(({ reason }) => reason));
  const note = { id: `problem-${place.key}`, class: place.problems.length ? "problem" : "caution" };
  const shown = reasons && h("p", note, reasons);
  return h("div", { class: "setting", "data-label": label }, children, shown);
}

/** @param {{place: Place<any>, label: string, children?: Children}} props */
function Labelled({ place, label, children }) {
  return h(Setting, { place, label }, h("label", { for: controlOf(place).id }, label), children);
}

/**
 * Several controls that make one value, and share its problems.
 * @param {{place: Place<any>, label: string, class?: string, children?: Children}} props
 */
export function Group({ place, label, ...rest }) {
  const group = { ...controlOf(place), "aria-label": label, tabIndex: -1, ...rest };
  return h(Setting, { place, label }, h("div", { role: "group", ...group }));
}

/**
 * @param {object} props
 * @param {Place<string>} props.place
 * @param {string} props.label
 * @param {"none"} [props.autocapitalize]
 * @param {(value: string) => string} [props.shown] words a value that was not typed here
 */
export function TextField({ place, label, autocapitalize, shown = String }) {
  const typed = useRef("");
  const input = h("input", {
    ...controlOf(place),
    autocomplete: "off",
    autocapitalize,
    value: place.value === typed.current ? place.value : shown(place.value),
    onInput({ currentTarget: { value } }) {
      typed.current = value;
      place.adjust(value);
    },
  });
  return h(Labelled, { place, label }, input);
}

/**
 * A whole number, with buttons for fingers; a keyboard has the arrow keys.
 * @param {{place: Place<any>, label: string, range: number[], value?: Typed}} props
 *   a place with nothing in it shows the least of the range
 */
export function NumberField({ place, label, range: [min, max], value = place.value ?? min }) {
  const input = h("input", {
    ...controlOf(place),
    type: "number",
    inputMode: "numeric",
    min,
    max,
    value: String(value),
    onInput: ({ currentTarget: { value: typed } }) =>
      place.adjust(String(Number(typed)) === typed ? Number(typed) : typed),
  });
  /** @type {(icon: "minus" | "plus", word: string, step: number) => Children} */
  const stepper = (icon, word, step) => {
    const onClick = () => place.adjust(clamp(Math.round(Number(value)) + step, min, max));
    return h(IconButton, { icon, label: word, tabIndex: -1, onClick });
  };
  const parts = [
    stepper("minus", tc("amount", "Less"), -1),
    input,
    stepper("plus", tc("amount", "More"), 1),
  ];
  return h(Labelled, { place, label }, h("div", { class: "stepper" }, parts));
}

/**
 * The latest of the values that were given, so that a switch can bring it back.
 * @type {<T>(value: T | undefined, first: T) => T}
 */
export function useLatest(value, first) {
  const latest = useRef(first);
  latest.current = value ?? latest.current;
  return latest.current;
}

/**
 * A number, or no limit.
 * @param {{place: Place<any>, label: string, most: number, usual: number}} props
 */
export function LimitField({ place, label, most, usual }) {
  const unlimited = (place.value ?? "unlimited") === "unlimited";
  const value = useLatest(unlimited ? undefined : place.value, usual);
  const count = h(NumberField, { place, label, range: [1, most], value });
  const onChange = () => place.set(unlimited ? value : "unlimited");
  return h(
    "div",
    { class: "uses" },
    h("fieldset", { disabled: unlimited }, count),
    h(Check, { label: t("Unlimited"), checked: unlimited, onChange }),
  );
}

/** @param {{place: Place<boolean> | Place<boolean | undefined>, label: string, hint?: string}} props */
export function Tick({ place, label, hint }) {
  const onChange = () => place.set(!place.value);
  const box = h("input", {
    ...controlOf(place),
    type: "checkbox",
    checked: Boolean(place.value),
    onChange,
  });
  const words = h("span", null, label, hint && h("span", { class: "soft" }, " ", hint));
  return h(Setting, { place, label }, h("label", { class: "check" }, box, words));
}

/**
 * One of a few, with what the chosen one means beneath.
 * @param {{place: Place<any>, label: string, options: [value: string, label: string, meaning: string][]}} props
 */
export function Choice({ place, label, options }) {
  const radios = h(Segmented, {
    legend: label,
    name: place.key,
    options: options.map(([value, words]) => /** @type {[string, string]} */ ([value, words])),
    value: place.value,
    onChange: (value) => place.set(value),
  });
  const meaning = options.find(([value]) => value === place.value)?.[2];
  const control = { ...controlOf(place), class: "explained", tabIndex: -1 };
  const body = h("div", control, radios, h("p", { class: "soft" }, meaning));
  return h(Setting, { place, label }, body);
}

/**
 * @param {{value: string, options: string[][], onChange: (value: string) => void, id?: string}} props
 */
export function Select({ options, onChange, ...rest }) {
  const items = options.map(([value, words]) => h("option", { value }, words));
  return h("select", { ...rest, onInput: (event) => onChange(event.currentTarget.value) }, items);
}

/**
 * @param {{place: Place<any>, label: string, options: string[][], value?: string, onChange?: (value: string) => void}} props
 */
export function Menu({ place, label, ...rest }) {
  const usual = { value: place.value, onChange: (/** @type {string} */ value) => place.set(value) };
  return h(Labelled, { place, label }, h(Select, { ...controlOf(place), ...usual, ...rest }));
}

/**
 * Bring something into sight, and give it the focus.
 * @param {HTMLElement | null} element
 */
export function goTo(element) {
  element?.closest("details")?.setAttribute("open", "");
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: element.matches("h2, fieldset") ? "start" : "center" });
}
