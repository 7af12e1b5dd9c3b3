/** How the two sides of a new game differ: a head start under even rules, or which side to take. */

import { api } from "../../shell/api.js";
import { Segmented } from "../../shell/controls.js";
import { useAnswer } from "../../shell/hooks.js";
import { h } from "../../shell/preact.js";
import { t, tc } from "../../shell/text.js";

/**
 * @typedef {object} Odds
 * @property {number} step of the head start; 0 for none
 * @property {string} helped `me` or `other`
 * @property {string} side `first` or `second`
 */
/** @typedef {import("../../wire.js").Tables | string} Rules a rule set's tables, or a preset's key */
/** @typedef {{odds: Odds, onChange: (odds: Odds) => void, sharing?: boolean}} Props */

/** @type {Odds} */
export const LEVEL_ODDS = { step: 0, helped: "me", side: "first" };

const STEPS = [1, 2, 3];

/**
 * What the server is told of a new game's rules.
 * @type {(rules: Rules, even: boolean, odds: Odds) => object}
 */
export function termsOf(rules, even, { step, helped, side }) {
  if (!even) return { rules, side };
  return step ? { rules, head_start: step, head_start_for: helped } : { rules };
}

/** @param {Props & {rules: Rules}} props `sharing` is for two players at one screen */
export function HeadStart({ rules, odds, onChange, sharing }) {
  const { step, helped } = odds;
  /** @type {{answer?: {head_starts: string[]}}} */
  const { answer } = useAnswer(step > 0 && (() => api("guide", { body: { rules } })), [
    JSON.stringify(rules),
  ]);
  /** @type {[string, string][]} */
  const steps = STEPS.map((number) => [`${number}`, t("Step {number}", { number })]);
  return h(
    "div",
    { class: "stack head-start" },
    h(Segmented, {
      legend: t("Head start"),
      options: [["0", tc("head start", "None")], ...steps],
      value: `${step}`,
      onChange: (value) => onChange({ ...odds, step: Number(value) }),
    }),
    step > 0 && [
      h("p", { class: "soft", role: "status" }, answer?.head_starts[step - 1]),
      h(Segmented, {
        legend: t("Who gets it"),
        options: [
          ["me", sharing ? t("Player 1") : t("Me")],
          ["other", sharing ? t("Player 2") : t("My opponent")],
        ],
        value: helped,
        onChange: (value) => onChange({ ...odds, helped: value }),
      }),
    ],
  );
}

/** @param {Props} props */
export function SideChoice({ odds, onChange, sharing }) {
  return h(Segmented, {
    legend: sharing ? t("Player 1 takes the side that moves") : t("Your side"),
    options: [
      ["first", tc("side", "First")],
      ["second", tc("side", "Second")],
    ],
    value: odds.side,
    onChange: (side) => onChange({ ...odds, side }),
  });
}
