/** House rules saved in this browser, which the start screen offers beside the presets. */

import { recall, remember } from "../../shell/storage.js";

/** @typedef {{name: string, description?: string} & Record<string, unknown>} Tables */

/** @returns {Tables[]} */
export function savedRules() {
  return recall("house-rules", []);
}

/**
 * Save a rule set in place of any of the same name, and make it the start screen's choice.
 * @param {Tables} tables
 */
export function saveRules(tables) {
  forgetRules(tables.name);
  remember("house-rules", [...savedRules(), tables]);
  remember("rules", choiceKey(tables));
}

/** @param {string} name */
export function forgetRules(name) {
  const others = savedRules().filter((tables) => tables.name !== name);
  remember("house-rules", others);
}

/**
 * What tells it from a preset, whose keys have no colon.
 * @param {Tables} tables
 */
export const choiceKey = (tables) => `house:${tables.name}`;
