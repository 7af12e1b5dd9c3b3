/** The form: every key of a rule file, a topic to a card. */

import { Board } from "../../board/board.js";
import { h, useMemo } from "../../shell/preact.js";
import { t } from "../../shell/text.js";
import { watersOf } from "../game/waters.js";
import { ScansCard, WeaponsCard } from "./abilities.js";
import { Card, Choice, NumberField, TextField, Tick, UsesField } from "./fields.js";
import { AdmiralCard, FleetCard } from "./fleet.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./editor.js").Editor} Editor */

const SIDES = [2, 26];

/** @param {{editor: Editor, colours: Record<string, string>}} props each colour's name and ink */
export function RuleForm({ editor, colours }) {
  const { root } = editor;
  return h(
    "div",
    { class: "rule-form stack" },
    h(BasicsCard, { editor }),
    h(FleetCard, { fleet: root.at("fleet") }),
    h(AdmiralCard, { fleet: root.at("fleet") }),
    h(TurnsCard, { turn: root.at("turn") }),
    h(WeaponsCard, { side: root, colours }),
    h(ScansCard, { side: root }),
    h(IntelCard, { intel: root.at("intel") }),
  );
}

/** @param {{editor: Editor}} props */
function BasicsCard({ editor: { root, sound } }) {
  const board = root.at("board");
  const names = [
    h(TextField, { place: root.at("name"), label: t("Name of these rules") }),
    h(TextField, { place: root.at("description"), label: t("Description (optional)") }),
  ];
  const sides = [
    h(NumberField, { place: board.at("width"), label: t("Width"), range: SIDES }),
    h(NumberField, { place: board.at("height"), label: t("Height"), range: SIDES }),
  ];
  const parts = [
    h("div", { class: "stack" }, names),
    h("div", { class: "row" }, sides),
    useMemo(() => sound && h(Sample, sound), [sound]),
  ];
  return h(Card, { title: t("Name and board") }, h("div", { class: "basics" }, parts));
}

/**
 * The board with a fleet on it, to give a feel for how crowded it is.
 * @param {import("./types.js").Checked} props
 */
function Sample({ guide, sample }) {
  const label = t("A sample fleet");
  const board = h(Board, {
    label,
    size: guide,
    position: watersOf({ guide, reports: [], log: [] }, 0, sample),
    zoomButtons: false,
  });
  return h("div", { class: "sample", inert: true, "aria-hidden": true }, board);
}

/** @param {{turn: import("./place.js").Place<Draft["turn"]>}} props */
function TurnsCard({ turn }) {
  return h(
    Card,
    { title: t("Turns") },
    h(Choice, {
      place: turn.at("sinking"),
      label: t("A sinking is"),
      options: [
        ["silent", t("Silent"), t("The last hit on a ship sounds like any other.")],
        ["announced", t("Announced"), t("You hear that a ship sank, but not which.")],
        ["named", t("Named"), t("You hear which ship sank.")],
        ["shown", t("Shown"), t("You see where the ship lay.")],
      ],
    }),
    h(Tick, {
      place: turn.at("salvo"),
      label: t("Salvo"),
      hint: t("One bomb for each of your ships afloat."),
    }),
    h(Tick, { place: turn.at("again_on_hit"), label: t("A hit earns another turn") }),
  );
}

/** @param {{intel: import("./place.js").Place<Draft["intel"]>}} props */
function IntelCard({ intel }) {
  const hint = t("Spend a turn on any yes/no question.");
  const places = t("Questions may name rows, columns and regions");
  return h(
    Card,
    { title: t("Intel") },
    h(Tick, { place: intel.at("on"), label: t("Allow Intel"), hint }),
    intel.value.on && [
      h(UsesField, { place: intel.at("uses") }),
      h(Tick, { place: intel.at("places"), label: places }),
    ],
  );
}
