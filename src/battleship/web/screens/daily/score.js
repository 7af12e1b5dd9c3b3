/** A daily challenge's par, and a finished one's score with the lines to share. */

import { api } from "../../shell/api.js";
import { useAnswer } from "../../shell/hooks.js";
import { h, useRef } from "../../shell/preact.js";
import { CopyButtons } from "../../shell/share.js";
import { t } from "../../shell/text.js";
import { syncIfAny } from "../record/profile.js";

/** @typedef {{answer?: import("../../wire.js").DailyScore, refusal?: Error}} Scored */

/** @param {{day: string}} props */
export function Par({ day }) {
  /** @type {Scored} */
  const { answer } = useAnswer(() => api(`daily/${day}/score`), [day]);
  return answer ? t("The expert’s par: {par}", { par: answer.par }) : t("Setting the par…");
}

/**
 * Its children are more buttons.
 * @param {{day: string, children?: import("../../shell/preact.js").Children}} props
 */
export function Score({ day, children }) {
  const ask = async () => api(`daily/${day}/score`, { token: await syncIfAny() });
  /** @type {Scored} */
  const { answer, refusal } = useAnswer(ask, [day]);
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const text = answer?.share.join("\n");
  const standing = answer?.verdict ?? refusal?.message ?? h(Par, { day });
  const lines = { ref: box, value: text, rows: 4, "aria-label": t("Lines to share") };
  return h(
    "div",
    { class: "daily-score" },
    h("p", { class: "figures", role: "status" }, standing),
    text && h("textarea", { ...lines, readOnly: true }),
    h("div", { class: "row" }, text && h(CopyButtons, { box, shared: { text } }), children),
    h("p", { class: "soft" }, t("There is a new challenge at midnight.")),
  );
}
