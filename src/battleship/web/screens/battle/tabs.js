/** A row of tabs, as the WAI-ARIA pattern has it. */

import { ARROWS } from "../../board/input.js";
import { button, h, set } from "../../shell/dom.js";

export class Tabs {
  /** @type {Map<string, {tab: HTMLElement, panel: HTMLElement}>} */
  #pages = new Map();
  #open = "";
  list = h("div", { role: "tablist", "aria-label": "Reports", onkeydown: (e) => this.#step(e) });
  panels = h("div", { class: "panels" });

  /**
   * @param {string} name
   * @param {HTMLElement} [content]
   */
  add(name, content) {
    const choose = () => {
      this.open(name);
      this.panels.scrollIntoView({ block: "nearest" });
    };
    const ids = { tab: `tab-${name}`, panel: `panel-${name}` };
    const own = { class: "tab", role: "tab", id: ids.tab, "aria-controls": ids.panel };
    const tab = button(name, choose, own);
    const panel = h(
      "div",
      { role: "tabpanel", id: ids.panel, "aria-labelledby": ids.tab },
      content,
    );
    this.#pages.set(name, { tab, panel });
    this.list.append(tab);
    this.panels.append(panel);
    this.open(this.#open || name);
    return { tab, panel };
  }

  /** @param {string} chosen */
  open(chosen) {
    this.#open = chosen;
    for (const [name, { tab, panel }] of this.#pages) {
      const open = name === chosen;
      set(tab, { "aria-selected": open, tabindex: open ? 0 : -1 });
      if (open) delete tab.dataset.news;
      panel.hidden = !open;
    }
  }

  /**
   * Mark a tab as having news, unless it is open.
   * @param {string} name
   * @returns {boolean} whether its panel is out of sight
   */
  flag(name) {
    const page = this.#pages.get(name);
    if (name === this.#open) return this.panels.getBoundingClientRect().top > innerHeight - 100;
    if (page) set(page.tab, { "data-news": true });
    return true;
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const [dx] = ARROWS[event.key] ?? [0];
    if (!dx) return;
    const shown = [...this.#pages].filter(([, { tab }]) => !tab.hidden);
    const here = shown.findIndex(([name]) => name === this.#open);
    const [name, { tab }] = shown[(here + dx + shown.length) % shown.length];
    this.open(name);
    tab.focus();
  }
}
