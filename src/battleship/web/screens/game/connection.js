/** One seat's view, kept up to date through dropped sockets, sleep and restarts. */

import { api, apiUrl, orRefusal, Refusal, retryNow } from "../../shell/api.js";
import { languageTag } from "../../shell/text.js";

/** @typedef {import("../../wire.js").View} View */

const HEARTBEAT_MS = 20_000;
const SILENCE_MS = 5000;
const LONGEST_WAIT_MS = 5000;
const FINAL = [401, 404];

export class Connection {
  /** @type {View | undefined} */
  view;
  online = true;
  /** @type {Refusal | undefined} why it will never connect */
  failure;

  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #messages = 0;
  /** When the view's times were received, in milliseconds since the epoch. */
  #heard = 0;
  #covered = false;
  /** Runs until the next attempt to connect, or until a silent socket is given up. */
  #timer = 0;
  #id;
  #token;
  #changed;
  #signal;

  /**
   * @param {string} id
   * @param {string} token
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(id, token, changed, signal) {
    this.#id = id;
    this.#token = token;
    this.#changed = changed;
    this.#signal = signal;
    const heartbeat = setInterval(() => this.check(), HEARTBEAT_MS);
    addEventListener("online", () => this.check(), { signal });
    addEventListener("visibilitychange", () => this.#tellIfSeen(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#hangUp();
    });
    this.#connect();
  }

  /** Make sure of the socket: after sleep it can be dead and not know it. */
  check() {
    if (!this.#socket) this.#connect();
    else if (this.#socket.readyState === WebSocket.OPEN && !this.#timer) {
      this.#socket.send("ping");
      this.#timer = setTimeout(() => this.#lost(), SILENCE_MS);
    }
  }

  /** @param {boolean} covered whether this seat is out of sight, though the page is not */
  cover(covered) {
    if (covered === this.#covered) return;
    this.#covered = covered;
    this.#tellIfSeen();
  }

  /** @param {number} seconds as the view gave them */
  secondsLeft(seconds) {
    return Math.max(0, Math.ceil(seconds - (Date.now() - this.#heard) / 1000));
  }

  /** A first turn is not timed until its player has seen the battle. */
  get #hidden() {
    return document.hidden || this.#covered;
  }

  #tellIfSeen() {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket?.send(this.#hidden ? "hidden" : "visible");
    if (!this.#hidden) this.check();
  }

  #connect() {
    this.#hangUp();
    if (this.failure || this.#signal.aborted) return;
    const url = apiUrl(`games/${this.#id}/live`);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    const greeting = () => ({ token: this.#token, hidden: this.#hidden, language: languageTag() });
    socket.onopen = () => socket.send(JSON.stringify(greeting()));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#lost(), 2 * SILENCE_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** Try again soon. Meanwhile a plain request keeps the game going where sockets are barred. */
  async #lost() {
    this.#hangUp();
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.#connect(), wait * (0.75 + Math.random() / 2));
    const messages = this.#messages;
    const path = `games/${this.#id}${this.#hidden ? "?hidden" : ""}`;
    const answer = await orRefusal(api(path, { token: this.#token }));
    if (messages !== this.#messages || this.#signal.aborted) return;
    if (!(answer instanceof Refusal)) return this.#take(answer);
    if (FINAL.includes(answer.status)) this.failure = answer;
    this.online = false;
    this.#changed();
  }

  /** @param {{type: string} & Partial<View>} message */
  #receive({ type, ...news }) {
    if (type === "refusal") return;
    clearTimeout(this.#timer);
    this.#timer = this.#failures = 0;
    if (type === "view") this.#take(news);
    if (type === "change" && this.view) {
      const { reports, log, chat } = this.view;
      this.#take({
        ...news,
        reports: reports.concat(news.reports ?? []),
        log: log.concat(news.log ?? []),
        chat: chat.concat(news.chat ?? []),
      });
    }
  }

  /** @param {Partial<View>} news */
  #take(news) {
    this.#messages++;
    if ("clock" in news) this.#heard = Date.now();
    if (!this.online) retryNow();
    this.view = /** @type {View} */ ({ ...this.view, ...news });
    this.online = true;
    this.#changed();
  }
}
