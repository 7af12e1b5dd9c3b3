/** The games behind the charts, as a table. */

import { h, useState } from "../../shell/preact.js";
import { percent, t, tn } from "../../shell/text.js";
import { heldSeat } from "../game/seats.js";
import { dateOf, rivalOf } from "./words.js";

/** @param {{results: import("../../wire.js").Result[]}} props */
export function GamesTable({ results }) {
  const [open, setOpen] = useState(false);
  const heads = [t("Date"), t("Opponent"), t("Result"), t("Turns"), t("Accuracy")];
  return h(
    "details",
    { class: "games card", onToggle: (event) => setOpen(event.currentTarget.open) },
    h("summary", null, tn("{count} game", "{count} games", results.length)),
    open &&
      h(
        "table",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            heads.map((head) => h("th", { scope: "col" }, head)),
          ),
        ),
        h("tbody", null, results.map(row).reverse()),
      ),
  );
}

/** @param {import("../../wire.js").Result} result */
function row({ game, at, level, won, turns, accuracy }) {
  const outcome = won === null ? t("Drawn") : won ? t("Won") : t("Lost");
  const cells = [
    heldSeat(game) ? h("a", { href: `#/game/${game}` }, dateOf(at)) : dateOf(at),
    rivalOf(level),
    outcome,
    turns,
    accuracy == null ? "–" : percent(accuracy),
  ];
  return h(
    "tr",
    null,
    cells.map((cell) => h("td", null, cell)),
  );
}
