/** The form: every key of a rule file, a topic to a card. */

import { Board } from "../../../board/board.js";
import { h, useMemo } from "../../../shell/preact.js";
import { t } from "../../../shell/text.js";
import { watersOf } from "../../game/waters.js";
import { SIDES } from "../draft/tables.js";
import { ScansCard, WeaponsCard } from "./abilities.js";
import { Card, Choice, LimitField, NumberField, TextField, Tick, whose } from "./fields.js";
import { AdmiralCard, FleetCard } from "./fleet.js";
import { MechanicsCard, UnevenCard } from "./menu.js";
import { MapPad } from "./pad.js";
import { MOST } from "./ships.js";
import { PointsCard, Terms } from "./terms.js";

/** @typedef {import("../draft/types.js").Draft} Draft */
/** @typedef {import("../draft/types.js").Side} Side */
/** @typedef {import("../draft/editor.js").Editor} Editor */
/**
 * @template T
 * @typedef {import("../draft/place.js").Place<T>} Place
 */

const MOST_TURNS = 1000;

/** @param {{editor: Editor, colours: Record<string, string>}} props each colour's name and ink */
export function RuleForm({ editor, colours }) {
  const { root } = editor;
  const { second } = root.value;
  const first = /** @type {Place<any>} */ (root);
  const other = /** @type {Place<any>} */ (root.at("second"));
  /**
   * A topic's card; or one for each player, if they differ in it.
   * @type {(topic: keyof Side, card: (side: Place<Side>, player?: number) => import("../../../shell/preact.js").Children) => import("../../../shell/preact.js").Children}
   */
  const sided = (topic, card) =>
    second && topic in second ? [card(first, 0), card(other, 1)] : [card(first)];
  return h(
    "div",
    { class: "rule-form stack" },
    h(BasicsCard, { editor }),
    second && h(UnevenCard, { root }),
    sided("fleet", (side, player) => [
      h(FleetCard, { fleet: side.at("fleet"), player }),
      h(AdmiralCard, { fleet: side.at("fleet"), player }),
    ]),
    h(
      TurnsCard,
      { turn: root.at("turn") },
      root.shows("volleys") && sided("shots", (side, player) => h(Shots, { side, player })),
      root.shows("ammo") && sided("ammo", (side, player) => h(Ammo, { side, player })),
    ),
    root.shows("points") &&
      sided("points", (side, player) => h(PointsCard, { points: side.at("points"), player })),
    sided("weapons", (side, player) => h(WeaponsCard, { side, player, colours })),
    sided("scans", (side, player) => h(ScansCard, { side, player })),
    sided("intel", (side, player) => h(IntelCard, { intel: side.at("intel"), player })),
    h(MechanicsCard, { root, colours }),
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
  return h(
    Card,
    { title: t("Name and board") },
    h("div", { class: "basics" }, parts),
    root.shows("land") && h(MapPad, { board }),
  );
}

/**
 * The board with a fleet on it, to give a feel for how crowded it is.
 * @param {import("../draft/types.js").Checked} props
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

/** @param {{turn: Place<Draft["turn"]>, children?: import("../../../shell/preact.js").Children}} props */
function TurnsCard({ turn, children }) {
  const hits = h(Choice, {
    place: turn.at("hits"),
    label: t("An attack tells"),
    options: [
      ["squares", t("Where it hit"), t("You hear hit or miss for each square.")],
      ["named", t("What it hit"), t("You also hear the name of each ship hit.")],
      ["count", t("Only a count"), t("You hear how many hits it made, but not where.")],
    ],
  });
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
    turn.shows("hits") && hits,
    h(Tick, {
      place: turn.at("salvo"),
      label: t("Salvo"),
      hint: t("One bomb for each of your ships afloat."),
    }),
    h(Tick, { place: turn.at("again_on_hit"), label: t("A hit earns another turn") }),
    turn.value.return_fire !== undefined &&
      h(Tick, { place: turn.at("return_fire"), label: t("The second player fires back") }),
    children,
  );
}

/** @param {{side: Place<Side>, player?: number}} props */
function Shots({ side, player }) {
  const label = whose(t("Bombs in a volley"), player);
  return h(NumberField, { place: side.at("shots"), label, range: [1, MOST.shots] });
}

/** @param {{side: Place<Side>, player?: number}} props */
function Ammo({ side, player }) {
  const label = whose(t("Turns in a game"), player);
  return h(LimitField, { place: side.at("ammo"), label, most: MOST_TURNS, usual: 30 });
}

/** @param {{intel: Place<Side["intel"]>, player?: number}} props */
function IntelCard({ intel, player }) {
  const hint = t("Spend a turn on any yes/no question.");
  const places = t("Questions may name rows, columns and regions");
  return h(
    Card,
    { title: t("Intel"), player },
    h(Tick, { place: intel.at("on"), label: t("Allow Intel"), hint }),
    intel.value.on && [
      h(Terms, { terms: intel }),
      h(Tick, { place: intel.at("places"), label: places }),
    ],
  );
}
