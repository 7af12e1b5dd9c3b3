/** The buttons and fields that every screen is made of. */

import { Icon } from "./icons.js";
import { h, useLayoutEffect, useRef } from "./preact.js";
import { tn } from "./text.js";

/** @typedef {import("./preact.js").Children} Children */
/** @typedef {import("./icons.js").IconName} IconName */
/**
 * @typedef {Omit<import("./preact.js").Props<"button">, "onClick" | "ref"> & {
 *   onClick?: () => unknown,
 *   element?: import("./preact.js").Props<"button">["ref"],
 * }} ButtonProps
 */

/**
 * A handler that is not run again while the promise that it gave is pending.
 * @param {(() => unknown) | undefined} work
 */
function useOneAtATime(work) {
  const busy = useRef(false);
  return async () => {
    if (busy.current) return;
    busy.current = true;
    try {
      await work?.();
    } finally {
      busy.current = false;
    }
  };
}

/**
 * `kind` adds to the usual look, as in "primary" or "quiet small"; `class` replaces it.
 * @param {ButtonProps & {kind?: string, icon?: IconName}} props
 */
export function Button({ kind = "", icon, onClick, element, children, ...rest }) {
  const usual = { class: `button ${kind}`.trim(), onClick: useOneAtATime(onClick), ref: element };
  const picture = icon && h(Icon, { name: icon });
  return h("button", { type: "button", ...usual, ...rest }, picture, children);
}

/**
 * A `tool` draws its label too, where there is room.
 * @param {ButtonProps & {icon: IconName, label: string, tool?: boolean}} props
 */
export function IconButton({ label, tool, ...rest }) {
  const named = { class: tool ? "icon-button tool" : "icon-button", "aria-label": label };
  return h(Button, { ...named, title: label, ...rest }, tool && h("span", null, label));
}

/** @param {Omit<import("./preact.js").Props<"form">, "onSubmit"> & {onSubmit: () => unknown}} props */
export function Form({ onSubmit, ...rest }) {
  const submit = useOneAtATime(onSubmit);
  return h("form", {
    ...rest,
    onSubmit(event) {
      event.preventDefault();
      submit();
    },
  });
}

/**
 * A control under its label.
 * @param {{label: Children, children?: Children}} props
 */
export function Field({ label, children }) {
  return h("label", { class: "field" }, h("span", null, label), children);
}

/**
 * A line of text. Past `limit` characters nothing is cut: it says so, and its form is not sent.
 * @param {Omit<import("./preact.js").Props<"input">, "value" | "onInput" | "ref"> & {
 *   value: string,
 *   onInput: (value: string) => void,
 *   limit?: number,
 *   element?: {current: HTMLInputElement | null},
 * }} props
 */
export function TextInput({ onInput, limit = Infinity, element, ...rest }) {
  const own = useRef(/** @type {HTMLInputElement | null} */ (null));
  const ref = element ?? own;
  const excess = [...rest.value.trim()].length - limit;
  const problem =
    excess > 0
      ? tn(
          "That is {count} character too long: the most is {limit}.",
          "That is {count} characters too long: the most is {limit}.",
          excess,
          { limit },
        )
      : "";
  useLayoutEffect(() => {
    ref.current?.setCustomValidity(problem);
    if (problem && document.activeElement === ref.current) ref.current?.reportValidity();
  }, [problem]);
  const props = { ref, "aria-invalid": excess > 0 || undefined, ...rest };
  return h("input", {
    .../** @type {import("./preact.js").Props<"input">} */ (props),
    onInput: (/** @type {Event} */ { target }) =>
      onInput(/** @type {HTMLInputElement} */ (target).value),
  });
}

/** @param {{label: Children, checked: boolean, onChange: (checked: boolean) => void}} props */
export function Check({ label, checked, onChange }) {
  const box = h("input", { type: "checkbox", checked, onChange: () => onChange(!checked) });
  return h("label", { class: "check" }, box, label);
}

/**
 * One of a few, as a row of radio buttons.
 * @param {object} props
 * @param {string} props.legend
 * @param {string} [props.name] tells it from another with the same legend
 * @param {[value: string, label: string][]} props.options
 * @param {string} props.value
 * @param {(value: string) => void} props.onChange
 */
export function Segmented({ legend, name = legend, options, value: chosen, onChange }) {
  const choices = options.map(([value, label]) => {
    const state = { name, checked: value === chosen, onChange: () => onChange(value) };
    return h("label", null, h("input", { type: "radio", ...state }), h("span", null, label));
  });
  return h("fieldset", { class: "segmented" }, h("legend", null, legend), h("div", null, choices));
}
