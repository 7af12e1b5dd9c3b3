/** The battle and its end: this puts the parts together, and keeps them in step with the view. */

import { fill, h, refill, set } from "../../shell/dom.js";
import { announce } from "../../shell/notices.js";
import { sound } from "../../shell/sound.js";
import { headline } from "../game/status.js";
import { Charts } from "./charts.js";
import { Coach } from "./coach.js";
import { commandBox } from "./command.js";
import { exposure, forcesInWords } from "./forces.js";
import { Intel } from "./intel.js";
import { passCard, questionCard } from "./interlude.js";
import { listenForKeys, openKeys } from "./keys.js";
import { Orders } from "./orders.js";
import { Pencil } from "./pencil.js";
import { Reports } from "./reports.js";
import { tipBox } from "./tips.js";

export class Battle {
  #session;
  #handOver;
  #pencil;
  #coach;
  #charts;
  #orders;
  #intel;
  #command;
  #tips;
  #reports;
  /** @type {Promise<import("./ending.js").Ending> | undefined} */
  #ending;
  #interlude = h("div", { class: "interlude card stack", hidden: true });
  #alarm = h("p", { class: "notice alarm", role: "status" });
  #finale = h("div", { class: "finale" });
  /** How many reports have been shown. */
  #seen;

  /**
   * @param {import("../game/session.js").Session} session
   * @param {import("../game/hand-over.js").HandOver | null} handOver
   * @param {AbortSignal} signal
   */
  constructor(session, handOver, signal) {
    const { view } = session;
    const update = () => signal.aborted || this.update();
    const seated = view.you !== null;
    const intel = view.guide.abilities.find((ability) => ability.kind === "intel");
    this.#session = session;
    this.#handOver = handOver;
    this.#seen = view.number;
    this.#pencil = new Pencil(view, update);
    this.#coach = seated && view.opponent === "computer" ? new Coach(session, update) : null;
    this.#charts = new Charts(session, [this.#pencil.button, ...(this.#coach?.buttons ?? [])]);
    this.#intel = intel && new Intel(session, intel.name, () => this.#standDown());
    this.#orders = new Orders(session, this.#charts.enemy, this.#pencil, (ability) => {
      this.#intel?.toggle(ability === intel);
    });
    this.#command = commandBox(session, (squares) => this.#charts.enemy.show({ lit: squares }));
    this.#tips = seated ? tipBox(session, () => this.focus()) : null;
    this.#reports = new Reports(session, this.#charts, signal);
    this.element = set(this.#build(), { "data-watching": !seated });
    addEventListener("settings", update, { signal });
    if (seated) this.#listen(signal);
    else this.#charts.enemy.handlers = {};
    if (!view.number) sound("chat");
    announce(`${view.number ? "" : "The battle begins. "}${headline(session)}.`);
  }

  focus() {
    this.#charts.enemy.focusSquare();
  }

  update() {
    const { view } = this.#session;
    const news = view.number > this.#seen;
    const delay = this.#tell();
    const acting = view.you !== null && !view.over;
    const interrupted = this.#showInterlude(acting);
    this.#orders.element.hidden = !acting || interrupted;
    this.#command.element.hidden = this.#pencil.button.hidden = !acting;
    if (this.#orders.element.hidden && !this.#orders.plain) this.#orders.choose();
    this.#orders.update();
    this.#intel?.update();
    this.#coach?.update();
    this.#tips?.update();
    this.#reports.update(delay);
    if (news && !interrupted) this.#reports.showIfOutOfSight(delay);
    const alarm = exposure(view, this.#reports.columns);
    refill(this.#alarm, alarm, () => alarm);

    const { hits, misses } = view.sides[1 - this.#charts.near];
    const settled = [...hits, ...misses];
    this.#charts.draw({
      pencil: acting ? this.#pencil.marks(settled) : {},
      heat: this.#coach?.heat(settled),
      advised: this.#coach?.hint?.squares,
    });
    if (view.over) this.#ending ??= this.#end(news, delay);
    this.#ending?.then((ending) => ending.update());
  }

  /** Play and announce the reports that are new, and give the delay before the last lands. */
  #tell() {
    const { number, log, over, turn, you } = this.#session.view;
    let delay = 0;
    // After a long sleep, only the last few are worth a show.
    for (let i = Math.max(this.#seen, number - 4); i < number; i++) {
      delay = this.#charts.perform(i);
      const yours = i === number - 1 && !over && turn === you;
      announce(log[i].text + (yours ? " Your turn." : ""));
    }
    this.#seen = number;
    return delay;
  }

  /** @param {boolean} acting */
  #showInterlude(acting) {
    const session = this.#session;
    const { question, turn, you, number } = session.view;
    const passing = acting && this.#handOver?.wanted && this.#handOver;
    const asked = acting && question !== null && turn === you;
    const focused = this.#interlude.contains(document.activeElement);
    const was = !this.#interlude.hidden;
    this.#interlude.hidden = !passing && !asked;
    refill(this.#interlude, [Boolean(passing), asked, number], () =>
      passing ? passCard(session, passing) : asked && questionCard(session),
    );
    if (this.#interlude.hidden) {
      if (focused) this.focus();
    } else if ((!was || focused) && !document.activeElement?.matches(".chat input")) {
      /** @type {HTMLElement} */ (this.#interlude.querySelector(".question, button")).focus();
    }
    return !this.#interlude.hidden;
  }

  /** @type {(news: boolean, delay: number) => Promise<import("./ending.js").Ending>} */
  async #end(news, delay) {
    const { winner, you, opponent, verdict } = this.#session.view;
    const { Ending } = await import("./ending.js");
    const ending = new Ending(this.#session);
    fill(this.#finale, ending.element);
    this.#charts.enlarge(true);
    if (news) {
      const lost = opponent !== "local" && you !== null && winner !== you;
      sound(lost ? "defeat" : "victory", delay);
      announce(verdict ?? "");
      ending.focus();
    }
    return ending;
  }

  #standDown() {
    this.#orders.choose();
    if (!this.#interlude.hidden) return;
    this.focus();
    this.#charts.farPanel.scrollIntoView({ block: "nearest" });
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const { guide } = this.#session.view;
    const { own, enemy } = this.#charts;
    const say = () => {
      const standing = forcesInWords(this.#session.view, this.#reports.columns);
      announce(`${headline(this.#session)}. ${standing}`);
    };
    const fixed = {
      F: () => this.#orders.commit(),
      T: () => this.#orders.turn(),
      M: () => this.#pencil.mark(enemy.cursor),
      E: () => enemy.focusSquare(),
      Y: () => own.focusSquare(),
      S: say,
      "/": () => this.#command.input.focus(),
      "?": () => openKeys(guide),
      ESCAPE: () => this.#standDown(),
    };
    /** @param {import("../game/types.js").Ability} ability */
    const choose = (ability) => {
      if (this.#orders.element.hidden) return;
      this.#orders.choose(ability);
      if (ability !== this.#orders.ability) return;
      announce(`${ability.name}: ${ability.help}`);
      if (ability.kind === "intel") this.#intel?.focus();
      else this.focus();
    };
    listenForKeys(guide, fixed, choose, signal);
  }

  #build() {
    const { farPanel, nearPanel } = this.#charts;
    const { tabs, latest, shelf } = this.#reports;
    const notes = [this.#intel?.element, this.#alarm, this.#coach?.note];
    return h(
      "div",
      { class: "battle" },
      h("div", { class: "front" }, farPanel, this.#orders.element, this.#interlude),
      h("div", { class: "desk" }, this.#finale, notes),
      h("div", { class: "home" }, nearPanel, latest, shelf),
      h(
        "div",
        { class: "papers" },
        this.#tips?.element,
        h("div", { class: "folder" }, tabs.list, tabs.panels),
        this.#command.element,
      ),
    );
  }
}
