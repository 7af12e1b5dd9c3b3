/** A game's screen: it follows the view from one stage to the next. */

import { fill, h, useStyles } from "../../shell/dom.js";
import { dropToast } from "../../shell/notices.js";
import { message } from "../../shell/router.js";
import { Battle } from "../battle/battle.js";
import { Deployment } from "../deploy/deployment.js";
import { Lobby } from "../friend/lobby.js";
import { gameOf, heldSeat, holdSeat, noteHashes } from "./seats.js";
import { Session } from "./session.js";
import { Status } from "./status.js";

/**
 * @typedef {object} Stage
 * @property {HTMLElement} element
 * @property {() => void} [update] the session has changed
 * @property {() => void} [focus]
 */

const SHEETS = [
  "game.css",
  "../deploy/deploy.css",
  "../battle/layout.css",
  "../battle/orders.css",
  "../battle/panels.css",
];

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ root, route, path: [slot = "", key = ""], signal }) {
  const id = gameOf(slot);
  const held = route === "watch" ? { token: key, watching: true } : heldSeat(slot);
  if (!held?.token || !/^[\w-]+$/.test(id)) {
    const help =
      "This browser has no seat in that game. Ask for an invite or a watch link; or, on the " +
      "device where you were playing, choose “Continue on another device” in the game’s menu.";
    fill(root, message("Not your game", help));
    return;
  }
  const sharing = held.second ? await import("./hand-over.js") : null;
  await Promise.all(SHEETS.map((sheet) => useStyles(new URL(sheet, import.meta.url))));
  if (signal.aborted) return;

  const session = new Session(id, held, update, signal);
  const handOver = sharing && new sharing.HandOver(session, signal);
  let inviting = true;
  /** @type {Status | undefined} */
  let status;
  /** @type {{name: string, stage: Stage, leave: AbortController} | undefined} */
  let shown;
  signal.addEventListener("abort", () => {
    shown?.leave.abort();
    dropToast();
  });

  /** @param {boolean} wanted */
  function showInvite(wanted) {
    inviting = wanted;
    update();
  }

  /** @returns {[name: string, build: (signal: AbortSignal) => Stage]} */
  function stageNow() {
    const cover = handOver?.cover();
    if (cover) return cover;
    const { phase, seat, seats } = session.view;
    if (phase !== "deploying") return [`battle ${seat}`, (s) => new Battle(session, handOver, s)];
    if (seat === null || seats[seat].ready || (inviting && !session.rival.joined)) {
      return ["lobby", () => new Lobby(session, () => showInvite(false))];
    }
    return [`deploy ${seat}`, () => new Deployment(session, () => showInvite(true))];
  }

  function update() {
    const { failure } = session.connection;
    if (failure) fill(root, message("This game cannot be opened", failure.message));
    else if (!session.loaded) fill(root, h("h1", { class: "loading" }, "Reaching the server…"));
    if (failure || !session.loaded || signal.aborted) return;

    if (!status && session.held.watching) holdSeat(id, session.held);
    noteHashes(session.view);
    const [name, build] = stageNow();
    status ??= new Status(session, signal);
    status.update();
    if (name === shown?.name) return shown.stage.update?.();

    const first = !shown;
    shown?.leave.abort();
    if (!first) dropToast();
    const leave = new AbortController();
    shown = { name, stage: build(leave.signal), leave };
    fill(root, shown.stage.element);
    shown.stage.update?.();
    if (!first) shown.stage.focus?.();
    scrollTo(0, 0);
  }
}
