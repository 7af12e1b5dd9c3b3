/** The ships of a fixed fleet. */

import { hullPicture } from "../../../board/hulls.js";
import { clamp } from "../../../board/squares.js";
import { Button, Check, IconButton } from "../../../shell/controls.js";
import { h, useRef, useState } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { named as shipName, t, tn } from "../../../shell/text.js";
import { squaresOf } from "../draft/patterns.js";
import { removeAt } from "../draft/place.js";
import { plain } from "../draft/tables.js";
import { Group, NumberField, TextField } from "./fields.js";
import { Pad } from "./pad.js";

/** @typedef {import("../draft/types.js").Fleet} Fleet */
/** @typedef {{fleet: import("../draft/place.js").Place<Fleet>}} Props */

export const MOST = { ships: 20, length: 26, squares: 26 ** 2, shots: 20 };

/** @param {Props} props */
export function Ships({ fleet }) {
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
  const { pattern } = ship.value;
  const [shelved, setShelved] = useState(/** @type {string[] | undefined} */ (undefined));
  const which = { number: index + 1 };
  const length = clamp(Math.round(Number(ship.value.length)), 1, MOST.length);
  const size = pattern
    ? h(
        "span",
        { class: "soft" },
        tn("{count} square", "{count} squares", squaresOf(pattern).length),
      )
    : h(NumberField, {
        place: ship.at("length"),
        label: t("Length of ship {number}", which),
        range: [1, MOST.length],
      });
  const row = h(
    "div",
    { class: "ship-row", "data-named": named || undefined },
    named &&
      h(TextField, {
        place: ship.at("name"),
        label: t("Name of ship {number}", which),
        shown: shipName,
      }),
    h("div", { class: "ship-picture" }, !pattern && hullPicture(length)),
    size,
    h(IconButton, {
      icon: "trash",
      label: t("Remove ship {number}", which),
      disabled: ships.length === 1,
      onClick: remove,
    }),
  );
  const draw = () => {
    setShelved(pattern);
    ship.at("pattern").set(pattern ? undefined : (shelved ?? ["X".repeat(length)]));
  };
  const extras = [
    fleet.shows("sisters") &&
      h(NumberField, { place: ship.at("count"), label: t("How many"), range: [1, MOST.ships] }),
    fleet.shows("weights") &&
      h(NumberField, {
        place: ship.at("shots"),
        label: t("Shots in a salvo"),
        range: [1, MOST.shots],
      }),
    fleet.shows("shapes") &&
      h(Check, { label: t("Draw its shape"), checked: Boolean(pattern), onChange: draw }),
  ].filter(Boolean);
  return h(
    "div",
    // A ship that has moved up into the place of another is not the one that was tapped.
    {
      class: "ship-entry",
      role: "group",
      "aria-label": t("Ship {number}", which),
      "data-meaning": ships.length,
      "data-full": extras.length > 0 || undefined,
    },
    row,
    extras.length > 0 && h("div", { class: "ship-extras" }, extras),
    pattern && h(Pad, { place: ship.at("pattern"), ship: t("Shape of ship {number}", which) }),
  );
}
