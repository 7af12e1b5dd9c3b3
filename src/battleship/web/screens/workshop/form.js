/** The form: every key of a rule file, a topic to a card. */

import { h } from "../../shell/dom.js";
import { scansSection, weaponsSection } from "./abilities.js";
import { choice, numberField, section, showWhile, textField, tick, usesField } from "./fields.js";
import { admiralSection, fleetSection } from "./fleet.js";

/** @typedef {import("./types.js").Draft} Draft */

/**
 * @param {Draft} draft
 * @param {Record<string, string>} colours each name's ink
 * @param {HTMLElement} preview
 */
export function sections(draft, colours, preview) {
  return [
    basics(draft, preview),
    fleetSection(draft.fleet),
    admiralSection(draft.fleet),
    turnSection(draft.turn),
    weaponsSection(draft, colours),
    scansSection(draft),
    intelSection(draft.intel),
  ];
}

/** @type {(draft: Draft, preview: HTMLElement) => HTMLElement} */
function basics(draft, preview) {
  const names = [
    textField("Name of these rules", "name", [draft, "name"], { maxlength: 80 }),
    textField("Description (optional)", "description", [draft, "description"], { maxlength: 300 }),
  ];
  const sides = [
    numberField("Width", "board.width", [draft.board, "width"], [2, 26]),
    numberField("Height", "board.height", [draft.board, "height"], [2, 26]),
  ];
  const parts = [h("div", { class: "stack" }, names), h("div", { class: "row" }, sides), preview];
  return section("Name and board", h("div", { class: "basics" }, parts));
}

/** @param {Draft["turn"]} turn */
function turnSection(turn) {
  return section(
    "Turns",
    choice(
      "A sinking is",
      [turn, "sinking"],
      [
        ["silent", "Silent", "The last hit on a ship sounds like any other."],
        ["announced", "Announced", "You hear that a ship sank, but not which."],
        ["named", "Named", "You hear which ship sank."],
        ["shown", "Shown", "You see where the ship lay."],
      ],
    ),
    tick("Salvo", "turn.salvo", [turn, "salvo"], "One bomb for each of your ships afloat."),
    tick("A hit earns another turn", "turn.again_on_hit", [turn, "again_on_hit"]),
  );
}

/** @param {Draft["intel"]} intel */
function intelSection(intel) {
  const terms = h(
    "div",
    { class: "stack" },
    usesField("intel.uses", intel),
    tick("Questions may name rows, columns and regions", "intel.places", [intel, "places"]),
  );
  const card = section(
    "Intel",
    tick("Allow Intel", "intel", [intel, "on"], "Spend a turn on any yes/no question."),
    terms,
  );
  showWhile(card, terms, () => intel.on);
  return card;
}
