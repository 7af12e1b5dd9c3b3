/** Telling the player things: aloud, in passing, or in a dialog. */

import { Refusal } from "./api.js";
import { button, fill, h } from "./dom.js";
import { iconButton } from "./icons.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const toasts = /** @type {HTMLElement} */ (document.getElementById("toasts"));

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
  region.append(h("p", {}, text));
  if (region.children.length > 6) region.firstElementChild?.remove();
}

/** Forget what was said, so that the next player cannot read it back. */
export function hush() {
  fill(announcer);
}

export function dropToast() {
  fill(toasts);
}

/**
 * Show something for long enough to read it.
 * @param {string} text
 * @param {{announced?: boolean}} [options] whether a screen reader has been told already
 */
export function toast(text, { announced = false } = {}) {
  const note = h("p", { "aria-hidden": announced ? "true" : null }, text);
  fill(inDialog(".toasts") ?? toasts, note);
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

/**
 * Open a modal dialog. It is removed when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onmousedown: (event) => event.target === dialog && close(),
    },
    h("div", { class: "dialog-head" }, h("h2", {}, title), iconButton("close", "Close", close)),
    h("div", { class: "dialog-body stack", tabindex: 0 }, ...content),
    h("div", { class: "unseen", "aria-live": "polite" }),
    h("div", { class: "toasts", role: "alert" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} deed the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, deed) {
  const buttons = [
    button("Cancel", () => dialog.close(), { autofocus: true }),
    button(deed, () => dialog.close("yes"), { class: "button danger" }),
  ];
  const dialog = openDialog(title, h("p", {}, text), h("div", { class: "row end" }, buttons));
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}
