/** What takes the place of the actions for a moment: a question to answer, or a device to pass. */

import { button, h } from "../../shell/dom.js";

/**
 * A question that the referee could not read, put to this player.
 * @param {import("../game/session.js").Session} session
 */
export function questionCard(session) {
  const replies = ["Yes", "No", "Object"].map((reply) =>
    button(reply, () => session.play(reply.toLowerCase())),
  );
  return [
    h("p", { class: "eyebrow" }, `${session.rival.label} asks you`),
    h("p", { class: "question", tabindex: -1 }, session.view.question),
    h("div", { class: "row" }, replies),
    h("p", { class: "soft" }, "Answer truly. Object if it is unclear, or points at one square."),
  ];
}

/**
 * @param {import("../game/session.js").Session} session
 * @param {import("../game/hand-over.js").HandOver} handOver
 */
export function passCard(session, handOver) {
  const pass = () => handOver.pass();
  return [
    button("Hide my fleet", pass, { class: "button primary" }),
    h("p", { class: "soft" }, `Then pass the device to ${session.rival.label}.`),
  ];
}
