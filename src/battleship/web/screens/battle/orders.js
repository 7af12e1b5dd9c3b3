/** Giving an order: choosing an action, aiming it at the enemy's waters, and committing it. */

import { button, fill, h, set } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { announce, toast } from "../../shell/notices.js";
import { capital, counted } from "../../shell/words.js";
import { penOf } from "../game/waters.js";
import { ActionBar } from "./action-bar.js";
import { Aim } from "./aim.js";

/** @typedef {import("../game/types.js").Ability} Ability */
/** @typedef {import("../../board/input.js").Via} Via */

const VERBS = { mouse: "Click", touch: "Tap", key: "Press Enter on" };

export class Orders {
  #session;
  #board;
  #pencil;
  #onchoose;
  #bar;
  #aim;
  /** @type {string | null} */
  #pointed = null;
  /** @type {Via} */
  #via = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  #prompt = h("p", { class: "prompt" });
  #turn = button([icon("turn"), "Turn"], () => this.turn(), { "aria-keyshortcuts": "T" });
  #fire = button("Fire", () => this.commit(), {
    class: "button primary",
    "aria-keyshortcuts": "F",
  });
  #trigger = h("div", { class: "trigger" }, this.#prompt, this.#turn, this.#fire);

  /**
   * @param {import("../game/session.js").Session} session
   * @param {import("../../board/board.js").SeaBoard} board the enemy's
   * @param {import("./pencil.js").Pencil} pencil
   * @param {(ability: Ability) => void} onchoose
   */
  constructor(session, board, pencil, onchoose) {
    const { guide } = session.view;
    this.#session = session;
    this.#board = board;
    this.#pencil = pencil;
    this.#onchoose = onchoose;
    this.#aim = new Aim(guide.abilities[0], guide);
    this.#bar = new ActionBar(guide, (ability) => this.choose(ability));
    this.element = h("div", { class: "orders" }, this.#bar.element, this.#trigger);
    board.handlers = {
      pick: (square, via, double) => this.#pick(square, via, double),
      point: (square) => this.#point(square, this.#via),
      other: (square) => this.#other(square),
      // On a board that pans, a finger's drag is needed for that: two taps give the corners.
      grabs: () =>
        this.#live &&
        this.#aim.area &&
        !pencil.on &&
        !(board.hasAttribute("data-large") && this.#touch),
      drag: (from, to, done) => this.#drag(from, to, done),
    };
  }

  get ability() {
    return this.#aim.ability;
  }

  get plain() {
    return this.#aim.plain;
  }

  get #touch() {
    return this.#via === "touch";
  }

  get #live() {
    return !this.element.hidden && this.ability.kind !== "intel";
  }

  get #sides() {
    const { sides, you } = this.#session.view;
    return { own: sides[you ?? 0], enemy: sides[1 - (you ?? 0)] };
  }

  /** @param {Ability} [ability] the plain bomb, unless given */
  choose(ability = this.#session.view.guide.abilities[0]) {
    if (this.#sides.own.uses[ability.name] === 0) return toast(`You have no ${ability.name} left.`);
    this.#aim = new Aim(ability, this.#board.size);
    this.#pencil.toggle(false);
    this.update();
    this.#onchoose(ability);
  }

  turn() {
    if (!this.#aim.turnable) return;
    this.#aim.turn();
    this.update();
    const squares = this.#aim.complete ? this.#aim.squares : this.#aim.preview(this.#board.cursor);
    announce(`Turned: ${squares.join(" ")}.`);
  }

  async commit() {
    const aim = this.#aim;
    if (!this.#live) return;
    if (!aim.complete) return toast(this.#instruction());
    const { action } = aim;
    // Back to the plain bomb, so that the next tap cannot spend another of the same.
    if ((await this.#session.play(action)) && aim === this.#aim && !aim.plain) this.choose();
  }

  update() {
    const aim = this.#aim;
    const { own } = this.#sides;
    if (own.uses[aim.ability.name] === 0) return this.choose();
    aim.bombs = own.bombs;
    if (aim.plain) aim.picks = aim.picks.filter((at) => !this.#bombed(at)).slice(0, aim.bombs);
    this.#bar.update(aim.ability, own.uses);
    this.#board.aim(this.#live && aim.picks.length ? this.#sights(aim.squares) : null);
    this.#point(this.#pointed, this.#via);
    set(this.#board, { "data-aiming": this.#live });
    this.#trigger.hidden = !this.#live;
    this.#turn.hidden = !aim.turnable;
    fill(this.#fire, aim.ability.kind === "scan" ? "Scan" : "Fire");
    const { due, view } = this.#session;
    set(this.#fire, { "aria-disabled": !aim.complete || !(due || view.opponent === "computer") });
    fill(this.#prompt, this.#instruction());
  }

  /** @type {(square: string, via: Via, double: boolean) => void} */
  #pick(square, via, double) {
    const aim = this.#aim;
    this.#via = via;
    if (this.#pencil.on) return this.#pencil.mark(square);
    if (this.ability.kind === "intel") return toast("Ask your question, or pick another action.");
    // A slip of the finger on a mouse button must not aim and fire in one go.
    if (!this.#live || (double && !aim.salvo)) return;
    if (aim.plain && this.#bombed(square)) return toast(`${square} has been bombed already.`);
    const { due, view } = this.#session;
    const confirmed = aim.pick(square);
    const atOnce = aim.plain && !aim.salvo && !this.#touch && (due || view.opponent === "computer");
    this.update();
    if (confirmed || atOnce) this.commit();
    else announce(this.#instruction());
  }

  /** @type {(square: string | null, via: Via) => void} */
  #point(square, via) {
    this.#pointed = square;
    this.#via = via;
    const aim = this.#aim;
    const idle = !square || !this.#live || this.#touch || this.#pencil.on;
    const pointless = idle || aim.picks.at(-1) === square || (aim.plain && this.#bombed(square));
    this.#board.show({ preview: pointless ? null : this.#sights(aim.preview(square)) });
  }

  /** @param {string} square */
  #other(square) {
    if (this.#live && this.#aim.turnable) this.turn();
    else this.#pencil.mark(square);
  }

  /** @type {(from: string, to: string, done: boolean) => void} */
  #drag(from, to, done) {
    this.#aim.picks = [from, to];
    this.#pointed = null;
    this.update();
    if (done) announce(this.#instruction());
  }

  /** @param {string} square */
  #bombed(square) {
    const { hits, misses } = this.#sides.enemy;
    return hits.includes(square) || misses.includes(square);
  }

  /**
   * @param {string[]} squares
   * @returns {import("../../board/board.js").Aim}
   */
  #sights(squares) {
    const { name, kind } = this.ability;
    const pen = penOf(this.#session.view.guide, name);
    return { squares, kind: kind === "scan" ? "scan" : "attack", pen };
  }

  #instruction() {
    const aim = this.#aim;
    const { due, view, rival } = this.#session;
    const verb = VERBS[this.#via];
    if (this.#pencil.on) return `Pencil: ${verb.toLowerCase()} a square to mark it, or rub it out.`;
    if (!due && view.opponent === "local") return `${rival.label} is next.`;
    if (!due && view.opponent === "friend") {
      const reply = view.question === null ? "move" : "answer";
      return `Waiting for ${rival.label} to ${reply}. You can aim meanwhile.`;
    }
    if (aim.salvo) {
      const more = aim.bombs - aim.picks.length;
      return more ? `Pick ${counted(more, "more square")} for your salvo.` : `Salvo: ${aim.words}.`;
    }
    if (aim.area && aim.picks.length === 1) return `From ${aim.words}: now the opposite corner.`;
    if (aim.complete)
      return `${capital(aim.action)}. ${verb} ${aim.picks.at(-1)} again to confirm.`;
    if (aim.area) return "Drag across an area, or pick two corners.";
    if (aim.ability.sinks) return `${verb} a square to aim. A hit sinks the whole ship.`;
    if (!aim.plain) return `${aim.ability.help.split(". ")[0]}.`;
    return this.#touch
      ? "Tap a square to aim, and again to bomb it."
      : `${verb} a square to bomb it.`;
  }
}
