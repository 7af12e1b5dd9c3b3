/** What a player can still spend: uses, points and turns. */

import { h } from "../../../shell/preact.js";
import { named, t, tn } from "../../../shell/text.js";
import { attackers } from "../../game/waters.js";

/** @typedef {import("../../../wire.js").Ability} Ability */
/** @typedef {import("../../../wire.js").Side} Side */

/** @type {(ability: Ability, side: Side) => boolean} */
export const lostWithItsShip = ({ needs }, { afloat }) =>
  Boolean(needs && afloat?.every(({ name }) => name !== needs));

/**
 * Why an ability cannot be used now.
 * @type {(ability: Ability, side: Side) => string}
 */
export function unusable(ability, side) {
  const { needs, cost } = ability;
  const name = named(ability.name);
  if (lostWithItsShip(ability, side)) {
    return t("The {name} was lost with your {ship}.", { name, ship: named(`${needs}`) });
  }
  if (side.uses[ability.name] === 0) return t("You have no {name} left.", { name });
  return tn(
    "The {name} costs {count} point, and you have {points}.",
    "The {name} costs {count} points, and you have {points}.",
    cost,
    { name, points: side.points ?? 0 },
  );
}

/**
 * A side's purse and turns, as far as its rules count them.
 * @param {Side} side
 */
export function meansOf({ points, ammo }) {
  return [
    ...(points == null ? [] : [tn("{count} point", "{count} points", points)]),
    ...(ammo == null ? [] : [tn("{count} turn left", "{count} turns left", ammo)]),
  ];
}

/**
 * Both sides' purses and turns, over the actions that spend them.
 * @param {{session: import("../../game/session.js").BattleSession}} props
 */
export function Means({ session: { view, rival } }) {
  const you = view.you ?? 0;
  const [own, enemy] = [you, 1 - you].map((player) =>
    attackers(view.guide).includes(player) ? meansOf(view.sides[player]).join(" · ") : "",
  );
  if (!own && !enemy) return null;
  const purse = view.sides[you].points != null;
  const theirs = enemy && t("{name}: {facts}", { name: rival.label, facts: enemy });
  return h(
    "p",
    { class: "means" },
    h("b", { "data-purse": purse || undefined }, own),
    h("span", null, theirs),
  );
}
