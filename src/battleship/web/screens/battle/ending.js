/** The end of a game: why it ended, the proof, and what to do next. */

import { button, download, fill, h, refill, set } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { attempt } from "../../shell/notices.js";
import { go } from "../../shell/router.js";
import { audit, openProof } from "../game/proof.js";
import { followRematch } from "../game/seats.js";
import { headline } from "../game/status.js";

export class Ending {
  #session;
  #heading = h("h2", { tabindex: -1 });
  #offer = h("p", { class: "soft", role: "status" });
  #again = button("", () => this.#rematch(), { class: "button primary" });
  /** Whether to follow a rematch as soon as it exists: not one that was there before we came. */
  #following;

  /** @param {import("../game/session.js").Session} session */
  constructor(session) {
    const { view } = session;
    this.#session = session;
    this.#following = !view.rematch.game;
    const proof = button("Checking the fleets…", () => openProof(session), { class: "proof" });
    const tally = view.seats.map(({ label, score }, seat) => {
      const own = seat === view.seat && view.opponent !== "local";
      return h("span", {}, `${own ? "You" : label} `, h("b", {}, score));
    });
    this.element = h(
      "section",
      { class: "ending card", "aria-label": "The end", "data-won": view.winner === view.you },
      fill(this.#heading, headline(session)),
      h("p", {}, view.verdict),
      h("p", { class: "score" }, tally[0], " · ", tally[1]),
      this.#offer,
      h(
        "div",
        { class: "row" },
        this.#again,
        h("a", { class: "button", href: `#/review/${view.id}` }, "Review"),
        button([icon("download"), "Record"], () => this.#download(), {
          "aria-label": "Download the record",
        }),
      ),
      proof,
    );
    audit(session).then(({ sound, text }) => {
      fill(set(proof, { "data-sound": `${sound}` }), icon(sound ? "check" : "close"), text);
    });
  }

  focus() {
    scrollTo(0, 0);
    this.#heading.focus();
    this.element.scrollIntoView({ block: "nearest" });
  }

  update() {
    const { rematch, seat } = this.#session.view;
    if (rematch.game && this.#following) return this.#enter(rematch.game);
    const [label, note] = this.#words();
    fill(this.#again, label);
    this.#again.hidden = seat === null && !rematch.game;
    if (note && note !== this.#offer.textContent) {
      requestAnimationFrame(() => this.#again.scrollIntoView({ block: "nearest" }));
    }
    refill(this.#offer, note, () => note);
  }

  #words() {
    const { view, rival } = this.#session;
    const { game, offered_by, maker_left } = view.rematch;
    if (game) return ["Go to the rematch", ""];
    if (view.opponent !== "friend") return ["Play again", ""];
    if (offered_by === null || view.seat === null) return ["Offer a rematch", ""];
    if (offered_by === view.seat) return ["Withdraw the offer", `Waiting for ${rival.label}.`];
    const note = maker_left ? "offered a rematch, but has left" : "offers a rematch";
    return ["Accept the rematch", `${rival.label} ${note}.`];
  }

  async #rematch() {
    const { rematch, seat } = this.#session.view;
    if (rematch.game) return this.#enter(rematch.game);
    const method = rematch.offered_by === seat ? "DELETE" : "POST";
    await attempt(() =>
      this.#session.request("rematch", method === "POST" ? {} : undefined, method),
    );
    this.#session.connection.check();
  }

  /** @param {string} id */
  #enter(id) {
    const { held } = this.#session;
    this.#following = false;
    go(
      held.watching
        ? `watch/${id}/${held.token}`
        : `game/${followRematch(this.#session.id, id, held)}`,
    );
  }

  async #download() {
    const answer = await attempt(() => this.#session.request("record"));
    if (!answer) return;
    const name = `battleship-${new Date().toISOString().slice(0, 10)}-${this.#session.id}.txt`;
    download(name, new Blob([answer.record], { type: "text/plain" }));
  }
}
