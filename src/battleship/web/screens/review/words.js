/** The review's figures and grades, in words. */

import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";

/** @type {Record<import("./types.js").Grade, [word: string, sign: string]>} the signs are chess's */
export const GRADES = {
  best: ["Best", "!"],
  good: ["Good", ""],
  inaccurate: ["Inaccurate", "?!"],
  mistake: ["Mistake", "?"],
  blunder: ["Blunder", "??"],
};

/** @param {import("./types.js").Grade} grade */
export function gradeSign(grade) {
  const props = { class: "grade", "data-grade": grade, "aria-hidden": true };
  return h("span", props, GRADES[grade][1] || icon("check"));
}

/**
 * A number of turns without its sign, as finely as it can be trusted.
 * @param {number} amount
 */
export function turns(amount) {
  const figure = Math.abs(amount).toFixed(Math.abs(amount) < 10 ? 1 : 0);
  return `${figure} turns`;
}

/** @param {number} amount */
export function signedTurns(amount) {
  const sign = amount > 0 ? "+" : "−";
  return (Math.abs(amount) < 0.05 ? "" : sign) + turns(amount);
}

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {string} name */
export const possessive = (name) => (name === "You" ? "Your" : `${name}’s`);

/**
 * A player's name after the line that stands for them in the chart.
 * @type {(players: string[], player: number) => HTMLElement}
 */
export const nameTag = (players, player) =>
  h("span", { class: "player", "data-player": player }, players[player]);
