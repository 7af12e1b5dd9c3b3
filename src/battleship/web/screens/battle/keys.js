/** Single-key shortcuts in battle. */

import { h } from "../../shell/dom.js";
import { openDialog } from "../../shell/notices.js";
import { settings } from "../../shell/settings.js";
import { capital } from "../../shell/words.js";
import { terms } from "../game/rules-text.js";

const FIXED = {
  F: "Fire, or scan, where you have aimed",
  T: "Turn a weapon",
  M: "Pencil a mark on the square",
  E: "Go to the enemy’s waters",
  Y: "Go to your waters",
  S: "Say how things stand",
  "/": "Type a move",
  "?": "Show these keys",
  ESCAPE: "Put the weapon away",
};

/** @typedef {keyof typeof FIXED} FixedKey */

/**
 * A key for each ability: the first letter of its name that is free, or failing that any.
 * @param {import("../game/types.js").Guide} guide
 */
export function actionKeys(guide) {
  const taken = new Set(Object.keys(FIXED));
  return guide.abilities.map(({ name }) => {
    const letters = `${name.toUpperCase()}1234567890ABCDGHIJKLNOPQ`.match(/[A-Z0-9]/g);
    const key = letters?.find((letter) => !taken.has(letter)) ?? "";
    taken.add(key);
    return key;
  });
}

/**
 * @param {import("../game/types.js").Guide} guide
 * @param {Record<FixedKey, () => unknown>} fixed
 * @param {(ability: import("../game/types.js").Ability) => void} choose
 * @param {AbortSignal} signal
 */
export function listenForKeys(guide, fixed, choose, signal) {
  const keys = actionKeys(guide);
  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const key = event.key?.toUpperCase();
    const typing = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    if (key !== "ESCAPE" && (typing || !settings().shortcuts)) return;
    if (keys.includes(key)) choose(guide.abilities[keys.indexOf(key)]);
    else if (key in FIXED) fixed[/** @type {FixedKey} */ (key)]();
    else return;
    event.preventDefault();
  }
  document.addEventListener("keydown", pressed, { signal });
}

/** @param {import("../game/types.js").Guide} guide */
export function openKeys(guide) {
  const keys = actionKeys(guide);
  const pairs = [
    ["Arrows", "Move about a board; also Home, End, Page Up and Page Down"],
    ["Enter", "Bomb the square; with any other action, aim, and again to confirm"],
    ...guide.abilities.map(({ name }, i) => [keys[i], capital(name)]),
    ...Object.entries(FIXED).map(([key, deed]) => [capital(key.toLowerCase()), deed]),
  ];
  openDialog("Keyboard shortcuts", terms(pairs.map(([key, deed]) => [h("kbd", {}, key), deed])));
}
