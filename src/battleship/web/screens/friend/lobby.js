/** Before the battle, when there is nothing to do but wait: the invite, and who is still deploying. */

import { button, fill, h, refill } from "../../shell/dom.js";
import { attempt } from "../../shell/notices.js";

export class Lobby {
  #session;
  #deploy;
  #heading = h("h2", { tabindex: -1 });
  #about = h("p", { role: "status" });
  #invite = h("div");
  #next = h("div", { class: "row" });
  element = h(
    "div",
    { class: "page narrow card stack lobby" },
    this.#heading,
    this.#about,
    this.#invite,
    this.#next,
  );

  /**
   * @param {import("../game/session.js").Session} session
   * @param {() => void} deploy leave the invite for the fleet
   */
  constructor(session, deploy) {
    this.#session = session;
    this.#deploy = deploy;
    if (session.view.seat !== null && !session.rival.joined) attempt(() => this.#showInvite());
  }

  focus() {
    this.#heading.focus();
  }

  update() {
    const { view, rival } = this.#session;
    const [heading, about] = this.#words();
    fill(this.#heading, heading);
    refill(this.#about, about, () => about);
    this.#invite.hidden = rival.joined;
    const ready = view.seat === null ? null : view.seats[view.seat].ready;
    refill(this.#next, ready, () => {
      if (ready === null) return null;
      const fleet = ready
        ? button("Change my fleet", () => this.#takeBack())
        : button("Deploy my fleet meanwhile", this.#deploy);
      return [fleet, button("Play my side on a phone", () => attempt(() => this.#moveSeat()))];
    });
  }

  async #moveSeat() {
    const { shareSeat } = await import("../game/menu.js");
    await shareSeat(this.#session);
  }

  #words() {
    const { view, rival } = this.#session;
    if (view.seat === null) return ["The fleets are deploying", "The battle will appear here."];
    if (rival.joined) return ["Your fleet is at sea", `${rival.label} is still deploying.`];
    return ["Invite a friend", "Send the link, or let them scan the code. It works once."];
  }

  async #takeBack() {
    await attempt(() => this.#session.request("fleet", undefined, "DELETE"));
    this.#deploy();
  }

  async #showInvite() {
    const { invite } = await this.#session.request("links");
    if (!invite) return;
    const { handOut } = await import("../../shell/share.js");
    fill(this.#invite, await handOut("Invite link", `join/${this.#session.id}/${invite}`));
  }
}
