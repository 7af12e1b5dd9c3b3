/** Pass-and-play: which seat is on the screen, and the cover that hides it between turns. */

import { rose } from "../../board/marks.js";
import { Button } from "../../shell/controls.js";
import { useFocus } from "../../shell/hooks.js";
import { hush } from "../../shell/notices.js";
import { h, useLayoutEffect } from "../../shell/preact.js";
import { t } from "../../shell/text.js";

/** @typedef {import("./session.js").Session} Session */

/** On the table, long enough to see a shot land before the boards change places. */
const PAUSE_MS = 1500;

export class HandOver {
  /** Whether the screen must be hidden. */
  covered = true;

  #session;
  #deploying = false;
  #pause = 0;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    session.addEventListener("change", () => session.loaded && this.#follow());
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
    this.covered = true;
    this.#session.changed();
  }

  reveal() {
    this.covered = false;
    this.#session.changed();
  }

  cover() {
    const session = this.#session;
    return h(Cover, {
      key: `cover ${session.view.phase} ${session.side}`,
      session,
      handOver: this,
    });
  }

  /** Bring the right seat forward, behind the cover. */
  #follow() {
    const session = this.#session;
    const deploying = session.view.phase === "deploying";
    const moved = this.#next !== session.side;
    if (deploying ? moved : this.#deploying) this.covered = true;
    this.#deploying = deploying;
    if (this.covered) session.side = this.#next;
    else if (moved && session.held.table) {
      this.#pause ||= setTimeout(() => {
        this.#pause = 0;
        this.pass();
      }, PAUSE_MS);
    }
    const { phase } = session.view;
    if (phase === "over" || (phase === "battle" && session.held.table)) this.covered = false;
    session.showTo(this.covered ? null : session.side);
  }
}

/**
 * The heading takes the focus, and Enter there lifts the cover as the button does.
 * @param {{session: Session, handOver: HandOver}} props
 */
function Cover({ session, handOver }) {
  const { seats, phase } = session.view;
  const names = { name: seats[session.side].label, other: session.rival.label };
  useLayoutEffect(hush, []);
  const task =
    phase === "deploying"
      ? t("It is time for {name} to deploy a fleet. No peeking, {other}.", names)
      : t("It is time for {name} to take a turn. No peeking, {other}.", names);
  return h(
    "div",
    { class: "page narrow cover stack" },
    h("svg", { class: "art", viewBox: "-82 -82 164 164", "aria-hidden": true }, rose(80)),
    h(
      "h2",
      {
        ref: useFocus(),
        tabIndex: -1,
        onKeyDown: ({ key }) => key === "Enter" && handOver.reveal(),
      },
      t("Over to {name}", names),
    ),
    h("p", null, task),
    h(Button, { kind: "primary", onClick: () => handOver.reveal() }, t("I am {name}", names)),
  );
}
