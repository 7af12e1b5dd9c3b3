/** The cards for the fleet and its Admiral. */

import { hullPicture } from "../../board/hulls.js";
import { clamp } from "../../board/squares.js";
import { Button, Check, IconButton } from "../../shell/controls.js";
import { h, useRef } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { t } from "../../shell/text.js";
import { plain } from "./draft.js";
import { Card, Choice, Group, NumberField, TextField, Tick } from "./fields.js";
import { removeAt } from "./place.js";
import { limitLabels } from "./problems.js";

/** @typedef {import("./types.js").Draft["fleet"]} Fleet */
/** @typedef {{fleet: import("./place.js").Place<Fleet>}} Props */

const MOST = { ships: 20, length: 26, squares: 26 ** 2 };

/** @param {Props} props */
export function FleetCard({ fleet }) {
  return h(
    Card,
    { title: t("Fleet") },
    h(Choice, {
      place: fleet.at("kind"),
      label: t("The ships are"),
      options: [
        ["fixed", t("Fixed"), t("Both sides hide the same ships.")],
        [
          "designed",
          t("Designed in secret"),
          t("Each side chooses its own ships, within these limits."),
        ],
      ],
    }),
    h(fleet.value.kind === "fixed" ? Ships : Limits, { fleet }),
    h(Choice, {
      place: fleet.at("touching"),
      label: t("Ships may touch"),
      options: [
        ["allowed", t("Anywhere"), t("Two ships can lie side by side and pass for one.")],
        ["corners", t("At corners"), t("No two ships share a side.")],
        ["never", t("Never"), t("Every ship has open water all round it.")],
      ],
    }),
  );
}

/** @param {Props} props */
export function AdmiralCard({ fleet }) {
  const { admiral, exposed } = fleet.value;
  const hint = t("It stands on open water. Strike it, and win at once.");
  const lead = { place: fleet.at("lead"), label: t("Lead, in hits"), range: [1, MOST.squares] };
  const when = h(Choice, {
    place: fleet.at("exposed"),
    label: t("It can be struck"),
    options: [
      ["always", t("At any time"), t("Any shot may end the game.")],
      [
        "leading",
        t("As a last chance"),
        t("Only while its side is ahead by this many hits or more."),
      ],
    ],
  });
  return h(
    Card,
    { title: t("Admiral") },
    h(Tick, { place: fleet.at("admiral"), label: t("Hide an Admiral"), hint }),
    admiral && [when, exposed === "leading" && h(NumberField, lead)],
  );
}

/** @param {Props} props */
function Limits({ fleet }) {
  const limits = fleet.at("limits");
  const fields = Object.entries(limitLabels()).map(([key, label]) => {
    const place = limits.at(/** @type {keyof Fleet["limits"]} */ (key));
    const most = MOST[/** @type {keyof typeof MOST} */ (key.split("_")[1])];
    return h(NumberField, { place, label, range: [1, most] });
  });
  return h(Group, { place: limits, label: t("Limits"), class: "pairs" }, fields);
}

/** @param {Props} props */
function Ships({ fleet }) {
  const ships = fleet.at("ships");
  const { named, ships: list } = fleet.value;
  const adder = useRef(/** @type {HTMLButtonElement | null} */ (null));

  function add() {
    const ship = { name: "", length: list[list.length - 1].length };
    fleet.set(christened({ ...fleet.value, ships: [...list, ship] }));
    ships
      .at(list.length)
      .at(named ? "name" : "length")
      .focus();
  }

  const rows = list.map((_, index) => {
    const remove = () => {
      removeAt(ships, index);
      handFocus(adder.current, { preventScroll: true });
    };
    return h(Ship, { fleet, index, remove });
  });
  const full = list.length >= MOST.ships;
  const rename = () => fleet.set(christened({ ...fleet.value, named: !named }));
  return h(
    "div",
    { class: "stack" },
    h(Group, { place: ships, label: t("Ships"), class: "ships" }, rows),
    h(
      "div",
      { class: "row spread" },
      h(Button, { icon: "plus", element: adder, disabled: full, onClick: add }, t("Add a ship")),
      h(Check, { label: t("Ships have names"), checked: named, onChange: rename }),
    ),
  );
}

/**
 * The fleet with a name for every ship, if its ships have names.
 * @param {Fleet} fleet
 */
function christened(fleet) {
  const taken = fleet.ships.map(({ name }) => plain(name));
  const free = Array.from({ length: MOST.ships }, (_, i) =>
    t("ship {number}", { number: i + 1 }),
  ).filter((name) => !taken.includes(name));
  const ships = fleet.ships.map((ship) => ({ ...ship, name: ship.name || (free.shift() ?? "") }));
  return fleet.named ? { ...fleet, ships } : fleet;
}

/** @param {Props & {index: number, remove: () => void}} props */
function Ship({ fleet, index, remove }) {
  const { named, ships } = fleet.value;
  const ship = fleet.at("ships").at(index);
  const which = { number: index + 1 };
  const picture = hullPicture(clamp(Math.round(Number(ship.value.length)), 1, MOST.length));
  return h(
    "div",
    // A row that has moved up into the place of another is not the one that was tapped.
    { class: "ship-row", "data-named": named || undefined, "data-meaning": ships.length },
    named && h(TextField, { place: ship.at("name"), label: t("Name of ship {number}", which) }),
    h("div", { class: "ship-picture" }, picture),
    h(NumberField, {
      place: ship.at("length"),
      label: t("Length of ship {number}", which),
      range: [1, MOST.length],
    }),
    h(IconButton, {
      icon: "trash",
      label: t("Remove ship {number}", which),
      disabled: ships.length === 1,
      onClick: remove,
    }),
  );
}
