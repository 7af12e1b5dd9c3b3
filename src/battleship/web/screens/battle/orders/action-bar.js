/** One button for each thing that a turn can be, with its uses left and its cost. */

import { Button } from "../../../shell/controls.js";
import { h } from "../../../shell/preact.js";
import { named, t, tn } from "../../../shell/text.js";
import { emblem } from "../emblem.js";
import { actionKeys } from "./keys.js";
import { lostWithItsShip } from "./means.js";

/** @param {{orders: import("./orders.js").Orders, advised?: string}} props */
export function ActionBar({ orders: { abilities, own, aim, usable, choose }, advised }) {
  if (abilities.length === 1) return null;
  const keys = actionKeys(abilities);
  const buttons = abilities.map((ability, i) => {
    const { label, cost, needs } = ability;
    const lost = lostWithItsShip(ability, own);
    const count = lost ? null : own.uses[ability.name];
    const name = [
      label,
      lost && t("lost with your {ship}", { ship: named(`${needs}`) }),
      count !== null && t("{count} left", { count }),
      !lost && cost && tn("costs {count} point", "costs {count} points", cost),
    ];
    return h(
      Button,
      {
        class: "action",
        title: t("{help} Key: {key}", { help: ability.help, key: keys[i] }),
        "aria-keyshortcuts": keys[i],
        "aria-label": name.filter(Boolean).join(", "),
        "aria-pressed": ability.name === aim.ability.name,
        "aria-disabled": !usable(ability),
        "data-lost": lost || undefined,
        "data-advised": ability.name === advised || undefined,
        onClick: () => choose(ability),
      },
      emblem(ability),
      h("span", { class: "action-name" }, label),
      count !== null && h("span", { class: "uses", "aria-hidden": true }, count),
      cost > 0 && !lost && h("span", { class: "cost", "aria-hidden": true }, cost),
    );
  });
  return h("div", { class: "actions", role: "group", "aria-label": t("Actions") }, buttons);
}
