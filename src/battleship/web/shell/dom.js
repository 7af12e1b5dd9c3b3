/** Building elements. Strings only ever become text nodes, so what people type stays text. */

import { render } from "./preact.js";

/** @typedef {Node | import("./preact.js").VNode | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/**
 * An HTML element. `onclick` and the like are listeners, `--name` is a CSS variable, and the rest
 * are attributes, of which false, null and undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return fill(set(document.createElement(tag), props), ...children);
}

/**
 * An SVG element, as `h`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function s(tag, props = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), props), ...children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 */
export function set(element, props) {
  for (const [name, value] of Object.entries(props)) {
    const spelt = name.startsWith("aria-") && typeof value === "boolean";
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (spelt) element.setAttribute(name, String(value));
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replace an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const kept = children.flat(2).filter((child) => child || child === 0);
  element.replaceChildren(...kept.map((child) => nodeOf(child)));
  return element;
}

/** @param {Leaf} child */
function nodeOf(child) {
  if (child instanceof Node || typeof child !== "object")
    return child instanceof Node ? child : String(child);
  const holder = typeof child?.type === "string" ? s("g") : h("div");
  render(child, holder);
  return /** @type {Node} */ (holder.firstChild);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * As `fill`, but only when `state` differs from last time, so that focus and selection survive.
 * @param {Element} element
 * @param {unknown} state
 * @param {() => Child} build
 */
export function refill(element, state, build) {
  const key = JSON.stringify(state ?? null);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, build());
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props} [props]
 */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", class: "button", onclick, ...props }, label);
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * One of a few, as a row of radio buttons.
 * @param {string} legend
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function segmented(legend, options, chosen, choose) {
  const choices = options.map(([value, label]) => {
    const onchange = () => choose(value);
    const radio = h("input", { type: "radio", name: legend, checked: value === chosen, onchange });
    return h("label", {}, radio, h("span", {}, label));
  });
  return h("fieldset", { class: "segmented" }, h("legend", {}, legend), h("div", {}, choices));
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Add a stylesheet once, and wait for it.
 * @param {URL} url
 */
export function useStyles({ href }) {
  const loading =
    sheets.get(href) ??
    new Promise((done) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
  sheets.set(href, loading);
  return loading;
}

/**
 * Hand the user a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(title: string, text: string, ...buttons: Child[]) => HTMLElement} */
export function message(title, text, ...buttons) {
  const home = h("a", { class: "button", href: "#/" }, "Back to the start");
  const row = h("div", { class: "row" }, ...buttons, home);
  return h("div", { class: "page narrow card stack" }, h("h1", {}, title), h("p", {}, text), row);
}
