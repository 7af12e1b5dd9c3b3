/** The daily challenge: today's rules, the streak, and the way in. */

import { api, persist } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { loadStyles } from "../../shell/files.js";
import { attempt } from "../../shell/notices.js";
import { h } from "../../shell/preact.js";
import { go, setTitle } from "../../shell/router.js";
import { ofRules, t, tn } from "../../shell/text.js";
import { RulesText } from "../game/rules-text.js";
import { heldSeat, holdSeat } from "../game/seats.js";
import { sync, syncIfAny } from "../record/profile.js";
import { Par, Score } from "./score.js";

/** By this device's clock, as in `2027-01-31`. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ signal }) {
  const day = today();
  const [token] = await Promise.all([syncIfAny(), loadStyles(import.meta.url, "daily.css")]);
  /** @type {import("../../wire.js").Challenge} */
  const { guide, game, result, streak } = await api(`daily/${day}`, { token });
  setTitle(t("Daily challenge"));

  async function play() {
    // A page left open overnight is showing yesterday's.
    if (!game && day !== today()) return location.reload();
    const request = { body: {}, token: token ?? (await sync()) };
    const made = await persist(() => api(`daily/${day}`, request), { signal });
    go(`game/${holdSeat(made.id, { token: made.token })}`);
  }

  const explain = () => openDialog(ofRules(guide.name), () => h(RulesText, { guide }));
  const date = new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "full",
  });
  const invitation = [
    h("p", null, guide.description),
    h(
      "p",
      null,
      t("Everyone hunts the same fleet today, and nobody fires back. You have one try."),
    ),
    h("p", { class: "figures" }, h(Par, { day })),
    streak > 0 && h("p", null, tn("Streak: {count} day", "Streak: {count} days", streak)),
    h(
      "div",
      { class: "row" },
      h(Button, { kind: "primary", onClick: () => attempt(play) }, game ? t("Go on") : t("Begin")),
      h(Button, { onClick: explain }, t("How to play")),
    ),
  ];
  const look = result && heldSeat(result.game) && `#/game/${result.game}`;
  return h(
    "div",
    { class: "page narrow card stack daily" },
    h("p", { class: "eyebrow" }, date),
    h("h1", null, t("Daily challenge: {rules}", { rules: ofRules(guide.name) })),
    result
      ? h(Score, { day }, look && h("a", { class: "button", href: look }, t("See the chart")))
      : invitation,
  );
}
