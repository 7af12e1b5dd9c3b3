/** Against the computer, on request: where ships probably are, and a hint with its reason. */

import { Button, IconButton } from "../../../shell/controls.js";
import { useAnswer } from "../../../shell/hooks.js";
import { toast } from "../../../shell/notices.js";
import { h, useLayoutEffect, useRef, useState } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { asLabel, t } from "../../../shell/text.js";

/**
 * @typedef {object} Advice
 * @property {Record<string, number>} heat
 * @property {{action: string, name: string, label: string, squares: string[], reason: string}[]} hints
 */

/** @param {import("../../game/session.js").BattleSession} session */
export function useCoach(session) {
  const { opponent, you, over, turn, number, reports } = session.view;
  const offered = opponent === "computer" && you !== null && !over;
  const [heatSince, setHeatSince] = useState(/** @type {number | null} */ (null));
  const [hintSince, setHintSince] = useState(/** @type {number | null} */ (null));
  const hintButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const note = useRef(/** @type {HTMLDivElement | null} */ (null));
  const heating = offered && heatSince !== null;
  // A hint lasts until the player moves. One asked for early is for the coming turn.
  const hinting =
    offered && hintSince !== null && reports.slice(hintSince).every(({ player }) => player !== you);

  /** @type {() => Promise<Advice>} */
  const consult = () => session.request("coach", {});
  const { answer, refusal } = useAnswer((heating || hinting) && turn === you && consult, [number]);
  const hint = hinting ? answer?.hints[0] : undefined;
  useLayoutEffect(() => {
    if (!refusal || refusal.passing) return;
    setHeatSince(null);
    setHintSince(null);
    toast(refusal.message);
  }, [refusal]);
  useLayoutEffect(() => {
    if (hint) note.current?.scrollIntoView({ block: "nearest" });
  }, [hint]);

  function follow() {
    handFocus(hintButton.current);
    return hint && session.play(hint.action);
  }

  const buttons = [
    h(IconButton, {
      icon: "heat",
      label: t("Heat map"),
      tool: true,
      "aria-pressed": heating,
      "aria-busy": heating && !answer,
      onClick: () => setHeatSince(heating ? null : number),
    }),
    h(IconButton, {
      element: hintButton,
      icon: "hint",
      label: t("Hint"),
      tool: true,
      "aria-pressed": hinting,
      onClick: () => setHintSince(hinting ? null : number),
    }),
  ];
  const words = hint
    ? [h("strong", null, asLabel(hint.label)), h("br"), hint.reason]
    : (refusal?.message ?? t("The coach is studying the chart…"));
  const speaking = hinting || (heating && heatSince === number && !answer);
  const chances = Object.entries((heating && answer?.heat) || {});
  return {
    heat: Object.fromEntries(chances.filter(([, chance]) => chance)),
    advised: hint?.squares,
    buttons: offered && buttons,
    note: h(
      "div",
      { ref: note, class: "notice advice", hidden: !speaking },
      h("p", { role: "status" }, speaking && words),
      hint && h(Button, { kind: "small primary", onClick: follow }, t("Play it")),
    ),
  };
}
