/** What each side has left: limited actions, and ships where the rules tell. */

import { hullPicture } from "../../../board/hulls.js";
import { glyphPicture } from "../../../board/marks.js";
import { nameOf } from "../../../board/squares.js";
import { h } from "../../../shell/preact.js";
import { asLabel, inTurn, named, t, tn } from "../../../shell/text.js";
import { headline } from "../../game/status.js";
import { attackers, sideOf } from "../../game/waters.js";
import { emblem } from "../emblem.js";
import { meansOf } from "../orders/means.js";

/** @typedef {import("../../game/session.js").BattleSession} Session */
/** @typedef {import("../../../wire.js").BattleView} View */
/** @typedef {import("../../../shell/preact.js").Children} Children */

/**
 * The two players, the near one first.
 * @type {(session: Session) => [player: number, name: string][]}
 */
function columnsOf(session) {
  const { you, opponent } = session.view;
  return [you ?? 0, 1 - (you ?? 0)].map((player) => [
    player,
    player === you && opponent !== "local" ? t("You") : session.nameOf(player),
  ]);
}

/** @param {import("../../../wire.js").Side} side */
const damageOf = ({ damage, hits }) => damage ?? hits.length;

/** @param {{session: Session}} props */
export function Forces({ session }) {
  const { view } = session;
  const both = columnsOf(session);
  const columns = both.filter(([player]) => attackers(view.guide).includes(player));
  /** @type {(label: Children, count: (player: number) => number | string | null | undefined) => Children} */
  const row = (label, count) => {
    const counts = columns.map(([player]) => count(player));
    if (counts.every((each) => each == null)) return null;
    const cells = counts.map((each) => h("td", { "data-none": !each || undefined }, each ?? "–"));
    return h("tr", null, h("th", { scope: "row" }, h("span", null, label)), cells);
  };
  const heads = columns.map(([, name]) => h("th", { scope: "col" }, name));
  const { guide, sides } = view;
  const abilities = columns.flatMap(([player]) => sideOf(guide, player).abilities);
  const uses = [...new Map(abilities.map((each) => [each.name, each]))].map(([name, ability]) => {
    if (sides.every((side) => side.uses[name] === null)) return null;
    const left = (/** @type {number} */ p) =>
      sides[p].uses[name] === null ? "∞" : sides[p].uses[name];
    return row([emblem(ability), t("{label} left", { label: ability.label })], left);
  });
  /** @type {(kind: "mine" | "decoy", label: string) => Children} */
  const hidden = (kind, label) =>
    row([glyphPicture(kind), label], (player) => {
      const laid = sideOf(guide, player).fleet.pieces.find((piece) => piece.kind === kind);
      return laid && laid.count - (sides[player][`${kind}s`]?.length ?? 0);
    });
  const rows = [
    uses,
    hidden("mine", t("Mines hidden")),
    hidden("decoy", t("Decoys hidden")),
    row(t("Points"), (player) => sides[player].points),
    row(t("Turns left"), (player) => sides[player].ammo),
    row(t("Hits scored"), (player) => damageOf(sides[1 - player])),
  ];
  const fleets = (view.over ? [] : both.slice(view.you === null ? 0 : 1)).map(([p, name]) => {
    const title =
      view.you === null ? t("{name}’s ships afloat", { name }) : t("Enemy ships afloat");
    return h("div", null, h("h3", { class: "eyebrow" }, title), afloat(view, p));
  });
  const head = h("thead", null, h("tr", null, h("th", { scope: "col" }, t("Forces")), heads));
  return h("div", { class: "forces" }, fleets, h("table", null, head, h("tbody", null, rows)));
}

/** @type {(view: View, player: number) => Children} */
function afloat(view, player) {
  const { afloat: ships, sunk } = view.sides[player];
  const { fleet } = sideOf(view.guide, player);
  const note = (/** @type {(string | number)[]} */ ...sentences) =>
    h("p", { class: "soft" }, inTurn(sentences));
  if (!ships) {
    const lengths = fleet.ships.map((ship) => ship.length).join(", ");
    return note(
      t("A secret under these rules."),
      lengths && t("The fleet began as {lengths}.", { lengths }),
      sunk.length &&
        tn("{count} ship known to be sunk.", "{count} ships known to be sunk.", sunk.length),
    );
  }
  if (!ships.length) return note(t("None."));
  if (ships.some(({ length }) => !length)) {
    return note(tn("{count} ship.", "{count} ships.", ships.length));
  }
  const items = ships.map((ship) => {
    const label = ship.name ? `${asLabel(named(ship.name))} ${ship.length}` : ship.length;
    return h("li", null, picture(fleet, ship), h("span", null, label));
  });
  return h("ul", { class: "plain afloat" }, items);
}

/** @type {(fleet: import("../../../wire.js").FleetGuide, ship: import("../../../wire.js").ShipKind) => Children} */
function picture({ ships }, { name, length }) {
  const alike = ships.filter((kind) => kind.length === length);
  const kinds = alike.filter((kind) => kind.name === name);
  // Nameless ships of one length may differ in shape, and then it is not told which is left.
  const shapes = new Set(kinds.map((kind) => `${kind.squares}`));
  if (shapes.size !== 1) return length && hullPicture(length);
  return hullPicture(kinds[0].squares.map(nameOf), alike.indexOf(kinds[0]));
}

/**
 * Where the forces are a tab away, the ships afloat stay in sight over the board, in miniature.
 * @param {{view: View, player: number}} props
 */
export function AfloatStrip({ view, player }) {
  const ships = view.sides[player].afloat ?? [];
  return h(
    "div",
    { class: "afloat-strip" },
    ships.map((ship) => picture(sideOf(view.guide, player).fleet, ship)),
  );
}

/**
 * How things stand, to be read aloud.
 * @param {Session} session
 */
export function forcesInWords(session) {
  const { guide, sides } = session.view;
  const armed = columnsOf(session).filter(([player]) => attackers(guide).includes(player));
  const sentences = armed.map(([player, name]) => {
    const { uses, afloat: ships } = sides[player];
    const facts = [
      tn("{count} hit scored", "{count} hits scored", damageOf(sides[1 - player])),
      ...meansOf(sides[player]),
      ships && tn("{count} ship afloat", "{count} ships afloat", ships.length),
      ...Object.entries(uses).map(
        ([ability, count]) =>
          count !== null && t("{count} {ability}", { count, ability: named(ability) }),
      ),
    ];
    return t("{name}: {facts}.", { name, facts: facts.filter(Boolean).join(", ") });
  });
  return inTurn([t("{headline}.", { headline: headline(session) }), ...sentences]);
}

/**
 * What holds only for now: an Admiral who can be struck just at times, and a turn owed for a mine.
 * @param {Session} session
 */
export function alarms(session) {
  const { guide, sides, over, you } = session.view;
  const warnings = (over ? [] : columnsOf(session)).flatMap(([player, name]) => {
    const exposed = sideOf(guide, player).fleet.admiral_lead && sides[player].admiral_exposed;
    const owing = sides[player].turns_lost;
    return player === you
      ? [exposed && t("Your Admiral is exposed."), owing && t("You lose your next turn to a mine.")]
      : [
          exposed && t("{name}’s Admiral is exposed.", { name }),
          owing && t("{name} loses the next turn to a mine.", { name }),
        ];
  });
  return inTurn(warnings) || null;
}
