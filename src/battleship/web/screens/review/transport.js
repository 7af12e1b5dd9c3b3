/** Moving through the game: by buttons, a slider, the arrow keys, or letting it play. */

import { fill, h, set } from "../../shell/dom.js";
import { icon, iconButton } from "../../shell/icons.js";
import { announce } from "../../shell/notices.js";
import { spoken } from "./commentary.js";

const PACE_MS = 1100;

/**
 * @param {import("./cursor.js").Cursor} cursor
 * @param {AbortSignal} signal
 */
export function transport(cursor, signal) {
  /** @type {{timer: number, at: number} | null} */
  let playing = null;

  /** @param {number} at */
  function go(at) {
    cursor.seek(at);
    announce(spoken(cursor));
  }

  function advance() {
    playing = { timer: setTimeout(advance, PACE_MS), at: (cursor.at + 1) % (cursor.end + 1) };
    go(playing.at);
    if (cursor.at === cursor.end) pause();
  }

  function pause() {
    clearTimeout(playing?.timer);
    playing = null;
    label("play", "Play");
  }

  /** @type {(name: "play" | "pause", words: string) => void} */
  const label = (name, words) => {
    fill(set(toggle, { "aria-label": words, title: words }), icon(name));
  };
  const toggle = iconButton("play", "Play", () => {
    if (playing) return pause();
    label("pause", "Pause");
    advance();
  });
  const backward = [
    iconButton("first", "Start", () => go(0)),
    iconButton("back", "Previous action", () => go(cursor.at - 1)),
  ];
  const forward = [
    iconButton("next", "Next action", () => go(cursor.at + 1)),
    iconButton("last", "End", () => go(cursor.end)),
  ];
  const slider = h("input", { type: "range", max: cursor.end, "aria-label": "Action" });
  slider.addEventListener("input", () => cursor.seek(slider.valueAsNumber));

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = /** @type {Element} */ (event.target).closest("input, dialog, [role=grid]");
    if (!step || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(cursor.at + step);
  }

  document.addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", pause);
  cursor.watch(() => {
    // Any other way of moving takes over from playing.
    if (playing && playing.at !== cursor.at) pause();
    for (const each of backward) set(each, { "aria-disabled": cursor.at === 0 });
    for (const each of forward) set(each, { "aria-disabled": cursor.at === cursor.end });
    set(slider, { "aria-valuetext": spoken(cursor) }).valueAsNumber = cursor.at;
  });
  return h("div", { class: "transport" }, h("div", {}, backward, toggle, forward), slider);
}
