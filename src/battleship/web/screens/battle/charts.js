/** The two boards, and what the view puts on them. */

import { SeaBoard } from "../../board/board.js";
import { isLarge, ZoomButtons } from "../../board/zoom.js";
import { h, set } from "../../shell/dom.js";
import { toolButton } from "../../shell/icons.js";
import { h as view } from "../../shell/preact.js";
import { changeSettings, settings } from "../../shell/settings.js";
import { watersOf } from "../game/waters.js";
import { Effects } from "./effects.js";

/** @typedef {import("../../board/layers.js").Position} Position */

export class Charts {
  #session;
  #effects = new Effects();
  #dim = toolButton("layers", "Dim old areas", () => {
    changeSettings({ dimAreas: !settings().dimAreas });
  });
  #enlarge = toolButton("expand", "Enlarge", () => this.enlarge(!this.#large));
  #large = false;
  /** @type {(number | undefined)[]} by player: when the marks now due in their waters appear */
  #delays = [];

  /**
   * @param {import("../game/session.js").Session} session
   * @param {HTMLElement[]} tools
   */
  constructor(session, tools) {
    const { guide, you, opponent } = session.view;
    this.#session = session;
    /** The player whose waters are the near ones. */
    this.near = you ?? 0;
    const titles = [this.near, 1 - this.near].map((player) => `${session.nameOf(player)}’s waters`);
    const labels = you === null ? titles : ["Your waters", "Enemy waters"];
    this.own = new SeaBoard(labels[0], guide);
    this.enemy = new SeaBoard(labels[1], guide, { blank: "unexplored" });
    /** @type {(board: SeaBoard, i: number, extra: HTMLElement[]) => HTMLElement} */
    const panel = (board, i, extra) => {
      board.show({ zoomButtons: false });
      const title = h("h2", {}, opponent === "local" ? titles[i] : labels[i]);
      const head = h(
        "div",
        { class: "waters-head" },
        title,
        extra,
        isLarge(guide) && view(ZoomButtons, { board: { current: board } }),
      );
      return h("div", { class: `waters ${i ? "far" : "near"}` }, head, board);
    };
    this.nearPanel = panel(this.own, 0, [this.#enlarge]);
    this.farPanel = panel(this.enemy, 1, [this.#dim, ...tools]);
    this.own.handlers.pick = (_, via) => via === "key" || this.enlarge(!this.#large);
    this.#enlarge.classList.add("enlarge");
    this.#dim.classList.add("terse");
    this.enlarge(you === null);
  }

  /**
   * On a phone the near board is a thumbnail until it is wanted.
   * @param {boolean} large
   */
  enlarge(large) {
    this.#large = large;
    set(this.nearPanel, { "data-large": large });
    set(this.#enlarge, { "aria-pressed": large });
    if (large && this.nearPanel.isConnected && !this.#session.view.over) {
      this.nearPanel.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {number} number of a report that has just come */
  perform(number) {
    const { reports, log } = this.#session.view;
    const target = 1 - reports[number].player;
    const delay = this.#effects.play(reports[number], log[number].squares, this.#board(target));
    this.#delays[target] = delay;
    return delay;
  }

  /**
   * Light a report's squares.
   * @param {number | null} number
   * @param {boolean} [show] also scroll to them
   */
  light(number, show) {
    this.own.show({ lit: [] });
    this.enemy.show({ lit: [] });
    if (number === null) return;
    const { reports, log } = this.#session.view;
    const board = this.#board(1 - reports[number].player);
    const { squares } = log[number];
    board.show({ lit: squares });
    if (squares.length) board.reveal(squares[0]);
    if (squares.length && show) board.scrollIntoView({ block: "nearest" });
  }

  /** @param {Position} notes what the player and the coach add to the far waters */
  draw(notes) {
    const [near, far] = [this.#position(this.near), this.#position(1 - this.near)];
    this.own.draw(near, this.#delays[this.near]);
    this.enemy.draw({ ...far, ...notes }, this.#delays[1 - this.near]);
    this.#delays = [];
    const crowded = [near, far].some(({ areas = [] }) => areas.length > 1);
    set(this.#dim, { "aria-pressed": settings().dimAreas, hidden: !crowded });
  }

  /** @param {number} player */
  #board(player) {
    return player === this.near ? this.own : this.enemy;
  }

  /**
   * @param {number} player
   * @returns {Position}
   */
  #position(player) {
    const { view, held } = this.#session;
    const { crossOut, dimAreas } = settings();
    const own = player === view.you && !held.table ? view.layout : null;
    const position = watersOf(view, player, view.layouts?.[player] ?? own);
    const { areas = [] } = position;
    const crossing = crossOut && !own && !view.over;
    return {
      ...position,
      areas: areas.map((area, i) => ({ ...area, dim: dimAreas && i < areas.length - 1 })),
      crossed: crossing ? view.sides[player].empty : [],
    };
  }
}
