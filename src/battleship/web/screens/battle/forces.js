/** What each side has left: limited actions, and ships where the rules tell. */

import { hullPicture } from "../../board/hulls.js";
import { h } from "../../shell/dom.js";
import { capital, counted } from "../../shell/words.js";
import { emblem } from "./action-bar.js";

/** @typedef {import("../game/types.js").View} View */

/**
 * @param {View} view
 * @param {[player: number, name: string][]} columns the near side first
 */
export function forces(view, columns) {
  const limited = view.guide.abilities.filter((ability) => ability.uses !== null);
  /** @type {(label: import("../../shell/dom.js").Leaf[], count: (player: number) => number | null) => HTMLElement} */
  const row = (label, count) => {
    const cells = columns.map(([p]) => h("td", { "data-none": count(p) === 0 }, count(p)));
    return h("tr", {}, h("th", { scope: "row" }, h("span", {}, label)), cells);
  };
  const heads = columns.map(([, name]) => h("th", { scope: "col" }, name));
  const rows = limited.map((each) =>
    row([emblem(each), `${capital(each.name)} left`], (p) => view.sides[p].uses[each.name]),
  );
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Forces"), heads)),
    h(
      "tbody",
      {},
      rows,
      row(["Hits scored"], (player) => view.sides[1 - player].hits.length),
    ),
  );
  const fleets = view.over ? [] : columns.slice(view.you === null ? 0 : 1);
  return [...fleets.map(([player, name]) => afloat(view, player, name)), table];
}

/** @type {(view: View, player: number, name: string) => HTMLElement} */
function afloat(view, player, name) {
  const { sides, guide } = view;
  const { afloat: ships, sunk } = sides[player];
  const title = h(
    "h3",
    { class: "eyebrow" },
    view.you === null ? `${name}’s ships afloat` : "Enemy ships afloat",
  );
  const note = (/** @type {string} */ text) => h("div", {}, title, h("p", { class: "soft" }, text));
  if (!ships) {
    const known = sunk.length ? ` ${counted(sunk.length, "ship")} known to be sunk.` : "";
    const lengths = guide.fleet.ships.map((ship) => ship.length).join(", ");
    return note(
      `A secret under these rules.${lengths && ` The fleet began as ${lengths}.`}${known}`,
    );
  }
  if (ships.some((ship) => !ship.length)) return note(`${counted(ships.length, "ship")}.`);
  if (!ships.length) return note("None.");
  const items = ships.map(({ name: kind, length }) => {
    const alike = guide.fleet.ships.filter((ship) => ship.length === length);
    const twin = alike.findIndex((ship) => ship.name === kind);
    const label = kind ? `${capital(kind)} ${length}` : `${length}`;
    return h("li", {}, hullPicture(length ?? 1, twin), h("span", {}, label));
  });
  return h("div", {}, title, h("ul", { class: "plain afloat" }, items));
}

/**
 * The same in a sentence or two, to be read aloud.
 * @param {View} view
 * @param {[player: number, name: string][]} columns
 */
export function forcesInWords({ sides }, columns) {
  const sentences = columns.map(([player, name]) => {
    const { uses, afloat: ships } = sides[player];
    const facts = [
      `${counted(sides[1 - player].hits.length, "hit")} scored`,
      ...(ships ? [`${counted(ships.length, "ship")} afloat`] : []),
      ...Object.entries(uses).flatMap(([each, left]) => (left === null ? [] : `${left} ${each}`)),
    ];
    return `${name}: ${facts.join(", ")}.`;
  });
  return sentences.join(" ");
}

/**
 * Under a house rule the Admiral can be struck only at times: say whose can be now.
 * @param {View} view
 * @param {[player: number, name: string][]} columns
 */
export function exposure({ rules, sides, over, you }, columns) {
  if (!rules.fleet.admiral_lead || over) return "";
  const exposed = columns.filter(([player]) => sides[player].admiral_exposed);
  const whose = exposed.map(([player, name]) => (player === you ? "Your" : `${name}’s`));
  return whose.map((owner) => `${owner} Admiral is exposed.`).join(" ");
}
