/** The player's preferences. Each change is a `settings` event on the window. */

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  theme: "auto",
  /** Empty follows the browser. */
  language: "",
  ownLetters: false,
  sound: true,
  notify: false,
  crossOut: true,
  dimAreas: false,
  shortcuts: true,
  tips: true,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
export function settings() {
  return { ...DEFAULTS, ...recall("settings", {}) };
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  remember("settings", { ...settings(), ...change });
  dispatchEvent(new CustomEvent("settings", { detail: settings() }));
}
