/** The player's own marks on the enemy's waters. They stay in this browser. */

import { useStored } from "../../../shell/hooks.js";
import { announce } from "../../../shell/notices.js";
import { useState } from "../../../shell/preact.js";
import { t } from "../../../shell/text.js";

/** @typedef {Record<string, "maybe" | "water">} Marks */
/** @typedef {ReturnType<typeof usePencil>} Pencil */

/**
 * While it is `on`, picking a square marks it.
 * @param {import("../../../wire.js").BattleView} view
 */
export function usePencil({ id, seat }) {
  const [on, toggle] = useState(false);
  const [marks, keep] = useStored(`${id}.pencil.${seat ?? 0}`, /** @type {Marks} */ ({}));

  /**
   * A ring for a ship, then waves for water, then nothing.
   * @param {string} square
   */
  function mark(square) {
    const { [square]: was, ...others } = marks;
    if (was === "water") {
      keep(others);
      announce(t("{square}: rubbed out.", { square }));
    } else {
      keep({ ...others, [square]: was ? "water" : "maybe" });
      announce(was ? t("{square}: water.", { square }) : t("{square}: maybe a ship.", { square }));
    }
  }

  return { on, toggle, marks, mark };
}
