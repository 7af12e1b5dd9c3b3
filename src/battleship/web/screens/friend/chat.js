/** Short messages between two friends. */

import { h } from "../../shell/dom.js";
import { announce, attempt, toast } from "../../shell/notices.js";
import { sound } from "../../shell/sound.js";

export class Chat {
  #session;
  #heard;
  #lines = h("ol", { class: "plain scroller", tabindex: 0, "aria-label": "Messages" });
  #input = h("input", {
    maxlength: 200,
    autocomplete: "off",
    enterkeyhint: "send",
    "aria-label": "Message",
    placeholder: "Say something",
  });
  element = h(
    "div",
    { class: "chat" },
    h(
      "form",
      { class: "entry", onsubmit: (event) => this.#send(event) },
      this.#input,
      h("button", { class: "button" }, "Send"),
    ),
    this.#lines,
  );

  /**
   * @param {import("../game/session.js").Session} session
   * @param {() => boolean} arrived told of each new message; true if the chat is out of sight
   */
  constructor(session, arrived) {
    this.#session = session;
    this.#heard = session.view.chat.length;
    this.arrived = arrived;
  }

  update() {
    const { chat, seats, seat: own } = this.#session.view;
    for (let i = this.#lines.children.length; i < chat.length; i++) {
      const { seat, text } = chat[i];
      const who = seat === own ? "You" : seats[seat].label;
      const line = h("li", { "data-own": seat === own }, h("b", {}, who), " ", h("bdi", {}, text));
      this.#lines.prepend(line);
      if (seat === own || i < this.#heard) continue;
      sound("chat");
      (this.arrived() ? toast : announce)(`${who}: ${text}`);
    }
  }

  /** @param {Event} event */
  async #send(event) {
    event.preventDefault();
    const text = this.#input.value.trim();
    if (!text) return;
    this.#input.value = "";
    if (!(await attempt(() => this.#session.request("chat", { text })))) this.#input.value ||= text;
  }
}
