/** What takes the place of the actions for a moment: a question to answer, or a device to pass. */

import { Button } from "../../../shell/controls.js";
import { useSettling } from "../../../shell/hooks.js";
import { h, useLayoutEffect } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { t } from "../../../shell/text.js";

/** @typedef {import("../../game/session.js").BattleSession} Session */

/**
 * It takes the focus, unless the player is chatting, and gives it back.
 * @param {{onLeave: () => void, children?: import("../../../shell/preact.js").Children}} props
 */
export function Interlude({ onLeave, children }) {
  const ref = useSettling();
  useLayoutEffect(() => {
    const card = ref.current;
    const chatting = document.activeElement?.matches(".chat input");
    if (!chatting) {
      handFocus(card.querySelector(".question, button"));
      card.scrollIntoView({ block: "nearest" });
    }
    return () => card.contains(document.activeElement) && onLeave();
  }, []);
  return h("div", { ref, class: "interlude card stack" }, children);
}

/**
 * A question that the referee could not read, put to this player.
 * @param {{session: Session, peeking: boolean, onPeek: () => void}} props
 */
export function Question({ session, peeking, onPeek }) {
  const name = session.rival.label;
  const replies = Object.entries({ yes: t("Yes"), no: t("No"), object: t("Object") }).map(
    ([reply, label]) => h(Button, { onClick: () => session.play(reply) }, label),
  );
  const advice = session.unsent
    ? t("Your answer is not sent yet. It goes as soon as the server is reached.")
    : t("Answer truly. Object if it is unclear, or points at one square.");
  return [
    h("p", { class: "eyebrow" }, t("{name} asks you", { name })),
    h("p", { class: "question", tabIndex: -1 }, session.view.question),
    h("div", { class: "row" }, replies),
    h("p", { class: "soft" }, advice),
    session.held.table &&
      h(
        Button,
        { kind: "small", "aria-pressed": peeking, onClick: onPeek },
        peeking ? t("Stop peeking") : t("Peek at my fleet ({name}, look away)", { name }),
      ),
  ];
}

/** @param {{session: Session, onPass: () => void}} props */
export function Passing({ session, onPass }) {
  return [
    h(Button, { kind: "primary", onClick: onPass }, t("Hide my fleet")),
    h("p", { class: "soft" }, t("Then pass the device to {name}.", { name: session.rival.label })),
  ];
}
