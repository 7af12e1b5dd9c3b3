/** What a daily challenge has in a battle, in place of the player's own waters and a rematch. */

import { loadStyles } from "../../shell/files.js";
import { h } from "../../shell/preact.js";
import { tn } from "../../shell/text.js";
import { Par } from "./score.js";

export { Score } from "./score.js";

export const styles = () => loadStyles(import.meta.url, "daily.css");

/** @param {{view: import("../../wire.js").BattleView}} props */
export function Count({ view: { day, over, number } }) {
  if (over || !day) return null;
  return h(
    "p",
    { class: "daily-count" },
    h("b", null, tn("{count} turn taken", "{count} turns taken", number)),
    h("span", { class: "soft" }, h(Par, { day })),
  );
}
