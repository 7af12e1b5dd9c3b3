/** Moving through the game: by buttons, a slider, the arrow keys, or letting it play. */

import { clamp } from "../../board/squares.js";
import { IconButton } from "../../shell/controls.js";
import { useListener } from "../../shell/hooks.js";
import { announce } from "../../shell/notices.js";
import { h, useLayoutEffect, useState } from "../../shell/preact.js";
import { t, tc } from "../../shell/text.js";
import { spoken } from "./commentary.js";

const PACE_MS = 1100;

/** @param {import("./types.js").Cursor & {slider: {current: HTMLInputElement | null}}} props */
export function Transport({ slider, ...cursor }) {
  const { at, end, seek } = cursor;
  // Where playing has got to: any other way of moving takes over from it.
  const [played, setPlayed] = useState(/** @type {number | null} */ (null));
  const playing = played === at && at < end;

  /** @param {number} wanted */
  function go(wanted) {
    seek(wanted);
    announce(spoken({ ...cursor, at: clamp(wanted, 0, end) }));
  }

  function advance() {
    setPlayed((at + 1) % (end + 1));
    go((at + 1) % (end + 1));
  }

  useLayoutEffect(() => {
    if (!playing) return setPlayed(null);
    const timer = setTimeout(advance, PACE_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);

  useListener(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = /** @type {Element} */ (event.target).closest("input, dialog, [role=grid]");
    if (!step || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(at + step);
  });

  /** @type {(icon: import("../../shell/icons.js").IconName, label: string, to: number) => import("../../shell/preact.js").VNode} */
  const mover = (icon, label, to) =>
    h(IconButton, {
      icon,
      label,
      "aria-disabled": clamp(to, 0, end) === at,
      onClick: () => go(to),
    });
  const buttons = [
    mover("first", tc("replay", "Start"), 0),
    mover("back", t("Previous action"), at - 1),
    playing
      ? h(IconButton, { icon: "pause", label: t("Pause"), onClick: () => setPlayed(null) })
      : h(IconButton, { icon: "play", label: tc("replay", "Play"), onClick: advance }),
    mover("next", t("Next action"), at + 1),
    mover("last", tc("replay", "End"), end),
  ];
  const range = h("input", {
    ref: slider,
    type: "range",
    max: end,
    value: at,
    "aria-label": t("Action"),
    "aria-valuetext": spoken(cursor),
    onInput: ({ currentTarget }) => seek(currentTarget.valueAsNumber),
  });
  return h("div", { class: "transport" }, h("div", null, buttons), range);
}
