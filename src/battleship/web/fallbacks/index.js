/** What the page needs and browsers before Safari 16 may lack. No newer one loads this folder. */

import { loadStyles } from "../shell/files.js";
import { supplyDialogs } from "./dialog.js";
import { measureBoards, measureScreen } from "./sizes.js";

/** @type {(owner: object, name: string, value: unknown) => void} */
function supply(owner, name, value) {
  if (!(name in owner))
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/**
 * @this {ArrayLike<unknown>}
 * @param {number} index
 */
function at(index) {
  return this[index < 0 ? this.length + index : index];
}

supply(Array.prototype, "at", at);
supply(String.prototype, "at", at);
supply(Object, "hasOwn", (/** @type {object} */ owner, /** @type {string} */ key) =>
  Boolean(Object.getOwnPropertyDescriptor(owner, key)),
);
loadStyles(import.meta.url, "fallbacks.css");
if (!("showModal" in document.createElement("dialog"))) supplyDialogs();
if (!CSS.supports("height: 1dvh")) measureScreen();
if (!CSS.supports("width: 1cqw")) measureBoards();
