/** The line under the actions, which says what to do next in the terms of the player's own input. */

import { useListener } from "../../../shell/hooks.js";
import { useState } from "../../../shell/preact.js";
import { shownAction, t, tn } from "../../../shell/text.js";

/** @typedef {import("../../../board/input.js").Via} Via */

/** The kind of input that the player used last. */
export function useVia() {
  const coarse = matchMedia("(pointer: coarse)").matches;
  const [via, setVia] = useState(/** @type {Via} */ (coarse ? "touch" : "mouse"));
  const pointed = (/** @type {PointerEvent} */ { pointerType }) =>
    setVia(pointerType === "mouse" ? "mouse" : "touch");
  useListener(window, "pointerdown", pointed);
  useListener(window, "pointermove", pointed);
  useListener(window, "keydown", ({ target }) => target.matches("input") || setVia("key"));
  return via;
}

/**
 * @param {import("../../game/session.js").BattleSession} session
 * @param {import("./aim.js").Aim} aim
 * @param {Via} via
 * @param {boolean} pencilling
 */
export function prompt(session, aim, via, pencilling) {
  if (session.unsent) {
    return t("Not sent yet: {action}. It goes as soon as the server is reached.", {
      action: shownAction(session.unsent),
    });
  }
  if (!pencilling) return waiting(session) ?? aiming(aim, via);
  return {
    mouse: t("Pencil: click a square to mark it, or rub it out."),
    touch: t("Pencil: tap a square to mark it, or rub it out."),
    key: t("Pencil: press Enter on a square to mark it, or rub it out."),
  }[via];
}

/** @param {import("../../game/session.js").BattleSession} session */
function waiting({ due, againstMachine, view, rival: { label: name } }) {
  if (due || againstMachine) return null;
  if (view.turn === view.you) return t("Sending your move…");
  if (view.opponent === "local") return t("{name} is next.", { name });
  return view.question === null
    ? t("Waiting for {name} to move. You can aim meanwhile.", { name })
    : t("Waiting for {name} to answer. You can aim meanwhile.", { name });
}

/** @type {(aim: import("./aim.js").Aim, via: Via) => string} */
function aiming(aim, via) {
  const { ability, lacking } = aim;
  if (aim.salvo && lacking) {
    return tn(
      "Pick {count} more square for your salvo.",
      "Pick {count} more squares for your salvo.",
      lacking,
    );
  }
  if (aim.salvo) return t("Salvo: {squares}.", { squares: aim.words });
  if (aim.open) return t("From {square}: now the opposite corner.", { square: aim.words });
  if (!lacking) {
    const aimed = {
      label: ability.label,
      squares: aim.words,
      square: `${aim.picks.at(-1)}`,
    };
    return {
      mouse: t("{label} {squares}. Click {square} again to confirm.", aimed),
      touch: t("{label} {squares}. Tap {square} again to confirm.", aimed),
      key: t("{label} {squares}. Press Enter on {square} again to confirm.", aimed),
    }[via];
  }
  if (aim.area) return t("Drag across an area, or pick two corners.");
  if (ability.style === "run") {
    return {
      mouse: t("Click the square at the edge where it is to enter."),
      touch: t("Tap the square at the edge where it is to enter."),
      key: t("Press Enter on the square at the edge where it is to enter."),
    }[via];
  }
  if (ability.sinks && ability.orientations?.[0].length === 1) {
    return {
      mouse: t("Click a square to aim. A hit sinks the whole ship."),
      touch: t("Tap a square to aim. A hit sinks the whole ship."),
      key: t("Press Enter on a square to aim. A hit sinks the whole ship."),
    }[via];
  }
  if (!aim.plain) return ability.summary;
  return {
    mouse: t("Click a square to bomb it."),
    touch: t("Tap a square to aim, and again to bomb it."),
    key: t("Press Enter on a square to bomb it."),
  }[via];
}
