/** The bar across the top: the way home, a screen's own buttons, sound and settings. */

import { fill, h, segmented, set } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { openDialog } from "./notices.js";
import { changeSettings, settings } from "./settings.js";
import { remember } from "./storage.js";

const slot = h("div", { class: "masthead-slot" });

/** @type {[keyof import("./settings.js").Settings, string][]} */
const SWITCHES = [
  ["sound", "Play sounds"],
  ["crossOut", "Cross out squares that are proved empty"],
  ["dimAreas", "Dim old scan areas"],
  ["tips", "Show tips for new players"],
  ["shortcuts", "Single-key shortcuts"],
];

export function buildMasthead() {
  const mute = iconButton("sound", "Mute", () => changeSettings({ sound: !settings().sound }));
  const showSound = () => {
    const { sound } = settings();
    fill(set(mute, { "aria-pressed": !sound }), icon(sound ? "sound" : "mute"));
  };
  showSound();
  addEventListener("settings", showSound);
  const home = { class: "brand", href: "#/", "aria-label": "Tactical Battleship: start screen" };
  fill(
    /** @type {HTMLElement} */ (document.querySelector(".masthead")),
    h("a", home, icon("rose"), h("span", {}, "Tactical Battleship")),
    slot,
    mute,
    iconButton("sliders", "Settings", openSettings),
  );
}

/**
 * Put a screen's own things in the bar until the player leaves it.
 * @param {AbortSignal} signal
 * @param {import("./dom.js").Child[]} content
 */
export function setMasthead(signal, ...content) {
  fill(slot, ...content);
  signal.addEventListener("abort", () => fill(slot));
}

function openSettings() {
  const now = settings();
  /** @type {[string, string][]} */
  const themes = [
    ["auto", "Automatic"],
    ["light", "Paper"],
    ["dark", "Charcoal"],
  ];
  const switches = SWITCHES.map(([key, label]) => {
    const box = h("input", { type: "checkbox", checked: now[key] });
    box.addEventListener("change", () => {
      if (key === "tips") remember("tips-seen", null);
      changeSettings({ [key]: box.checked });
    });
    return h("label", { class: "check" }, box, label);
  });
  openDialog(
    "Settings",
    segmented("Theme", themes, now.theme, (theme) => changeSettings({ theme })),
    h("div", {}, switches),
  );
}
