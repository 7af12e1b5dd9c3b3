/** The review's figures and grades, in words. */

import { Icon } from "../../shell/icons.js";
import { h } from "../../shell/preact.js";
import { number, t, tc, tn } from "../../shell/text.js";

/** The signs are chess's. */
const SIGNS = { best: "!", good: "", inaccurate: "?!", mistake: "?", blunder: "??" };

export const gradeNames = () => ({
  best: tc("grade", "Best"),
  good: tc("grade", "Good"),
  inaccurate: tc("grade", "Inaccurate"),
  mistake: tc("grade", "Mistake"),
  blunder: tc("grade", "Blunder"),
});

/** @param {{grade: import("../../wire.js").Grade}} props */
export function GradeSign({ grade }) {
  const props = { class: "grade", "data-grade": grade, "aria-hidden": true };
  return h("span", props, SIGNS[grade] || h(Icon, { name: "check" }));
}

/**
 * A number of turns without its sign, as finely as it can be trusted.
 * @type {(amount: number, sign?: string) => string}
 */
export function turns(amount, sign = "") {
  const size = Math.abs(amount);
  // Translators: {figure} has one decimal place, as in 2.5.
  if (size < 10) return t("{figure} turns", { figure: sign + number(size, 1) });
  return tn("{figure} turn", "{figure} turns", Math.round(size), { figure: sign + number(size) });
}

/** @param {number} amount */
export function signedTurns(amount) {
  const sign = amount > 0 ? "+" : "−";
  return turns(amount, Math.abs(amount) < 0.05 ? "" : sign);
}

/**
 * A player's name after the line that stands for them in the chart.
 * @param {{players: string[], player: number}} props
 */
export const NameTag = ({ players, player }) =>
  h("span", { class: "player", "data-player": player }, players[player]);
