/** Under the actions: what to do next, and the buttons that turn and fire. */

import { Button } from "../../../shell/controls.js";
import { h } from "../../../shell/preact.js";
import { t, tc } from "../../../shell/text.js";

/** @param {{orders: import("./orders.js").Orders, onTurn: () => void}} props */
export function Trigger({ orders: { aim, ready, prompt, commit }, onTurn }) {
  return h(
    "div",
    { class: "trigger", hidden: !prompt },
    h("p", { class: "prompt" }, prompt),
    aim.turnable &&
      h(Button, { icon: "turn", "aria-keyshortcuts": "T", onClick: onTurn }, tc("rotate", "Turn")),
    h(
      Button,
      {
        kind: "primary",
        "aria-keyshortcuts": "F",
        "aria-disabled": aim.lacking > 0 || !ready,
        // Not awaited: a later order may replace one that waits for the computer.
        onClick: () => void commit(),
      },
      aim.ability.kind === "scan" ? t("Scan") : t("Fire"),
    ),
  );
}
