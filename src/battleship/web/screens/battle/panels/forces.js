/** What each side has left: limited actions, and ships where the rules tell. */

import { hullPicture } from "../../../board/hulls.js";
import { h } from "../../../shell/preact.js";
import { asLabel, t, tn } from "../../../shell/text.js";
import { headline } from "../../game/status.js";
import { emblem } from "../emblem.js";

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

/** @param {{session: Session}} props */
export function Forces({ session }) {
  const { view } = session;
  const columns = columnsOf(session);
  /** @type {(label: Children, count: (player: number) => number | null) => Children} */
  const row = (label, count) => {
    const cells = columns.map(([p]) =>
      h("td", { "data-none": count(p) === 0 || undefined }, count(p)),
    );
    return h("tr", null, h("th", { scope: "row" }, h("span", null, label)), cells);
  };
  const heads = columns.map(([, name]) => h("th", { scope: "col" }, name));
  const rows = view.guide.abilities
    .filter((ability) => ability.uses !== null)
    .map((ability) => {
      const label = t("{label} left", { label: ability.label });
      return row([emblem(ability), label], (player) => view.sides[player].uses[ability.name]);
    });
  const scored = row(t("Hits scored"), (player) => view.sides[1 - player].hits.length);
  const fleets = (view.over ? [] : columns.slice(view.you === null ? 0 : 1)).map(([p, name]) => {
    const title =
      view.you === null ? t("{name}’s ships afloat", { name }) : t("Enemy ships afloat");
    return h("div", null, h("h3", { class: "eyebrow" }, title), afloat(view, p));
  });
  const head = h("thead", null, h("tr", null, h("th", { scope: "col" }, t("Forces")), heads));
  return h(
    "div",
    { class: "forces" },
    fleets,
    h("table", null, head, h("tbody", null, rows, scored)),
  );
}

/** @type {(view: View, player: number) => Children} */
function afloat(view, player) {
  const { afloat: ships, sunk } = view.sides[player];
  const note = (/** @type {(string | number)[]} */ ...sentences) =>
    h("p", { class: "soft" }, sentences.filter(Boolean).join(" "));
  if (!ships) {
    const lengths = view.guide.fleet.ships.map((ship) => ship.length).join(", ");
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
    const label = ship.name ? `${asLabel(ship.name)} ${ship.length}` : ship.length;
    return h("li", null, picture(view, ship), h("span", null, label));
  });
  return h("ul", { class: "plain afloat" }, items);
}

/** @type {(view: View, ship: import("../../../wire.js").ShipKind) => Children} */
function picture({ guide }, { name, length }) {
  const alike = guide.fleet.ships.filter((ship) => ship.length === length);
  const twin = alike.findIndex((ship) => ship.name === name);
  return length && hullPicture(length, twin);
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
    ships.map((ship) => picture(view, ship)),
  );
}

/**
 * How things stand, to be read aloud.
 * @param {Session} session
 */
export function forcesInWords(session) {
  const { sides } = session.view;
  const sentences = columnsOf(session).map(([player, name]) => {
    const { uses, afloat: ships } = sides[player];
    const facts = [
      tn("{count} hit scored", "{count} hits scored", sides[1 - player].hits.length),
      ships && tn("{count} ship afloat", "{count} ships afloat", ships.length),
      ...Object.entries(uses).map(([ability, left]) => left !== null && `${left} ${ability}`),
    ];
    return t("{name}: {facts}.", { name, facts: facts.filter(Boolean).join(", ") });
  });
  return [t("{headline}.", { headline: headline(session) }), ...sentences].join(" ");
}

/**
 * Under a house rule the Admiral can be struck only at times: say whose can be now.
 * @param {Session} session
 */
export function exposure(session) {
  const { rules, sides, over, you } = session.view;
  if (!(/** @type {{admiral_lead?: number}} */ (rules.fleet).admiral_lead) || over) return null;
  const warnings = columnsOf(session)
    .filter(([player]) => sides[player].admiral_exposed)
    .map(([player, name]) =>
      player === you ? t("Your Admiral is exposed.") : t("{name}’s Admiral is exposed.", { name }),
    );
  return warnings.join(" ") || null;
}
