/** One button for each thing that a turn can be, with its uses left. */

import { Button } from "../../../shell/controls.js";
import { h } from "../../../shell/preact.js";
import { t } from "../../../shell/text.js";
import { emblem } from "../emblem.js";
import { actionKeys } from "./keys.js";

/** @param {{orders: import("./orders.js").Orders}} props */
export function ActionBar({ orders: { abilities, own, aim, choose } }) {
  if (abilities.length === 1) return null;
  const keys = actionKeys(abilities);
  const buttons = abilities.map((ability, i) => {
    const [label, count] = [ability.label, own.uses[ability.name]];
    return h(
      Button,
      {
        class: "action",
        title: t("{help} Key: {key}", { help: ability.help, key: keys[i] }),
        "aria-keyshortcuts": keys[i],
        "aria-label": count === null ? label : t("{label}, {count} left", { label, count }),
        "aria-pressed": ability.name === aim.ability.name,
        "aria-disabled": count === 0,
        onClick: () => choose(ability),
      },
      emblem(ability),
      h("span", { class: "action-name" }, label),
      count !== null && h("span", { class: "uses", "aria-hidden": true }, count),
    );
  });
  return h("div", { class: "actions", role: "group", "aria-label": t("Actions") }, buttons);
}
