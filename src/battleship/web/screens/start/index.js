/** The start screen. */

import { api } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { loadStyles } from "../../shell/files.js";
import { useStored } from "../../shell/hooks.js";
import { Icon } from "../../shell/icons.js";
import { attempt } from "../../shell/notices.js";
import { h } from "../../shell/preact.js";
import { t } from "../../shell/text.js";
import { RulesText } from "../game/rules-text.js";
import { choiceKey, savedRules } from "./house-rules.js";
import { LevelChoice } from "./levels.js";
import { fetchGames, MyGames } from "./my-games.js";
import { PlayButtons } from "./new-game.js";
import { Vignette } from "./vignette.js";

/**
 * @typedef {object} Choice
 * @property {string} key
 * @property {string} name
 * @property {string} description
 * @property {import("../../wire.js").Tables | string} rules
 */

export async function show() {
  const styles = loadStyles(import.meta.url, "start.css");
  const [setup, games] = await Promise.all([api("setup"), fetchGames(), styles]);
  return h(Start, { setup, games });
}

/** @param {{setup: any, games: import("./my-games.js").Summary[]}} props */
function Start({ setup, games }) {
  /** @type {Choice[]} */
  const choices = [
    ...setup.presets.map((/** @type {Choice} */ preset) => ({ ...preset, rules: preset.key })),
    ...savedRules().map((tables) => ({
      key: choiceKey(tables),
      name: tables.name,
      description: tables.description || t("Your own house rules."),
      rules: tables,
    })),
  ];
  const [chosenKey, choose] = useStored("rules", "");
  const find = (/** @type {string} */ key) => choices.find((choice) => choice.key === key);
  const chosen = find(chosenKey) ?? find(setup.default) ?? choices[0];
  const how = h(Button, { kind: "quiet small", onClick: () => explain(chosen) }, t("How to play"));
  return h(
    "div",
    { class: "page start" },
    h(
      "div",
      { class: "start-lead" },
      h(
        "div",
        { class: "hero" },
        h("h1", null, h("i", null, "Tactical "), "Battleship"),
        h("p", null, t("Design a secret navy. Scout, ask anything, and strike.")),
        h(Vignette),
      ),
      h(
        "section",
        { class: "launch card", "aria-label": t("New game") },
        h("div", { class: "launch-title" }, h("strong", null, chosen.name), how),
        h(PlayButtons, { rules: chosen.rules }),
      ),
    ),
    h(
      "div",
      { class: "start-options" },
      h(MyGames, { known: games }),
      h(Choices, { choices, chosen, choose }),
      h(LevelChoice, { levels: setup.levels }),
      h(Tools, { chosen }),
    ),
  );
}

/** @param {{choices: Choice[], chosen: Choice, choose: (key: string) => void}} props */
function Choices({ choices, chosen, choose }) {
  const cards = choices.map(({ key, name, description }, i) =>
    h(
      "label",
      { key, class: "choice" },
      h("input", {
        type: "radio",
        name: "rules",
        checked: key === chosen.key,
        "aria-label": name,
        "aria-describedby": `about-${i}`,
        onChange: () => choose(key),
      }),
      h("strong", null, name),
      h("span", { id: `about-${i}`, class: "soft" }, description),
    ),
  );
  const legend = h("legend", null, t("Choose a game"));
  return h("fieldset", { class: "presets" }, legend, h("div", null, cards));
}

/** @param {{chosen: Choice}} props */
function Tools({ chosen: { key, name, rules } }) {
  const path = typeof rules === "string" ? `preset/${key}` : `saved/${encodeURIComponent(name)}`;
  /** @type {(icon: import("../../shell/icons.js").IconName, title: string, text: string) => import("../../shell/preact.js").Children} */
  const tool = (icon, title, text) => [
    h(Icon, { name: icon }),
    h("strong", null, title),
    h("span", { class: "soft" }, text),
  ];
  return h(
    "nav",
    { class: "tools", "aria-label": t("More") },
    h(
      "a",
      { href: `#/rules/${path}` },
      tool("sliders", t("House rules"), t("Invent weapons, fleets and boards.")),
    ),
    h(
      Button,
      { class: "", onClick: () => printSheet(rules) },
      tool("print", t("Paper sheet"), t("These rules, to print.")),
    ),
    h("a", { href: "#/review" }, tool("file", t("Open a record"), t("Step through a saved game."))),
  );
}

/** @param {Choice} choice */
async function explain({ name, rules }) {
  const answer = await attempt(() => api("guide", { body: { rules } }));
  if (answer) openDialog(name, () => h(RulesText, { guide: answer.guide }));
}

/** @param {Choice["rules"]} rules */
async function printSheet(rules) {
  const { downloadSheet } = await import("../workshop/sheet.js");
  await attempt(() => downloadSheet(rules));
}
