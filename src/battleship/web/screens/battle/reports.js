/** Beside the boards: the latest actions, the log, the answers, the forces and the chat. */

import { h, refill, set } from "../../shell/dom.js";
import { toast } from "../../shell/notices.js";
import { render, h as vnode } from "../../shell/preact.js";
import { Chat } from "../friend/chat.js";
import { forces } from "./forces.js";
import { entry, Log } from "./log.js";
import { Tabs } from "./tabs.js";

/** From this width the forces are always in sight; below it they are a tab. As in layout.css. */
const WIDE = "(min-width: 1060px)";

export class Reports {
  #session;
  #logs;
  #chat;
  tabs = new Tabs();
  latest = h("ul", { class: "plain log latest", "aria-label": "Latest actions" });
  #forces = h("div", { class: "forces" });
  /** Where the forces stand on a wide screen. */
  shelf = h("div", { class: "card shelf" });

  /**
   * @param {import("../game/session.js").Session} session
   * @param {import("./charts.js").Charts} charts
   * @param {AbortSignal} signal
   */
  constructor(session, charts, signal) {
    const { guide, opponent, you } = session.view;
    this.#session = session;
    /** @type {[player: number, name: string][]} */
    this.columns = [charts.near, 1 - charts.near].map((player) => [
      player,
      player === you && opponent !== "local" ? "You" : session.nameOf(player),
    ]);
    const point = charts.light.bind(charts);
    const asked = (/** @type {import("../game/types.js").Report} */ report) =>
      "count" in report || "answer" in report || "question" in report;
    this.#logs = [
      new Log("Nothing has happened yet.", () => true, point),
      new Log("Scans and questions will be kept here.", asked, point),
    ];
    this.tabs.add("Log", this.#logs[0].element);
    if (guide.abilities.some(({ kind }) => kind !== "attack")) {
      this.tabs.add("Answers", this.#logs[1].element);
    }
    this.#placeForces(signal);
    if (opponent === "friend" && you !== null) {
      this.#chat = this.tabs.add("Chat").panel;
      signal.addEventListener("abort", () => this.#chat && render(null, this.#chat));
    }
  }

  /** @param {number} delay until the newest report's marks appear */
  update(delay) {
    const { view } = this.#session;
    for (const log of this.#logs) log.update(view);
    if (this.#chat) render(vnode(Chat, { session: this.#session }), this.#chat);
    if (view.unread) this.tabs.flag("Chat");
    refill(this.#forces, view.number, () => forces(view, this.columns));
    refill(this.latest, view.number, () =>
      this.#lastOfEach().map((number) => {
        const own = view.reports[number].player === this.columns[0][0];
        const fresh = number === view.number - 1;
        const props = { "data-own": own, "data-new": fresh, "--delay": `${delay}ms` };
        return h("li", props, entry(view, number));
      }),
    );
  }

  /**
   * A short screen has no room for the latest actions under the board, so they pass over its foot.
   * @param {number} delay until the newest report's marks appear
   */
  showIfOutOfSight(delay) {
    const { log, reports, you, over } = this.#session.view;
    const [newest, other] = this.#lastOfEach();
    // The answer to a question stands on no board, so it outlasts the reply to it.
    const answered =
      other === newest - 1 && reports[other].player === you && reports[other].reading;
    const lines = answered ? [other, newest] : [newest];
    const foot = Math.min(innerHeight, this.tabs.list.getBoundingClientRect().top);
    const { bottom } = this.latest.children[lines.length - 1].getBoundingClientRect();
    if (over || bottom <= foot) return;
    const text = lines.map((number) => log[number].text).join("\n");
    setTimeout(() => this.latest.isConnected && toast(text, { announced: true }), delay);
  }

  /** Each player's last report, by number, the newer first. */
  #lastOfEach() {
    const { reports } = this.#session.view;
    return [0, 1]
      .map((player) => reports.findLastIndex((report) => report.player === player))
      .filter((number) => number >= 0)
      .sort((a, b) => b - a);
  }

  /** @param {AbortSignal} signal */
  #placeForces(signal) {
    const { tab, panel } = this.tabs.add("Forces");
    const wide = matchMedia(WIDE);
    set(panel, { class: "scroller", tabindex: 0 });
    const place = () => {
      (wide.matches ? this.shelf : panel).append(this.#forces);
      tab.hidden = wide.matches;
      this.shelf.hidden = !wide.matches;
      if (wide.matches && !panel.hidden) this.tabs.open("Log");
    };
    place();
    wide.addEventListener("change", place, { signal });
  }
}
