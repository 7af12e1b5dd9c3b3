/** Telling the player things: aloud, or in passing. */

import { Refusal } from "./api.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const toasts = /** @type {HTMLElement} */ (document.getElementById("toasts"));

const paragraph = (/** @type {string} */ textContent) =>
  Object.assign(document.createElement("p"), { textContent });

/**
 * A modal dialog covers the page and silences it, so it has live regions of its own.
 * @param {string} selector
 */
const inDialog = (selector) => [...document.querySelectorAll(`dialog[open] > ${selector}`)].pop();

/**
 * Say something to a screen reader, after whatever it is saying.
 * @param {string} text
 */
export function announce(text) {
  const region = inDialog("[aria-live]") ?? announcer;
  region.append(paragraph(text));
  if (region.children.length > 6) region.firstElementChild?.remove();
}

/** Forget what was said, so that the next player cannot read it back. */
export function hush() {
  announcer.replaceChildren();
}

export function dropToast() {
  toasts.replaceChildren();
}

/**
 * Show something for long enough to read it.
 * @param {string} text
 * @param {{announced?: boolean}} [options] whether a screen reader has been told already
 */
export function toast(text, { announced = false } = {}) {
  const note = paragraph(text);
  if (announced) note.setAttribute("aria-hidden", "true");
  (inDialog(".toasts") ?? toasts).replaceChildren(note);
  setTimeout(() => note.remove(), 3000 + 50 * text.length);
}

/**
 * Do some work; if the server refuses it, show why and give undefined.
 * @template T
 * @param {() => Promise<T>} work
 */
export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
    return undefined;
  }
}
