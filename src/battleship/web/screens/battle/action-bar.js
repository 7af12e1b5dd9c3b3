/** One button for each thing that a turn can be, with its uses left. */

import { star } from "../../board/paths.js";
import { button, fill, h, s, set } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { capital } from "../../shell/words.js";
import { extent } from "./aim.js";
import { actionKeys } from "./keys.js";

/**
 * A picture made from what the ability does, since the page knows none by name.
 * @param {import("../game/types.js").Ability} ability
 */
export function emblem({ kind, ink, orientations, sinks }) {
  if (kind === "intel") return icon("question");
  if (!orientations) return icon("scan");
  if (kind === "attack" && !ink) return icon("bomb");
  const [way] = orientations;
  const [width, height] = extent(way);
  const side = Math.min(9, 30 / width, 22 / height);
  const pips = way.map(([x, y]) => {
    const corner = { x: (x - width / 2) * side + 0.6, y: (y - height / 2) * side + 0.6 };
    return s("rect", { ...corner, width: side * 0.84, height: side * 0.84, rx: 1 });
  });
  const props = { class: "icon emblem", viewBox: "-15 -11 30 22", "aria-hidden": true };
  const burst = sinks && way.length === 1 && s("path", { d: star(4, 12, 4.5) });
  return s("svg", { ...props, "--pen": ink ?? "var(--wash)" }, burst || pips);
}

export class ActionBar {
  #buttons;

  /**
   * @param {import("../game/types.js").Guide} guide
   * @param {(ability: import("../game/types.js").Ability) => void} choose
   */
  constructor(guide, choose) {
    const keys = actionKeys(guide);
    this.#buttons = guide.abilities.map((ability, i) => {
      const left = h("span", { class: "uses" });
      const name = h("span", { class: "action-name" }, capital(ability.name));
      const element = button([emblem(ability), name, left], () => choose(ability), {
        class: "action",
        title: `${ability.help} Key: ${keys[i]}`,
        "aria-keyshortcuts": keys[i],
      });
      return { ability, element, left };
    });
    const buttons = this.#buttons.map(({ element }) => element);
    this.element = h("div", { class: "actions", role: "group", "aria-label": "Actions" }, buttons);
    this.element.hidden = buttons.length === 1;
  }

  /**
   * @param {import("../game/types.js").Ability} chosen
   * @param {import("../game/types.js").Side["uses"]} uses
   */
  update(chosen, uses) {
    for (const { ability, element, left } of this.#buttons) {
      const count = uses[ability.name];
      const label = capital(ability.name) + (count === null ? "" : `, ${count} left`);
      set(element, {
        "aria-label": label,
        "aria-pressed": ability === chosen,
        "aria-disabled": count === 0,
      });
      fill(set(left, { hidden: count === null, "aria-hidden": true }), count);
    }
  }
}
