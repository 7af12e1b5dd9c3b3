/** Deployment: it opens with a legal fleet, so that Ready is all that a player must press. */

import { SeaBoard } from "../../board/board.js";
import { readFleet, writeSquares } from "../../board/squares.js";
import { api, orRefusal, Refusal } from "../../shell/api.js";
import { button, field, fill, h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { announce, attempt, toast } from "../../shell/notices.js";
import { sound } from "../../shell/sound.js";
import { counted } from "../../shell/words.js";
import { Dock } from "./dock.js";
import { Draft, squaresOf } from "./draft.js";
import { lastFleet, openFavourites, rememberFleet } from "./favourites.js";
import { handling } from "./handling.js";

/** @typedef {import("./draft.js").Piece} Piece */

/** A first design, where the rules allow it, that shows a new player the range of ships. */
const SAMPLER = [6, 4, 3, 2, 1];
const NEW_SHIP = 3;
const WRITTEN_HERE = /^((admiral )?[A-Z]\d\d?(-[A-Z]\d\d?)?(, |$))+$/;

export class Deployment {
  /** @type {Piece | undefined} */
  chosen;

  #session;
  /** In pass-and-play the session moves on to the other seat, for which nothing here may speak. */
  #side;
  #guide;
  #dock;
  #heading = h("h2", { tabindex: -1 }, "Deploy your fleet");
  #typed = h("input", { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  #problem = h("p", { class: "problem", role: "alert" });
  #help = h("p", { class: "soft" });
  #invite;
  /** @type {Promise<unknown>} requests go one at a time, so that the last change is the one kept */
  #work;

  /**
   * @param {import("../game/session.js").Session} session
   * @param {() => void} showInvite
   */
  constructor(session, showInvite) {
    const { guide } = session.view;
    this.#session = session;
    this.#side = session.side;
    this.#guide = guide;
    this.draft = new Draft(guide);
    this.board = new SeaBoard("Your waters", guide);
    this.board.handlers = handling(this);
    this.#dock = new Dock(this, guide.fleet);
    this.#invite = button("Show the invite", showInvite, { class: "button small" });
    this.element = this.#build();
    this.#work = attempt(() => this.#open());
  }

  focus() {
    this.#heading.focus();
  }

  update() {
    this.#invite.hidden = this.#session.rival.joined;
  }

  draw() {
    const { draft, chosen } = this;
    /** @type {"wrong" | "chosen"} */
    const state = chosen && draft.clashes(chosen) ? "wrong" : "chosen";
    const ships = draft.ships.map((ship) => ({
      squares: squaresOf(ship),
      state: ship === chosen ? state : undefined,
    }));
    const squares = chosen ? squaresOf(chosen) : [];
    this.board.draw({ ships, admiral: draft.admiral });
    this.board.aim(chosen?.admiral ? { squares, kind: "scan" } : null);
    this.board.select(squares);
    this.#dock.update();
    this.#typed.value = `${draft}`;
    fill(this.#problem);
  }

  /** @param {Piece | undefined} piece */
  choose(piece) {
    this.chosen = piece;
    this.draw();
  }

  /**
   * @param {Piece} piece
   * @param {boolean} fitted whether the change found room
   */
  changed(piece, fitted) {
    this.choose(piece);
    if (!fitted) return toast("There is no room for that.");
    sound("place");
    announce(`${this.#dock.nameOf(piece)} at ${writeSquares(squaresOf(piece))}.`);
    this.#save();
  }

  /** @type {(piece: Piece, by: number) => void} */
  resize(piece, by) {
    const { designed, min_length, max_length, max_squares } = this.#guide.fleet;
    const length = piece.length + by;
    if (!designed || piece.admiral) return;
    if (length < min_length || length > max_length) {
      toast(`A ship is ${min_length} to ${counted(max_length, "square")} long.`);
    } else if (this.draft.squares + by > max_squares) {
      toast(`All ${max_squares} squares are spent. Shorten or remove another ship first.`);
    } else this.changed(piece, this.draft.resize(piece, length));
  }

  add() {
    const { max_ships, min_length, max_length, max_squares } = this.#guide.fleet;
    const room = Math.min(max_squares - this.draft.squares, max_length);
    if (this.draft.ships.length >= max_ships || room < min_length) {
      return toast("The budget is spent. Shorten or remove a ship first.");
    }
    const ship = this.draft.add(Math.min(room, Math.max(min_length, NEW_SHIP)));
    const piece = ship ?? this.draft.add(min_length);
    if (piece) this.changed(piece, true);
    else toast("There is no room for another ship.");
  }

  /** @param {Piece} piece */
  remove(piece) {
    const { designed, min_ships } = this.#guide.fleet;
    if (!designed || piece.admiral) return;
    if (this.draft.ships.length <= min_ships) {
      return toast(`The fleet needs at least ${counted(min_ships, "ship")}.`);
    }
    this.draft.remove(piece);
    this.choose(undefined);
    announce("Removed.");
    this.#save();
  }

  /** The draft if there is one; else the last fleet, unless this opponent has seen it. */
  async #open() {
    const { opponent, seats } = this.#session.view;
    const { fleet } = await this.#session.request("draft");
    if (WRITTEN_HERE.test(fleet ?? "")) return this.#show(fleet);
    const last = opponent === "local" ? null : lastFleet(this.#guide);
    const seen = opponent === "friend" && seats.some((seat) => seat.score);
    if (last && !seen) {
      this.#help.prepend("This is the fleet you used last time. ");
      return this.#show(last);
    }
    const lengths = last ? readFleet(last).ships.map((ship) => ship.length) : SAMPLER;
    const wanted = this.#guide.fleet.designed ? lengths : undefined;
    const layout = await this.#ask("random", { lengths: wanted }).catch(() => this.#ask("random"));
    this.#show(layout.fleet);
  }

  /** @type {(what: "random" | "check", body?: object) => Promise<import("../../wire.js").Layout>} */
  #ask(what, body) {
    return api(`fleets/${what}`, { body: { rules: this.#session.view.rules, ...body } });
  }

  /** @type {(what: "random" | "check", body?: object) => Promise<boolean>} */
  async #replace(what, body) {
    const layout = await this.#queue(() => attempt(() => this.#ask(what, body)));
    return layout ? this.#adopt(layout.fleet) : false;
  }

  /** Whether the typed fleet is now the one on the board. */
  async #placeTyped() {
    const fleet = this.#typed.value;
    const layout = await this.#queue(() => orRefusal(this.#ask("check", { fleet })));
    if (!(layout instanceof Refusal)) return this.#adopt(layout.fleet);
    fill(this.#problem, layout.message);
    this.#problem.scrollIntoView({ block: "nearest" });
    return false;
  }

  /** @param {string} fleet */
  #adopt(fleet) {
    this.#show(fleet);
    sound("place");
    announce(`Your fleet: ${fleet}.`);
    return true;
  }

  /** @param {string} fleet */
  #show(fleet) {
    this.draft.load(readFleet(fleet));
    this.choose(undefined);
    this.#save();
  }

  /** A draft that fails to save is no loss worth a message: the next change saves it whole. */
  #save() {
    const put = () => this.#session.request("draft", { fleet: `${this.draft}` }, "PUT");
    this.#queue(async () => this.#side === this.#session.side && orRefusal(put()));
  }

  /** @type {<T>(job: () => Promise<T>) => Promise<T>} */
  #queue(job) {
    const done = this.#work.then(job);
    this.#work = done;
    return done;
  }

  async #ready() {
    const session = this.#session;
    const typed = this.#typed.value.trim();
    if (typed && typed !== `${this.draft}` && !(await this.#placeTyped())) return;
    await this.#queue(async () => {
      if (this.#side !== session.side || session.view.phase !== "deploying") return;
      const fleet = `${this.draft}`;
      const answer = await orRefusal(session.request("fleet", { fleet }, "PUT"));
      if (answer instanceof Refusal) return answer.code === "fleet-locked" || toast(answer.message);
      if (session.view.opponent !== "local") rememberFleet(this.#guide, fleet);
      session.connection.check();
    });
  }

  #build() {
    const { designed, admiral } = this.#guide.fleet;
    const lengths = () => (designed ? this.draft.ships.map((ship) => ship.length) : undefined);
    const shuffle = () => this.#work.then(() => this.#replace("random", { lengths: lengths() }));
    const use = (/** @type {string} */ fleet) => this.#replace("check", { fleet });
    const favourites = () => openFavourites(this.#guide, `${this.draft}`, use);
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#placeTyped();
    };
    const help = `Drag to move a ship${admiral ? " or the Admiral" : ""}. Tap to turn.`;
    const keys = `Keys: Enter picks up and puts down, arrows move, T turns${designed ? ", + and − resize, Delete removes" : ""}.`;
    const place = h("button", { class: "button" }, "Place");
    return fill(
      h("div", { class: "deploy" }),
      h("div", { class: "deploy-head" }, this.#heading, fill(this.#help, help)),
      h("div", { class: "deploy-board" }, this.board, h("p", { class: "soft keys-only" }, keys)),
      h(
        "div",
        { class: "deploy-go" },
        button([icon("shuffle"), "Shuffle"], shuffle),
        button("Ready", () => this.#ready(), { class: "button primary" }),
      ),
      h(
        "div",
        { class: "deploy-side stack" },
        this.#dock.element,
        h(
          "div",
          { class: "row" },
          button([icon("star"), "Favourites"], favourites, { class: "button small" }),
          designed &&
            button("Random design", () => this.#replace("random"), { class: "button small" }),
          this.#invite,
        ),
        h("form", { class: "entry", onsubmit }, field("Or type a fleet", this.#typed), place),
        this.#problem,
      ),
    );
  }
}
