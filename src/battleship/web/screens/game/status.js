/** In the masthead and on the tab: whose turn it is, who is connected, and the clock. */

import { fill, h, set } from "../../shell/dom.js";
import { iconButton } from "../../shell/icons.js";
import { setMasthead } from "../../shell/masthead.js";
import { announce, openDialog, toast } from "../../shell/notices.js";
import { setTitle } from "../../shell/router.js";
import { rulesText } from "./rules-text.js";

const HURRY_SECONDS = 10;

/**
 * How things stand, in a few words.
 * @param {import("./session.js").Session} session
 */
export function headline(session) {
  const { phase, seat, seats, turn, you, winner, opponent } = session.view;
  const personal = seat !== null && opponent !== "local";
  if (phase === "deploying") return seat === null || seats[seat].ready ? "Waiting" : "Deployment";
  if (phase === "battle") {
    return personal && turn === you ? "Your turn" : `${session.nameOf(turn)}’s turn`;
  }
  if (winner === null) return "A draw";
  if (!personal) return `${session.nameOf(winner)} wins`;
  return winner === you ? "Victory" : "Defeat";
}

/** @param {boolean} due */
function markTab(due) {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const href = due ? "icon-turn.svg" : "icon.svg";
  if (link.getAttribute("href") !== href) link.setAttribute("href", href);
}

/**
 * A line in which a long name is cut short, and not the words after it.
 * @param {string} line
 */
function sparingTheEnd(line) {
  const [, name, end] = /^(.*?)(’s turn| wins| is online| is away)?$/s.exec(line) ?? [];
  return [h("span", { class: "clipped" }, name), end && h("span", {}, end)];
}

export class Status {
  #session;
  #headline = h("h1");
  #detail = h("p");
  #clock = h("span", { class: "clock", role: "timer", "aria-label": "Time left for this move" });
  #element = h("div", { class: "status" }, h("div", {}, this.#headline, this.#detail), this.#clock);
  #presence = "";
  #warned = -1;

  /**
   * @param {import("./session.js").Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    const { guide, clock } = session.view;
    const rules = iconButton("book", "Rules", () => openDialog(guide.name, rulesText(guide)));
    const menu = iconButton("menu", "Game menu", async () => {
      // A browser does not try again to load a module that has once failed.
      if (session.connection.online) (await import("./menu.js")).openMenu(session);
      else toast("The menu needs the server, which cannot be reached just now.");
    });
    setMasthead(signal, this.#element, rules, menu);
    const ticking = clock ? setInterval(() => this.#tick(), 250) : 0;
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      markTab(false);
    });
  }

  update() {
    const { phase, turn, you, guide, level } = this.#session.view;
    const due = phase === "battle" && turn === you;
    const title = headline(this.#session);
    const [link, presence] = this.#company();
    if (this.#presence && presence !== this.#presence) announce(`${presence || "Connected"}.`);
    this.#presence = presence;
    set(this.#element, { "data-due": due, "data-link": link });
    fill(this.#headline, sparingTheEnd(title));
    fill(this.#detail, sparingTheEnd(presence || [guide.name, level].filter(Boolean).join(" · ")));
    setTitle(due ? `● ${title}` : title);
    markTab(due);
    this.#tick();
  }

  /** @returns {[link: "on" | "off" | null, words: string]} */
  #company() {
    const { view, rival, connection } = this.#session;
    if (!connection.online) return ["off", "Reconnecting…"];
    if (view.seat === null) return [null, `Watching ${view.seats[0].label} and ${rival.label}`];
    if (view.opponent !== "friend") return [null, ""];
    if (!rival.joined) return ["off", "Nobody has joined yet"];
    return rival.present ? ["on", `${rival.label} is online`] : ["off", `${rival.label} is away`];
  }

  #tick() {
    const { clock, number } = this.#session.view;
    this.#clock.hidden = clock?.left == null;
    if (clock?.left == null) return;
    const left = Math.max(0, Math.ceil(clock.left - (Date.now() - clock.heard) / 1000));
    const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
    const text = hours ? `${hours}h ${minutes}m` : `${minutes}:${`${left % 60}`.padStart(2, "0")}`;
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
    const hurry = left <= HURRY_SECONDS;
    set(this.#clock, { "data-hurry": hurry });
    if (hurry && this.#session.due && this.#warned !== number) {
      this.#warned = number;
      announce(`${left} seconds left.`);
    }
  }
}
