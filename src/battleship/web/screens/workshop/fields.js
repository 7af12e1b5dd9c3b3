/** Controls that write straight into a draft. Each then fires `input`, which the form hears. */

import { button, h, segmented, set } from "../../shell/dom.js";
import { icon, iconButton } from "../../shell/icons.js";
import { withProblem } from "./problems.js";

/** @typedef {import("../../shell/dom.js").Child} Child */
/** @typedef {[owner: Record<string, any>, property: string]} Place */

/**
 * Say that a part of the form has changed the draft.
 * @param {Element} element
 */
export function touched(element) {
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export function section(title, ...content) {
  const props = { class: "card stack", "aria-label": title };
  return h("section", props, h("h2", {}, title), ...content);
}

/**
 * Show an element only while something holds of the draft.
 * @param {HTMLElement} scope whose changes can alter that
 * @param {HTMLElement} element
 * @param {() => boolean} holds
 */
export function showWhile(scope, element, holds) {
  const update = () => set(element, { hidden: !holds() });
  scope.addEventListener("input", update);
  update();
}

/**
 * @param {string} label
 * @param {string} key
 * @param {Place} place
 * @param {import("../../shell/dom.js").Props} props
 */
export function textField(label, key, [owner, property], props) {
  const input = h("input", { autocomplete: "off", ...props });
  input.value = owner[property];
  input.addEventListener("input", () => {
    owner[property] = input.value;
  });
  return labelled(label, key, input, input);
}

/**
 * A whole number, with buttons for fingers; a keyboard has the arrow keys.
 * @param {string} label
 * @param {string} key
 * @param {Place} place
 * @param {[least: number, most: number]} range
 */
export function numberField(label, key, [owner, property], [min, max]) {
  const input = h("input", { type: "number", inputmode: "numeric", min, max });
  input.value = typeof owner[property] === "number" ? String(owner[property]) : "";
  input.addEventListener("input", () => {
    owner[property] = input.value && Number(input.value);
  });
  /** @type {(name: "minus" | "plus", word: string, step: number) => HTMLElement} */
  const stepper = (name, word, step) => {
    const press = () => {
      input.value = String(Math.max(min, Math.min(max, Math.round(Number(input.value)) + step)));
      touched(input);
    };
    return iconButton(name, word, press, { tabindex: -1 });
  };
  const parts = [stepper("minus", "Less", -1), input, stepper("plus", "More", 1)];
  return labelled(label, key, input, h("div", { class: "stepper" }, parts));
}

/**
 * A number of uses, or no limit.
 * @param {string} key
 * @param {{uses: import("./types.js").Typed}} owner
 */
export function usesField(key, owner) {
  const unlimited = owner.uses === "unlimited";
  const state = { unlimited, count: unlimited ? 3 : owner.uses };
  const count = h("fieldset", {}, numberField("Uses a game", key, [state, "count"], [1, 2000]));
  count.disabled = unlimited;
  const oninput = () => {
    count.disabled = state.unlimited;
    owner.uses = state.unlimited ? "unlimited" : state.count;
  };
  return h("div", { class: "uses", oninput }, count, tick("Unlimited", "", [state, "unlimited"]));
}

/**
 * @param {string} label
 * @param {string} key
 * @param {Place} place
 * @param {string} [hint]
 */
export function tick(label, key, [owner, property], hint) {
  const box = h("input", { type: "checkbox", checked: owner[property] });
  box.addEventListener("input", () => {
    owner[property] = box.checked;
  });
  const words = h("span", {}, label, hint && h("span", { class: "soft" }, ` ${hint}`));
  return withProblem(key, label, box, h("label", { class: "check" }, box, words));
}

/**
 * One of a few, with what the chosen one means beneath.
 * @param {string} legend
 * @param {Place} place
 * @param {[value: string, label: string, meaning: string][]} options
 */
export function choice(legend, [owner, property], options) {
  const meaningOf = () => options.find(([value]) => value === owner[property])?.[2] ?? "";
  const meaning = h("p", { class: "soft" }, meaningOf());
  /** @type {[string, string][]} */
  const labels = options.map(([value, label]) => [value, label]);
  const radios = segmented(legend, labels, owner[property], (value) => {
    owner[property] = value;
    meaning.textContent = meaningOf();
    touched(radios);
  });
  return h("div", { class: "explained" }, radios, meaning);
}

/**
 * @param {string} label
 * @param {Place} place
 * @param {[value: string, label: string][]} options
 */
export function menu(label, [owner, property], options) {
  const items = options.map(([value, words]) => h("option", { value }, words));
  const select = h("select", {}, items);
  select.value = owner[property];
  select.addEventListener("input", () => {
    owner[property] = select.value;
  });
  return labelled(label, "", select, select);
}

/** @type {(name: import("../../shell/icons.js").IconName, label: string, act: () => unknown) => HTMLButtonElement} */
export function tool(name, label, act) {
  return button([icon(name), label], act);
}

let fields = 0;

/** @type {(label: string, key: string, control: HTMLElement, shown: HTMLElement) => HTMLElement} */
function labelled(label, key, control, shown) {
  control.id = `field-${++fields}`;
  return withProblem(key, label, control, h("label", { for: control.id }, label), shown);
}
