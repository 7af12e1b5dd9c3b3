/** A row of tabs, as the WAI-ARIA pattern has it. */

import { ARROWS } from "../../../board/input.js";
import { Button } from "../../../shell/controls.js";
import { h, useRef } from "../../../shell/preact.js";

/**
 * @typedef {object} Page
 * @property {string} id
 * @property {string} label
 * @property {import("../../../shell/preact.js").Children} content
 * @property {boolean} [news]
 */

/** @param {{label: string, pages: Page[], open: string, onOpen: (id: string) => void}} props */
export function Tabs({ label, pages, open, onOpen }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const here = Math.max(
    0,
    pages.findIndex(({ id }) => id === open),
  );

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const [dx] = ARROWS[event.key] ?? [0];
    if (!dx) return;
    const { id } = pages[(here + dx + pages.length) % pages.length];
    onOpen(id);
    document.getElementById(`tab-${id}`)?.focus();
  }

  const tabs = pages.map(({ id, label, news }, i) => {
    const onClick = () => {
      onOpen(id);
      holder.current?.scrollIntoView({ block: "nearest" });
    };
    const ids = { key: id, id: `tab-${id}`, "aria-controls": `panel-${id}` };
    const state = { "aria-selected": i === here, "data-news": news || undefined };
    const tabIndex = i === here ? 0 : -1;
    return h(Button, { class: "tab", role: "tab", ...ids, ...state, tabIndex, onClick }, label);
  });
  const panels = pages.map(({ id, content }, i) => {
    const ids = { key: id, id: `panel-${id}`, "aria-labelledby": `tab-${id}` };
    return h("div", { role: "tabpanel", ...ids, hidden: i !== here }, content);
  });
  return [
    h("div", { role: "tablist", "aria-label": label, onKeyDown }, tabs),
    h("div", { ref: holder, class: "panels" }, panels),
  ];
}
