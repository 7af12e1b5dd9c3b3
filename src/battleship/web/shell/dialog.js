/** Modal dialogs, and the question that comes before anything is replaced or dropped. */

import { Button, IconButton } from "./controls.js";
import { h, render, useLayoutEffect, useRef } from "./preact.js";
import { handFocus } from "./presses.js";
import { t } from "./text.js";

/** @typedef {import("./preact.js").Children} Children */

/**
 * Open for as long as it is rendered.
 * @param {{title: string, onClose: () => void, children?: Children}} props
 */
export function Dialog({ title, onClose, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const close = () => ref.current?.close();
  useLayoutEffect(() => {
    ref.current?.showModal();
    handFocus(/** @type {HTMLElement} */ (document.activeElement));
    // Closing, unlike removal, gives the focus back to where it was.
    return close;
  }, []);
  return h(
    "dialog",
    {
      ref,
      "aria-label": title,
      onClose: () => ref.current && onClose(),
      onMouseDown: (event) => event.target === ref.current && close(),
    },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", null, title),
      h(IconButton, { icon: "close", label: t("Close"), onClick: close }),
    ),
    h("div", { class: "dialog-body stack", tabIndex: 0 }, children),
    h("div", { class: "unseen", "aria-live": "polite" }),
    h("div", { class: "toasts", role: "alert" }),
  );
}

/**
 * Open a dialog from a handler. It gives what `close` was given, or undefined if it is dismissed.
 * @template [Answer=void]
 * @param {string} title
 * @param {(close: (answer?: Answer) => void) => Children} content
 * @returns {Promise<Answer | undefined>}
 */
export function openDialog(title, content) {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const close = (/** @type {Answer | undefined} */ answer = undefined) => {
      render(null, holder);
      holder.remove();
      resolve(answer);
    };
    render(h(Dialog, { title, onClose: close }, content(close)), holder);
  });
}

/**
 * Ask which of some deeds to do. It gives the deed's key, or undefined for Cancel.
 * @template {string} Key
 * @param {string} title
 * @param {string} text
 * @param {[key: Key, label: string, kind?: string][]} deeds
 * @returns {Promise<Key | undefined>}
 */
export function askWhich(title, text, deeds) {
  return openDialog(title, (/** @type {(answer?: Key) => void} */ close) => [
    h("p", null, text),
    h(
      "div",
      { class: "row end" },
      h(Button, { autofocus: true, onClick: close }, t("Cancel")),
      deeds.map(([key, label, kind]) => h(Button, { kind, onClick: () => close(key) }, label)),
    ),
  ]);
}

/**
 * Ask before something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} deed the label of the button that goes ahead
 */
export async function confirmed(title, text, deed) {
  return Boolean(await askWhich(title, text, [["yes", deed, "danger"]]));
}
