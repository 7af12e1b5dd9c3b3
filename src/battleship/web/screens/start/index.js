/** The start screen. */

import { api } from "../../shell/api.js";
import { button, fill, h, set, useStyles } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { attempt, openDialog } from "../../shell/notices.js";
import { recall, remember } from "../../shell/storage.js";
import { rulesText } from "../game/rules-text.js";
import { choiceKey, savedRules } from "./house-rules.js";
import { myGames } from "./my-games.js";
import { levelChoice, playButtons } from "./new-game.js";
import { vignette } from "./vignette.js";

/**
 * @typedef {object} Choice
 * @property {string} key
 * @property {string} name
 * @property {string} description
 * @property {import("../game/types.js").RulesGiven} rules
 */

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ root }) {
  const styles = useStyles(new URL("start.css", import.meta.url));
  const [setup, games] = await Promise.all([api("setup"), myGames(), styles]);
  /** @type {Choice[]} */
  const choices = [
    ...setup.presets.map((/** @type {Choice} */ preset) => ({ ...preset, rules: preset.key })),
    ...savedRules().map((tables) => ({
      key: choiceKey(tables),
      name: tables.name,
      description: tables.description || "Your own house rules.",
      rules: tables,
    })),
  ];
  const find = (/** @type {string} */ key) => choices.find((choice) => choice.key === key);
  let chosen = find(recall("rules", "")) ?? find(setup.default) ?? choices[0];

  const title = h("strong");
  const editor = h("a", {}, tool("sliders", "House rules", "Invent weapons, fleets and boards."));
  const tools = [
    editor,
    h(
      "button",
      { type: "button", onclick: () => printSheet(chosen) },
      tool("print", "Paper sheet", "These rules, to print."),
    ),
    h("a", { href: "#/review" }, tool("file", "Open a record", "Step through a saved game.")),
  ];

  /** @param {Choice} choice */
  function choose(choice) {
    chosen = choice;
    title.textContent = choice.name;
    const preset = typeof choice.rules === "string";
    const path = preset ? `preset/${choice.key}` : `saved/${encodeURIComponent(choice.name)}`;
    set(editor, { href: `#/rules/${path}` });
  }

  const cards = choices.map((choice, i) => {
    const radio = h("input", {
      type: "radio",
      name: "rules",
      checked: choice === chosen,
      "aria-label": choice.name,
      "aria-describedby": `about-${i}`,
      onchange: () => {
        remember("rules", choice.key);
        choose(choice);
      },
    });
    const about = h("span", { id: `about-${i}`, class: "soft" }, choice.description);
    return h("label", { class: "choice" }, radio, h("strong", {}, choice.name), about);
  });
  choose(chosen);

  const how = button("How to play", () => explain(chosen), { class: "button quiet small" });
  fill(
    root,
    h(
      "div",
      { class: "page start" },
      h(
        "div",
        { class: "start-lead" },
        h(
          "div",
          { class: "hero" },
          h("h1", {}, h("i", {}, "Tactical "), "Battleship"),
          h("p", {}, "Design a secret navy. Scout, ask anything, and strike."),
          vignette(),
        ),
        h(
          "section",
          { class: "launch card", "aria-label": "New game" },
          h("div", { class: "launch-title" }, title, how),
          playButtons(() => chosen.rules),
        ),
      ),
      h(
        "div",
        { class: "start-options" },
        games,
        h("fieldset", { class: "presets" }, h("legend", {}, "Choose a game"), h("div", {}, cards)),
        levelChoice(setup.levels),
        h("nav", { class: "tools", "aria-label": "More" }, tools),
      ),
    ),
  );
}

/** @type {(name: import("../../shell/icons.js").IconName, title: string, text: string) => Element[]} */
function tool(name, title, text) {
  return [icon(name), h("strong", {}, title), h("span", { class: "soft" }, text)];
}

/** @param {Choice} choice */
async function explain({ name, rules }) {
  const answer = await attempt(() => api("guide", { body: { rules } }));
  if (answer) openDialog(name, rulesText(answer.guide));
}

/** @param {Choice} choice */
async function printSheet({ rules }) {
  const { downloadSheet } = await import("../workshop/sheet.js");
  await attempt(() => downloadSheet(rules));
}
