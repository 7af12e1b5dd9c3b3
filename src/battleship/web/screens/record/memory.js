/** What the computer has learnt of the player, and the way to make it forget. */

import { api } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialog.js";
import { useAnswer } from "../../shell/hooks.js";
import { attempt } from "../../shell/notices.js";
import { h, useRef, useState } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { t, tn } from "../../shell/text.js";
import { playerKey } from "../game/seats.js";
import { levelNames } from "../start/levels.js";
import { sync } from "./profile.js";

export function Memory() {
  /** @type {{answer?: import("../../wire.js").Remembered}} */
  const { answer } = useAnswer(async () => api("profile/memory", { token: await sync() }), []);
  const [forgotten, setForgotten] = useState(false);
  const words = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  if (!answer?.games) return null;

  async function forget() {
    const outcome = t("It starts afresh, and learns from your next games. Your record stays.");
    if (!(await confirmed(t("Make the computer forget?"), outcome, t("Forget")))) return;
    if (!(await attempt(() => api("profile/memory", { method: "DELETE", token: playerKey() }))))
      return;
    setForgotten(true);
    handFocus(words.current);
  }

  const learnt = tn(
    "The computer has learnt from your last game, and uses that from {level} up.",
    "The computer has learnt from your last {count} games, and uses that from {level} up.",
    answer.games,
    { level: levelNames(answer.levels[0]).inline },
  );
  const text = forgotten ? t("The computer has forgotten your games.") : learnt;
  return h(
    "div",
    { class: "notice row apart" },
    h("p", { ref: words, role: "status", tabIndex: -1 }, text),
    !forgotten && h(Button, { kind: "small", onClick: forget }, t("Make it forget")),
  );
}
