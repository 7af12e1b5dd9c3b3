/** A game as this tab plays it: the seat shown, its requests, and its one action at a time. */

import { api, orRefusal, Refusal } from "../../shell/api.js";
import { confirmed, toast } from "../../shell/notices.js";
import { Connection } from "./connection.js";

/** @typedef {import("./types.js").View} View */

const RETRIES_MS = [300, 1000, 3000];

export class Session {
  /** Which of the tokens is in use: 0, except in pass-and-play. */
  side = 0;

  #tokens;
  #connections;
  /** @type {{number: number, action: string} | null} sent, but not yet seen in the view */
  #sent = null;
  /** @type {((go: boolean) => void) | null} releases an action made while the computer thinks */
  #queued = null;
  /** @type {Set<string>} actions on their way: a second press must not play one of them again */
  #playing = new Set();

  /**
   * @param {string} id
   * @param {import("./seats.js").Held} held
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(id, held, changed, signal) {
    this.id = id;
    this.held = held;
    this.changed = changed;
    this.#tokens = held.second ? [held.token, held.second] : [held.token];
    const heard = () => {
      if (this.loaded && (this.due || this.view.over)) this.#release(this.due);
      changed();
    };
    this.#connections = this.#tokens.map((token) => new Connection(id, token, heard, signal));
  }

  get loaded() {
    return this.#connections.every((connection) => connection.view);
  }

  get connection() {
    return this.#connections[this.side];
  }

  get view() {
    return /** @type {View} */ (this.connection.view);
  }

  /** The other seat; for a watcher, the second. */
  get rival() {
    return this.view.seats[1 - (this.view.seat ?? 0)];
  }

  /** Whether this seat can act now. */
  get due() {
    const { phase, turn, you, number } = this.view;
    return phase === "battle" && turn === you && this.#sent?.number !== number;
  }

  /** @param {number} player */
  nameOf(player) {
    return this.view.seats.find((seat) => seat.player === player)?.label ?? "";
  }

  /**
   * @param {string} path under this game's address
   * @param {unknown} [body]
   * @param {string} [method]
   */
  request(path, body, method) {
    return api(`games/${this.id}/${path}`, { body, method, token: this.#tokens[this.side] });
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
    this.#playing.add(action);
    const played = (this.due || (await this.#awaitTurn())) && (await this.#send(action));
    this.#playing.delete(action);
    return played;
  }

  async resign() {
    const outcome = `The game ends at once, and ${this.rival.label} wins it.`;
    const sure = await confirmed("Resign?", outcome, "Resign");
    if (sure) await this.#send("resign");
  }

  /**
   * Send an action whoever's turn it is. Its number makes it safe to send again.
   * @param {string} action
   */
  async #send(action) {
    const body = { number: this.view.number, action };
    this.#sent = body;
    this.changed();
    let answer = await orRefusal(this.request("actions", body));
    for (const wait of RETRIES_MS) {
      if (!(answer instanceof Refusal && ["offline", "busy"].includes(answer.code))) break;
      await new Promise((resume) => setTimeout(resume, wait));
      answer = await orRefusal(this.request("actions", body));
    }
    if (this.view.number === body.number) this.connection.check();
    if (!(answer instanceof Refusal)) return true;
    if (this.#sent === body) this.#sent = null;
    this.#release(false);
    toast(answer.message);
    this.changed();
    return false;
  }

  /** @returns {Promise<boolean> | false} */
  #awaitTurn() {
    if (this.view.opponent !== "computer") {
      toast("It is not your turn.");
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
