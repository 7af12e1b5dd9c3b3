/** The cards for the fleet and its Admiral. */

import { hullPicture } from "../../board/hulls.js";
import { clamp } from "../../board/squares.js";
import { fill, h } from "../../shell/dom.js";
import { iconButton } from "../../shell/icons.js";
import {
  choice,
  numberField,
  section,
  showWhile,
  textField,
  tick,
  tool,
  touched,
} from "./fields.js";
import { LIMIT_LABELS, withProblem } from "./problems.js";

/** @typedef {import("./types.js").Draft["fleet"]} Fleet */

const MOST_SHIPS = 20;
const LONGEST = 26;
const MOST = { ships: MOST_SHIPS, length: LONGEST, squares: LONGEST ** 2 };

/** @param {Fleet} fleet */
export function fleetSection(fleet) {
  const [fixed, designed] = [shipList(fleet), limits(fleet)];
  const card = section(
    "Fleet",
    choice(
      "The ships are",
      [fleet, "kind"],
      [
        ["fixed", "Fixed", "Both sides hide the same ships."],
        ["designed", "Designed in secret", "Each side chooses its own ships, within these limits."],
      ],
    ),
    fixed,
    designed,
    choice(
      "Ships may touch",
      [fleet, "touching"],
      [
        ["allowed", "Anywhere", "Two ships can lie side by side and pass for one."],
        ["corners", "At corners", "No two ships share a side."],
        ["never", "Never", "Every ship has open water all round it."],
      ],
    ),
  );
  showWhile(card, fixed, () => fleet.kind === "fixed");
  showWhile(card, designed, () => fleet.kind === "designed");
  return card;
}

/** @param {Fleet} fleet */
export function admiralSection(fleet) {
  const lead = numberField(
    "Lead, in hits",
    "fleet.admiral_lead",
    [fleet, "lead"],
    [1, MOST.squares],
  );
  const when = choice(
    "It can be struck",
    [fleet, "exposed"],
    [
      ["always", "At any time", "Any shot may end the game."],
      ["leading", "As a last chance", "Only while its side is ahead by this many hits or more."],
    ],
  );
  const hint = "It stands on open water. Strike it, and win at once.";
  const hide = tick("Hide an Admiral", "fleet.admiral", [fleet, "admiral"], hint);
  const card = section("Admiral", hide, when, lead);
  showWhile(card, when, () => fleet.admiral);
  showWhile(card, lead, () => fleet.admiral && fleet.exposed === "leading");
  return card;
}

/** @param {Fleet} fleet */
function limits(fleet) {
  const fields = Object.entries(LIMIT_LABELS).map(([key, label]) => {
    const most = MOST[/** @type {keyof typeof MOST} */ (key.split("_")[1])];
    return numberField(label, `fleet.${key}`, [fleet.limits, key], [1, most]);
  });
  const group = { class: "pairs", role: "group", "aria-label": "Limits", tabindex: -1 };
  const grid = h("div", group, fields);
  return withProblem("fleet", "Fleet", grid, grid);
}

/** @param {Fleet} fleet */
function shipList(fleet) {
  const list = h("div", { class: "ships", role: "group", "aria-label": "Ships", tabindex: -1 });
  const add = tool("plus", "Add a ship", () => {
    fleet.ships.push({ name: "", length: fleet.ships.at(-1)?.length ?? 3 });
    redraw();
    list.lastElementChild?.querySelector("input")?.focus();
  });
  const names = tick("Ships have names", "", [fleet, "named"]);
  names.addEventListener("input", redraw);

  /** @param {number} index */
  function remove(index) {
    fleet.ships.splice(index, 1);
    redraw();
    add.focus({ preventScroll: true });
  }

  function draw() {
    const rows = fleet.ships.map((_, index) => shipRow(fleet, index, () => remove(index)));
    fill(list, rows);
    add.disabled = fleet.ships.length >= MOST_SHIPS;
  }

  function redraw() {
    const taken = new Set(fleet.ships.map(({ name }) => name));
    const spare = Array.from({ length: MOST_SHIPS }, (_, i) => `ship ${i + 1}`);
    const free = spare.filter((name) => !taken.has(name));
    if (fleet.named) for (const ship of fleet.ships) ship.name ||= free.shift() ?? "";
    draw();
    touched(list);
  }

  draw();
  const ships = withProblem("fleet.ships", "Ships", list, list);
  return h("div", { class: "stack" }, ships, h("div", { class: "row spread" }, add, names));
}

/** @type {(fleet: Fleet, index: number, remove: () => void) => HTMLElement} */
function shipRow(fleet, index, remove) {
  const ship = fleet.ships[index];
  const which = `ship ${index + 1}`;
  const picture = h("div", { class: "ship-picture" });
  const draw = () => fill(picture, hullPicture(clamp(Math.round(Number(ship.length)), 1, LONGEST)));
  draw();
  const name = () =>
    textField(`Name of ${which}`, `fleet.ships.${index}`, [ship, "name"], { maxlength: 40 });
  return h(
    "div",
    { class: "ship-row", "data-named": fleet.named, oninput: draw },
    fleet.named && name(),
    picture,
    numberField(`Length of ${which}`, "", [ship, "length"], [1, LONGEST]),
    iconButton("trash", `Remove ${which}`, remove, { disabled: fleet.ships.length === 1 }),
  );
}
