/** A deployment's dealings with the server, which writes, checks, shuffles and keeps the fleet. */

import { api, orRefusal, persist, Refusal } from "../../shell/api.js";
import { announce, toast } from "../../shell/notices.js";
import { sound } from "../../shell/sound.js";
import { shownFleet, t } from "../../shell/text.js";
import { playerKey } from "../game/seats.js";
import { Designer } from "./designer.js";
import { lastFleet, rememberFleet } from "./stored-fleets.js";

/** @typedef {import("../../wire.js").Layout} Layout */
/** @typedef {import("./draft.js").Plan} Plan */

/** A first design, where the rules allow it, that shows a new player the range of ships. */
const SAMPLER = [6, 4, 3, 2, 1];

export class FleetClient {
  /** The fleet on the board, as the server writes it. */
  written = "";
  /** @type {string | null} what the player has typed over that */
  typed = null;
  /** Why the typed fleet was refused. */
  problem = "";
  /** Whether it opened with the fleet of the last game. */
  reused = false;
  /** @type {Plan | null} the player's own work, since replaced as a whole */
  replaced = null;

  #session;
  /** In pass-and-play the session moves on to the other seat, for which nothing here may speak. */
  #side;
  #redraw;
  #leave = new AbortController();
  #handMade = false;
  #changes = 0;
  /** @type {Promise<unknown>} requests go one at a time, so that the last change is the one kept */
  #work = Promise.resolve();

  /**
   * @param {import("../game/session.js").Session} session
   * @param {() => void} redraw
   */
  constructor(session, redraw) {
    this.#session = session;
    this.#side = session.side;
    this.#redraw = redraw;
    this.designer = new Designer(session.view.guide, redraw, () => this.#edited());
    this.#queue(() => this.#open());
  }

  close() {
    this.#leave.abort();
  }

  /** The fleet on the board in writing, once every change to it has been heard. */
  async fleet() {
    await this.#work;
    return this.written;
  }

  /** @param {string} text */
  type(text) {
    this.typed = text;
    this.#redraw();
  }

  /** @param {boolean} keepDesign */
  shuffle(keepDesign) {
    return this.#queue(async () => {
      const like = keepDesign ? this.#design(this.designer.draft.plan) : undefined;
      this.adopt(await this.#ask("random", { like }));
    });
  }

  /** Whether the typed fleet is now the one on the board. */
  placeTyped() {
    const { typed } = this;
    return this.#queue(async () => {
      const layout = await orRefusal(this.#ask("check", { fleet: typed ?? this.written }));
      if (!(layout instanceof Refusal)) this.adopt(layout, true);
      else if (layout.passing) throw layout;
      else this.problem = layout.message;
      return !(layout instanceof Refusal);
    });
  }

  /**
   * Each fleet as it would stand under these rules, or null if it cannot.
   * @param {string[]} fleets
   * @returns {Promise<(Layout | null)[]>}
   */
  async fit(fleets) {
    return fleets.length ? (await this.#ask("fit", { fleets })).layouts : [];
  }

  /**
   * @param {Layout} layout
   * @param {boolean} [handMade]
   */
  adopt(layout, handMade = false) {
    const replaced = this.#handMade && !handMade ? this.designer.draft.plan : this.replaced;
    this.typed = null;
    this.#show(layout, handMade);
    this.replaced = handMade ? null : replaced;
    sound("place");
    announce(t("Your fleet: {fleet}.", { fleet: shownFleet(layout.fleet) }));
  }

  undo() {
    if (this.replaced) this.designer.draft.load(this.replaced);
    this.designer.choose(undefined);
    this.#edited();
  }

  async ready() {
    const session = this.#session;
    const edited = this.typed?.trim() && this.typed.trim() !== this.written;
    if (edited && !(await this.placeTyped())) return;
    await this.#queue(async () => {
      const { plan } = this.designer.draft;
      await session.request("fleet", { fleet: plan, quiet: true, key: playerKey() }, "PUT");
      if (session.view.opponent !== "local") rememberFleet(session.view.guide, this.written);
      session.connection.check();
    });
  }

  /** The draft if there is one; else the last fleet, unless this opponent has seen it. */
  async #open() {
    const { opponent, seats, guide } = this.#session.view;
    const { layout } = await this.#session.request("draft?layout");
    if (layout) return this.#show(layout, true);
    const fleet = opponent === "local" ? null : lastFleet(guide);
    const [last] = await this.fit(fleet ? [fleet] : []);
    const seen = opponent === "friend" && seats.some((seat) => seat.score);
    this.reused = Boolean(last && !seen);
    if (last && !seen) return this.#show(last, false);
    const wanted = last ? { like: this.#design(last) } : { lengths: SAMPLER };
    const random = this.#ask("random", guide.fleet.designed ? wanted : {});
    this.#show(await random.catch(() => this.#ask("random")), false);
  }

  /** @param {Pick<Plan, "ships">} plan */
  #design({ ships }) {
    return this.designer.limits.designed ? ships.map((ship) => ship.squares) : undefined;
  }

  /** @type {(what: "random" | "check" | "fit", body?: object) => Promise<any>} */
  #ask(what, body) {
    const { rules, side } = this.#session.view;
    return api(`fleets/${what}`, { body: { rules, side: side ?? undefined, ...body } });
  }

  /** @type {(layout: Layout, handMade: boolean) => void} */
  #show(layout, handMade) {
    this.designer.draft.load(layout);
    this.designer.choose(undefined);
    this.written = layout.fleet;
    this.#changed(handMade, layout.fleet);
  }

  #edited() {
    this.typed = null;
    this.#changed(true);
  }

  /**
   * @param {boolean} handMade
   * @param {string} [written] how the fleet is now written, if the server has said
   */
  #changed(handMade, written) {
    const change = ++this.#changes;
    const { plan } = this.designer.draft;
    Object.assign(this, { problem: "", replaced: null });
    this.#handMade = handMade;
    this.#queue(async () => {
      if (change !== this.#changes) return;
      await this.#session.request("draft", { fleet: plan }, "PUT");
      const fleet = written ?? (await this.#session.request("draft")).fleet;
      if (change === this.#changes) this.written = fleet;
    });
  }

  /**
   * Do a job in its turn, and again until the server is reached. A refusal is shown.
   * @type {<T>(job: () => Promise<T>) => Promise<T | undefined>}
   */
  #queue(job) {
    const { signal } = this.#leave;
    const tell = (/** @type {Refusal} */ { code, message }) =>
      signal.aborted || code === "fleet-locked" || toast(message);
    const run = async () => (this.#side === this.#session.side ? job() : undefined);
    const done = this.#work.then(async () => {
      const outcome = await orRefusal(persist(run, { signal, onSetback: tell }));
      this.#redraw();
      return outcome instanceof Refusal ? void tell(outcome) : outcome;
    });
    this.#work = done;
    return done;
  }
}
