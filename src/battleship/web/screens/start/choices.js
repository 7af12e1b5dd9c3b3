/** The rule sets to choose from: the leading ones in full, and the rest by name in their groups. */

import { h } from "../../shell/preact.js";
import { ofRules, t } from "../../shell/text.js";
import { choiceKey, savedRules } from "./house-rules.js";

/** @typedef {import("../../wire.js").Preset & {rules: import("./odds.js").Rules}} Choice */

/**
 * @param {import("../../wire.js").Setup} setup
 * @returns {Choice[]}
 */
export function allChoices({ presets }) {
  const own = savedRules().map((tables) => ({
    key: choiceKey(tables),
    name: tables.name,
    description: tables.description || t("Your own house rules."),
    group: t("Your own"),
    even: !tables.first && !tables.second,
    rules: tables,
  }));
  return [...presets.map((preset) => ({ ...preset, rules: preset.key })), ...own];
}

/** @param {{choices: Choice[], chosen: Choice, choose: (key: string) => void}} props */
export function Choices({ choices, chosen, choose }) {
  const aboutId = (/** @type {Choice} */ choice) => `about-${choices.indexOf(choice)}`;

  /** @param {Choice} choice */
  function card(choice) {
    const { key, description, group } = choice;
    const name = typeof choice.rules === "string" ? ofRules(choice.name) : choice.name;
    const radio = h("input", {
      type: "radio",
      name: "rules",
      checked: key === chosen.key,
      "aria-label": name,
      "aria-describedby": aboutId(choice),
      onChange: () => choose(key),
    });
    const about = h("span", { id: aboutId(choice), class: "soft", hidden: !!group }, description);
    return h("label", { key, class: "choice" }, radio, h("strong", null, name), about);
  }

  const groups = [...new Set(choices.map((choice) => choice.group))].map((group) => {
    const cards = choices.filter((choice) => choice.group === group).map(card);
    if (!group) return h("div", { class: "leading" }, cards);
    return h(
      "div",
      { class: "grouped", role: "group", "aria-label": group },
      h("p", { class: "eyebrow" }, group),
      h("div", { class: "row" }, cards),
      chosen.group === group && h("p", { class: "soft" }, chosen.description),
    );
  });
  return h("fieldset", { class: "presets" }, h("legend", null, t("Choose a game")), groups);
}
