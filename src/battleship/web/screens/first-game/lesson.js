/** The card that leads a player through the first game, on the battle's own screen. */

import { Button } from "../../shell/controls.js";
import { loadStyles } from "../../shell/files.js";
import { h } from "../../shell/preact.js";
import { go } from "../../shell/router.js";
import { t } from "../../shell/text.js";
import { dropSeat } from "../game/seats.js";
import { nextStep, outcome, untried } from "./steps.js";

/** @typedef {import("../../wire.js").BattleView} View */

export const styled = loadStyles(import.meta.url, "lesson.css");

/**
 * @param {View} view
 * @param {string} chosen the action in the player's hand
 * @returns {Partial<import("./steps.js").Step> & {card: import("../../shell/preact.js").Children}}
 */
export function lesson(view, chosen) {
  if (view.over) return { card: h(Summary, { view }) };
  const step = nextStep(view, chosen);
  // A ring invites a tap, which must not spend the turn on the wrong action.
  const squares = step.action === chosen ? step.squares : [];
  return { ...step, squares, card: h(Card, { view, text: step.text }) };
}

/** @param {{view: View, text: string}} props */
function Card({ view, text }) {
  const total = view.guide.abilities.length;
  const step = Math.min(total, total - untried(view).length + 1);
  function skip() {
    dropSeat(view.id);
    go("", { replace: true });
  }
  return h(
    "aside",
    { class: "notice lesson", "aria-label": t("First game") },
    h("p", { class: "eyebrow" }, t("First game · {step} of {total}", { step, total })),
    h(Button, { kind: "small quiet", onClick: skip }, t("Skip")),
    h("p", { role: "status" }, h("strong", null, outcome(view)), " ", text),
  );
}

/** @param {{view: View}} props */
function Summary({ view }) {
  const missed = untried(view).map(({ label, help }) =>
    h("li", null, t("{name}: {help}", { name: label, help })),
  );
  const ahead = t(
    "In a real game you design and hide a navy of your own, and no smoke gives the enemy away.",
  );
  return h(
    "aside",
    { class: "notice lesson", "aria-label": t("First game") },
    h("p", null, !missed.length && h("strong", null, t("That is all of Tactical.")), " ", ahead),
    missed.length > 0 && [h("p", { class: "eyebrow" }, t("Still to try")), h("ul", null, missed)],
  );
}
