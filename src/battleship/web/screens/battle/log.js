/** The battle in plain words, newest first. Pointing at a line lights its squares. */

import { ARROWS } from "../../board/input.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { emblem } from "./action-bar.js";

/** @typedef {import("../game/types.js").View} View */

/**
 * One line: the action's emblem, and its words with the outcome picked out.
 * @param {View} view
 * @param {number} i
 */
export function entry({ guide, log, reports }, i) {
  const { name, text } = log[i];
  const { hits, admiral, reading } = reports[i];
  const ability = guide.abilities.find((each) => each.name === name);
  const cut = reading ? text.lastIndexOf(" ") : ability ? text.lastIndexOf(": ") + 1 : text.length;
  const [deed, result] = [text.slice(0, cut), text.slice(cut)].map(keepRangesWhole);
  const outcome = h("b", { "data-hit": Boolean(hits?.length || admiral) }, result);
  const mark = ability ? emblem(ability) : icon(["ask", "reply"].includes(name) ? "chat" : "flag");
  return [mark, h("span", {}, deed, outcome)];
}

/** @param {string} text */
function keepRangesWhole(text) {
  const parts = text.split(/([A-Z]\d\d?-[A-Z]\d\d?)/);
  return parts.map((part, i) => (i % 2 ? h("span", { class: "range" }, part) : part));
}

export class Log {
  #list;
  #empty;
  #wanted;
  #point;
  #read = 0;
  /** @type {HTMLElement | undefined} the one line that Tab stops at */
  #stop;

  /**
   * @param {string} empty what to say until there is a line
   * @param {(report: import("../game/types.js").Report) => boolean} wanted
   * @param {(number: number | null, tapped?: boolean) => void} point
   */
  constructor(empty, wanted, point) {
    this.#wanted = wanted;
    this.#point = point;
    this.#empty = h("p", { class: "soft empty" }, empty);
    this.#list = h("ol", { class: "plain log", reversed: true, onkeydown: step });
    this.element = h("div", { class: "scroller" }, this.#empty, this.#list);
  }

  /** @param {View} view */
  update(view) {
    for (; this.#read < view.reports.length; this.#read++) {
      if (this.#wanted(view.reports[this.#read])) this.#add(view, this.#read);
    }
  }

  /** @type {(view: View, i: number) => void} */
  #add(view, i) {
    const hover = (/** @type {number | null} */ number) => (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && this.#point(number);
    const line = h(
      "li",
      {
        "data-own": view.reports[i].player === (view.you ?? 0),
        onpointerenter: hover(i),
        onpointerleave: hover(null),
        onclick: () => this.#point(i, true),
        onblur: () => this.#point(null),
        onfocus: () => {
          this.#stopAt(line);
          this.#point(i);
        },
      },
      entry(view, i),
    );
    line.tabIndex = -1;
    this.#list.prepend(line);
    this.#empty.hidden = true;
    if (this.#stop !== document.activeElement) this.#stopAt(line);
  }

  /** @param {HTMLElement} line */
  #stopAt(line) {
    this.#stop?.setAttribute("tabindex", "-1");
    this.#stop = line;
    line.tabIndex = 0;
  }
}

/** @param {KeyboardEvent} event */
function step(event) {
  const line = /** @type {HTMLElement} */ (event.target);
  const [, dy] = ARROWS[event.key] ?? [0, 0];
  const next = dy > 0 ? line.nextElementSibling : line.previousElementSibling;
  if (!dy || !(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
