/** Pass-and-play: which seat is on the screen, and the cover that hides it between turns. */

import { rose } from "../../board/marks.js";
import { button, h, s } from "../../shell/dom.js";
import { hush } from "../../shell/notices.js";

/** On the table, long enough to see a shot land before the boards change places. */
const PAUSE_MS = 1500;

export class HandOver {
  #session;
  #covered = true;
  #deploying = false;
  #pause = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    signal.addEventListener("abort", () => clearTimeout(this.#pause));
  }

  /** The seat that is to deploy or to move. */
  get #next() {
    const { phase, seats, turn } = this.#session.view;
    if (phase === "over") return this.#session.side;
    if (phase === "deploying") return seats[0].ready ? 1 : 0;
    return seats.findIndex((seat) => seat.player === turn);
  }

  /** Whether the player has moved, and should now pass the device on. */
  get wanted() {
    return !this.#session.held.table && this.#next !== this.#session.side;
  }

  pass() {
    this.#covered = true;
    this.#session.changed();
  }

  /**
   * Bring the right seat forward, and give the cover if the screen must be hidden.
   * @returns {[name: string, build: () => import("./index.js").Stage] | null}
   */
  cover() {
    const session = this.#session;
    const deploying = session.view.phase === "deploying";
    const moved = this.#next !== session.side;
    if (deploying ? moved : this.#deploying) this.#covered = true;
    this.#deploying = deploying;
    if (this.#covered) session.side = this.#next;
    else if (moved && session.held.table) {
      this.#pause ||= setTimeout(() => {
        this.#pause = 0;
        this.pass();
      }, PAUSE_MS);
    }
    const { phase } = session.view;
    if (phase === "over" || (phase === "battle" && session.held.table)) this.#covered = false;
    return this.#covered ? [`cover ${phase} ${session.side}`, () => this.#build()] : null;
  }

  #build() {
    hush();
    const { seats, phase } = this.#session.view;
    const [player, other] = [seats[this.#session.side].label, this.#session.rival.label];
    const reveal = () => {
      this.#covered = false;
      this.#session.changed();
    };
    const go = button(`I am ${player}`, reveal, { class: "button primary" });
    const task = phase === "deploying" ? "deploy a fleet" : "take a turn";
    const element = h(
      "div",
      { class: "page narrow cover stack" },
      s("svg", { class: "art", viewBox: "-82 -82 164 164", "aria-hidden": true }, rose(80)),
      h("h2", {}, `Over to ${player}`),
      h("p", {}, `It is time for ${player} to ${task}. No peeking, ${other}.`),
      go,
    );
    return { element, focus: () => go.focus() };
  }
}
