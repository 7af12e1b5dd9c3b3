/** The cards for the fleet and its Admiral. */

import { Button, IconButton } from "../../../shell/controls.js";
import { h } from "../../../shell/preact.js";
import { t } from "../../../shell/text.js";
import { removeAt } from "../draft/place.js";
import { limitLabels } from "../draft/problems.js";
import { Card, Choice, Group, NumberField, Tick } from "./fields.js";
import { Pad } from "./pad.js";
import { MOST, Ships } from "./ships.js";

/** @typedef {import("../draft/types.js").Fleet} Fleet */
/** @typedef {{fleet: import("../draft/place.js").Place<Fleet>, player?: number}} Props */

const PIECES = [0, 20];

/** @param {Props} props */
export function FleetCard({ fleet, player }) {
  const fixed = fleet.value.kind === "fixed";
  const same =
    player === undefined ? t("Both sides hide the same ships.") : t("This side hides these ships.");
  const unfixed = t("Sister ships and weighted salvos are for a fixed fleet.");
  const pieces = [
    fleet.shows("mines") &&
      h(NumberField, { place: fleet.at("mines"), label: t("Mines"), range: PIECES }),
    fleet.shows("decoys") &&
      h(NumberField, { place: fleet.at("decoys"), label: t("Decoys"), range: PIECES }),
  ].filter(Boolean);
  return h(
    Card,
    { title: t("Fleet"), player },
    h(Choice, {
      place: fleet.at("kind"),
      label: t("The ships are"),
      options: [
        ["fixed", t("Fixed"), same],
        [
          "designed",
          t("Designed in secret"),
          t("Each side chooses its own ships, within these limits."),
        ],
      ],
    }),
    h(fixed ? Ships : Limits, { fleet }),
    !fixed &&
      (fleet.shows("sisters") || fleet.shows("weights")) &&
      h("p", { class: "notice" }, unfixed),
    !fixed && fleet.shows("shapes") && h(Shapes, { fleet }),
    pieces.length > 0 && h("div", { class: "numbers" }, pieces),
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
export function AdmiralCard({ fleet, player }) {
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
    { title: t("Admiral"), player },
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

/**
 * What a designed fleet may use besides straight ships.
 * @param {Props} props
 */
function Shapes({ fleet }) {
  const shapes = fleet.at("shapes");
  const list = shapes.value ?? [];
  const pads = list.map((_, index) => {
    const which = { number: index + 1 };
    const remove = () => {
      shapes.focus();
      removeAt(shapes, index);
    };
    return h(
      "div",
      { class: "shape", "data-meaning": list.length },
      h(Pad, { place: shapes.at(index), ship: t("Shape {number}", which) }),
      h(IconButton, { icon: "trash", label: t("Remove shape {number}", which), onClick: remove }),
    );
  });
  const add = () => shapes.set([...list, ["XX", "X."]]);
  return h(
    Group,
    { place: shapes, label: t("Shapes"), class: "stack" },
    h("p", { class: "soft" }, t("Players may use these shapes besides straight ships.")),
    pads,
    h("div", null, h(Button, { icon: "plus", onClick: add }, t("Add a shape"))),
  );
}
