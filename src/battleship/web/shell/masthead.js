/** The bar across the top: the way home, a screen's own buttons, language, sound and settings. */

import { Button, Check, IconButton, Segmented } from "./controls.js";
import { openDialog } from "./dialog.js";
import { useListener, useRedraw, useSettings } from "./hooks.js";
import { Icon } from "./icons.js";
import { NotifySetting } from "./notifications.js";
import { h, render, useLayoutEffect } from "./preact.js";
import { changeSettings } from "./settings.js";
import { remember } from "./storage.js";
import { t, tc } from "./text.js";

const slot = () => /** @type {HTMLElement} */ (document.querySelector(".masthead-slot"));

export function Masthead() {
  const { sound } = useSettings();
  useListener(window, "language", useRedraw());
  const home = { class: "brand", href: "#/", "aria-label": t("Tactical Battleship: start screen") };
  return [
    h("a", home, h(Icon, { name: "rose" }), h("span", null, t("Tactical Battleship"))),
    h("div", { class: "masthead-slot" }),
    h(IconButton, {
      id: "language",
      icon: "globe",
      label: t("Language"),
      onClick: chooseLanguage,
    }),
    h(IconButton, {
      id: "mute",
      icon: sound ? "sound" : "mute",
      label: t("Mute"),
      "aria-pressed": !sound,
      onClick: () => changeSettings({ sound: !sound }),
    }),
    h(IconButton, {
      icon: "sliders",
      label: t("Settings"),
      onClick: () => openDialog(t("Settings"), () => h(Settings)),
    }),
  ];
}

/**
 * A game's status and buttons, which are drawn in the bar.
 * @param {{children?: import("./preact.js").Children}} props
 */
export function InMasthead({ children }) {
  useLayoutEffect(() => render(children, slot()));
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-in-game", true);
    return () => {
      document.documentElement.toggleAttribute("data-in-game", false);
      render(null, slot());
    };
  }, []);
  return null;
}

const chooseLanguage = async () => (await import("./language-chooser.js")).openChooser();

function Settings() {
  const now = useSettings();
  /** @type {[string, string][]} */
  const themes = [
    ["auto", t("Automatic")],
    ["light", tc("theme", "Paper")],
    ["dark", tc("theme", "Charcoal")],
  ];
  /** @type {[Exclude<keyof typeof now, "theme" | "language">, string][]} */
  const switches = [
    ["sound", t("Play sounds")],
    ["crossOut", t("Cross out squares that are proved empty")],
    ["dimAreas", t("Dim old scan areas")],
    ["tips", t("Show tips for new players")],
    ["shortcuts", t("Single-key shortcuts")],
  ];
  const checks = switches.map(([key, label]) => {
    const onChange = (/** @type {boolean} */ on) => {
      if (key === "tips") remember("tips-seen", null);
      changeSettings({ [key]: on });
    };
    return h(Check, { label, checked: now[key], onChange });
  });
  const onChange = (/** @type {string} */ theme) => changeSettings({ theme });
  return [
    h(Button, { icon: "globe", onClick: chooseLanguage }, t("Language")),
    h(Segmented, { legend: t("Theme"), options: themes, value: now.theme, onChange }),
    h("div", null, checks, h(NotifySetting)),
  ];
}
