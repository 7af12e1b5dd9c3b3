/** What it takes to use an ability: uses, points, and a ship afloat. */

import { h } from "../../../shell/preact.js";
import { named, t } from "../../../shell/text.js";
import { MOST_USES } from "../draft/problems.js";
import { plain } from "../draft/tables.js";
import { Card, LimitField, Menu, NumberField } from "./fields.js";

const POINTS = [0, 1000];

/** @param {{terms: import("../draft/place.js").Place<any>}} props of a weapon, a scan or Intel */
export function Terms({ terms }) {
  const [uses, cost] = [terms.at("uses"), terms.at("cost")];
  return [
    h(LimitField, { place: uses, label: t("Uses a game"), most: MOST_USES, usual: 3 }),
    terms.shows("points") &&
      h(NumberField, { place: cost, label: t("Cost in points"), range: POINTS }),
    terms.shows("needs") && h(Needs, { place: terms.at("needs") }),
  ];
}

/** @param {{place: import("../draft/place.js").Place<string | undefined>}} props */
function Needs({ place }) {
  const { draft, value: chosen = "" } = place;
  const ships = [draft.fleet, draft.second?.fleet].flatMap((fleet) =>
    fleet?.kind === "fixed" && fleet.named ? fleet.ships.map(({ name }) => name) : [],
  );
  // A ship that has been renamed stays the choice, so that its problem has something to stand by.
  const names = new Map([chosen, ...ships].filter(Boolean).map((name) => [plain(name), name]));
  const none = ships.length ? t("No ship") : t("No ship has a name yet");
  return h(Menu, {
    place,
    label: t("Lost with"),
    options: [["", none], ...[...names].map(([key, name]) => [key, named(name)])],
    value: plain(chosen),
    onChange: (key) => place.set(names.get(key)),
  });
}

/** @param {{points: import("../draft/place.js").Place<import("../draft/types.js").Points | undefined>, player?: number}} props */
export function PointsCard({ points, player }) {
  const fields = [
    h(NumberField, { place: points.at("start"), label: t("At the start"), range: POINTS }),
    h(NumberField, { place: points.at("per_turn"), label: t("For each turn"), range: POINTS }),
    h(NumberField, { place: points.at("per_hit"), label: t("For each hit"), range: POINTS }),
  ];
  const lead = h("p", { class: "soft" }, t("Give weapons, scans and Intel their costs below."));
  return h(Card, { title: t("Points"), player }, lead, h("div", { class: "numbers" }, fields));
}
