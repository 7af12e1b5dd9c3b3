/** A game as this tab plays it: the seat shown, its requests, and its one action at a time. */

import { api, orRefusal, persist, Refusal } from "../../shell/api.js";
import { confirmed } from "../../shell/dialog.js";
import { dropToast, toast } from "../../shell/notices.js";
import { t } from "../../shell/text.js";
import { Connection } from "./connection.js";

/** @typedef {import("../../wire.js").View} View */
/** @typedef {Session & {view: import("../../wire.js").BattleView}} BattleSession */

/** An action that takes longer than this to be answered is shown as unsent. */
const PROMPT_MS = 600;

/** It has a `change` event. */
export class Session extends EventTarget {
  /** Which of the tokens is in use: 0, except in pass-and-play. */
  side = 0;
  /** A message being typed, which outlasts the change from one stage to the next. */
  chatDraft = "";

  #tokens;
  #connections;
  #signal;
  /** @type {{number: number, action: string, late?: boolean} | null} sent, but not yet seen in the view */
  #sent = null;
  /** @type {((go: boolean) => void) | null} releases an action made while the computer thinks */
  #queued = null;
  /** @type {Set<string>} actions on their way: a second press must not play one of them again */
  #playing = new Set();

  /**
   * @param {string} id
   * @param {import("./seats.js").Held} held
   * @param {AbortSignal} signal
   */
  constructor(id, held, signal) {
    super();
    this.id = id;
    this.held = held;
    this.#signal = signal;
    this.#tokens = held.second ? [held.token, held.second] : [held.token];
    const heard = () => {
      if (this.loaded && (this.due || this.view.over)) this.#release(this.due);
      this.changed();
    };
    this.#connections = this.#tokens.map((token) => new Connection(id, token, heard, signal));
    if (held.second) this.showTo(null);
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number | null} side the one that is on the screen, in pass-and-play */
  showTo(side) {
    for (const [i, connection] of this.#connections.entries()) connection.cover(i !== side);
  }

  get online() {
    return this.connection.online;
  }

  /** The action that is slow to reach the server. It is sent again until it does. */
  get unsent() {
    return this.#sent?.late && this.#sent.number === this.view.number ? this.#sent.action : null;
  }

  get loaded() {
    return this.#connections.every((connection) => connection.view);
  }

  get connection() {
    return this.#connections[this.side];
  }

  /** @returns {this is BattleSession} */
  hasBattle() {
    return this.view.sides !== null;
  }

  get view() {
    return /** @type {View} */ (this.connection.view);
  }

  /** In pass-and-play, the view of the seat that is not on the screen. */
  get rivalView() {
    return this.#connections[1 - this.side]?.view;
  }

  /** The other seat; for a watcher, the second. */
  get rival() {
    return this.view.seats[1 - (this.view.seat ?? 0)];
  }

  /** Whether the next turn comes at once, so that a move made early can wait for it. */
  get againstMachine() {
    return ["computer", "daily"].includes(this.view.opponent);
  }

  /** Whether this seat can act now. */
  get due() {
    const { phase, turn, you, number } = this.view;
    return phase === "battle" && turn === you && this.#sent?.number !== number;
  }

  /** @param {number | null} player */
  nameOf(player) {
    return this.view.seats.find((seat) => seat.player === player)?.label ?? "";
  }

  /**
   * @param {string} path under this game's address
   * @param {unknown} [body]
   * @param {string} [method]
   */
  request(path, body, method) {
    const address = `games/${this.id}${path && `/${path}`}`;
    return api(address, { body, method, token: this.#tokens[this.side] });
  }

  /**
   * Take a turn. Against the computer an early action waits for it; a later one replaces it.
   * @param {string} action
   * @returns {Promise<boolean>} whether it was played; if not, the player has been told why
   */
  async play(action) {
    const { number, over } = this.view;
    const unseen = this.#sent?.number === number && this.#sent.action === action;
    if (over || unseen || this.#playing.has(action)) return false;
    if (this.unsent) {
      toast(t("Your last move has not reached the server yet."));
      return false;
    }
    this.#playing.add(action);
    const played = (this.due || (await this.#awaitTurn())) && (await this.#send(action));
    this.#playing.delete(action);
    return played;
  }

  async resign() {
    const outcome = this.view.day
      ? t("The challenge ends unsolved, and so does your streak.")
      : t("The game ends at once, and {name} wins it.", { name: this.rival.label });
    const sure = await confirmed(t("Resign?"), outcome, t("Resign"));
    if (sure) await this.#send("resign");
  }

  /**
   * Send an action whoever's turn it is. Its number makes it safe to send again.
   * @param {string} action
   */
  async #send(action) {
    const body = { number: this.view.number, action };
    const sent = { ...body, late: false };
    const setLate = (late = true) => {
      sent.late = late;
      this.changed();
    };
    this.#sent = sent;
    dropToast(); // It spoke of how things stood before.
    this.changed();
    const timer = setTimeout(setLate, PROMPT_MS);
    const retrying = { signal: this.#signal, onSetback: () => setLate() };
    const answer = await orRefusal(persist(() => this.request("actions", body), retrying));
    clearTimeout(timer);
    setLate(false);
    if (this.view.number === body.number) this.connection.check();
    if (!(answer instanceof Refusal)) return true;
    if (this.#sent === sent) this.#sent = null;
    this.#release(false);
    toast(answer.message);
    this.changed();
    return false;
  }

  /** @returns {Promise<boolean> | false} */
  #awaitTurn() {
    if (!this.againstMachine) {
      toast(t("It is not your turn."));
      return false;
    }
    this.#release(false);
    return new Promise((release) => {
      this.#queued = release;
    });
  }

  /** @param {boolean} go */
  #release(go) {
    this.#queued?.(go);
    this.#queued = null;
  }
}
