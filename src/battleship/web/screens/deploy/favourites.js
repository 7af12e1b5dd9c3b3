/** Fleets that this browser remembers: the last one used, and those saved by name. */

import { button, field, fill, h } from "../../shell/dom.js";
import { iconButton } from "../../shell/icons.js";
import { announce, openDialog } from "../../shell/notices.js";
import { recall, remember } from "../../shell/storage.js";

/** @typedef {import("../../wire.js").Guide} Guide */
/** @typedef {{name: string, fleet: string}} Favourite */

/**
 * Rule sets that ask the same of a fleet share their fleets.
 * @param {Guide} guide
 */
function shelf({ width, height, fleet }) {
  const { ships, ...limits } = fleet;
  return `${[width, height, ...Object.values(limits), ...ships.map((ship) => ship.length)]}`;
}

/** @type {(guide: Guide) => string | null} */
export const lastFleet = (guide) => recall(`last-fleet.${shelf(guide)}`, null);

/** @type {(guide: Guide, fleet: string) => void} */
export const rememberFleet = (guide, fleet) => remember(`last-fleet.${shelf(guide)}`, fleet);

/**
 * @param {Guide} guide
 * @param {string} fleet the one on the board
 * @param {(fleet: string) => Promise<boolean>} use
 */
export function openFavourites(guide, fleet, use) {
  const key = `favourites.${shelf(guide)}`;
  /** @type {() => Favourite[]} */
  const saved = () => recall(key, []);
  const without = (/** @type {string} */ name) => saved().filter((each) => each.name !== name);
  const name = h("input", { maxlength: 40, required: true, autocomplete: "off" });
  const list = h("ul", { class: "plain favourites" });

  /** @type {(favourites: Favourite[], news: string) => void} */
  function keep(favourites, news) {
    remember(key, favourites);
    draw();
    announce(news);
    name.focus();
  }

  /** @param {Favourite} each */
  function row(each) {
    const label = [h("strong", {}, each.name), h("span", { class: "soft" }, each.fleet)];
    const choose = async () => (await use(each.fleet)) && dialog.close();
    const forget = () => keep(without(each.name), "Deleted.");
    return h("li", {}, button(label, choose), iconButton("trash", `Delete ${each.name}`, forget));
  }

  function draw() {
    const none = h("li", { class: "soft" }, "None saved yet for these rules.");
    fill(list, saved().length ? saved().map(row) : none);
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const title = name.value.trim() || "My fleet";
    name.value = "";
    keep([{ name: title, fleet }, ...without(title)], "Saved.");
  }

  draw();
  const save = h("button", { class: "button primary" }, "Save");
  const form = h("form", { class: "entry", onsubmit }, field("Name this fleet", name), save);
  const dialog = openDialog("Favourite fleets", form, list);
}
