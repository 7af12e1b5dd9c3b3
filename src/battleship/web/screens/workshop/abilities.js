/** The cards for weapons and scans: lists of things with a name, a pattern and some uses. */

import { fill, h, set } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { capital, counted } from "../../shell/words.js";
import { menu, section, textField, tick, tool, touched, usesField } from "./fields.js";
import { patternPad, thumbnail } from "./pad.js";
import { withProblem } from "./problems.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Weapon} Weapon */
/** @typedef {import("./types.js").Scan} Scan */
/** @typedef {{pen: () => import("./pad.js").Pen, drawing: HTMLElement, fields: HTMLElement[]}} Parts */

const BLOCK = ["XXX", "XXX", "XXX"];
const CUSTOM = "custom";

/**
 * @param {Draft} draft
 * @param {Record<string, string>} colours
 */
export function weaponsSection(draft, colours) {
  const { weapons } = draft;
  const unused = (/** @type {string} */ colour) => weapons.every((w) => w.colour !== colour);
  const invent = () => ({
    name: freeName(draft, ["mine", "torpedo", "mortar", "rocket"], "weapon"),
    pattern: ["X"],
    uses: 2,
    colour: Object.keys(colours).find(unused) ?? "grey",
    diagonal: false,
    sinks: false,
  });
  const list = abilityList("weapon", weapons, invent, (weapon, key, card) => {
    const pen = () => ({
      ink: colours[weapon.colour] ?? weapon.colour,
      line: weapons.indexOf(weapon),
    });
    const pad = patternPad(`${key}.pattern`, weapon, pen);
    card.addEventListener("input", pad.paint);
    const fields = [
      colourField(weapon, colours),
      tick("May lie diagonally", `${key}.diagonal`, [weapon, "diagonal"]),
      tick("Sinks any ship that it hits", `${key}.sinks`, [weapon, "sinks"]),
    ];
    return { pen, drawing: pad.element, fields };
  });
  const lead =
    "Besides the plain bomb. Pick squares to draw a pattern; players may turn and mirror it.";
  return section("Weapons", h("p", { class: "soft" }, lead), list);
}

/** @param {Draft} draft */
export function scansSection(draft) {
  /** @type {() => Scan} */
  const invent = () => ({
    name: freeName(draft, ["sonar", "radar", "spotter"], "scan"),
    pattern: BLOCK,
    reports: "squares",
    uses: 3,
  });
  const list = abilityList("scan", draft.scans, invent, (scan, key, card) => {
    const area = { free: !scan.pattern, pattern: scan.pattern ?? BLOCK };
    const pad = patternPad(`${key}.pattern`, area, () => null);
    const free = tick("Any rectangle", "", [area, "free"]);
    const update = () => {
      scan.pattern = area.free ? undefined : area.pattern;
      pad.element.hidden = area.free;
      pad.paint();
    };
    card.addEventListener("input", update);
    pad.element.hidden = area.free;
    const tells = menu(
      "It tells",
      [scan, "reports"],
      [
        ["ships", "How many ships"],
        ["squares", "How many ship squares"],
        ["any", "Whether anything is there"],
      ],
    );
    return { pen: () => null, drawing: h("div", {}, free, pad.element), fields: [tells] };
  });
  return section(
    "Scans",
    h("p", { class: "soft" }, "A scan does no damage, but tells of an area."),
    list,
  );
}

/**
 * @template {Weapon | Scan} T
 * @param {"weapon" | "scan"} noun
 * @param {T[]} items
 * @param {() => T} invent
 * @param {(item: T, key: string, card: HTMLElement) => Parts} partsOf
 */
function abilityList(noun, items, invent, partsOf) {
  /** @type {Set<T>} */
  const opened = new Set();
  const cards = h("div", { class: "abilities" });
  const add = tool("plus", `Add a ${noun}`, () => {
    const item = invent();
    items.push(item);
    opened.add(item);
    draw();
    touched(cards);
    const name = cards.lastElementChild?.querySelector("input");
    name?.focus();
    name?.select();
  });

  /** @type {(item: T, index: number) => HTMLElement} */
  function card(item, index) {
    const key = `${noun}s.${index}`;
    const details = h("details", { id: key, open: opened.has(item) });
    details.addEventListener("toggle", () => opened[details.open ? "add" : "delete"](item));
    const { pen, drawing, fields } = partsOf(item, key, details);
    const summary = h("summary");
    const sumUp = () => fill(summary, digest(item, pen()));
    details.addEventListener("input", sumUp);
    const remove = tool("trash", `Remove this ${noun}`, () => {
      items.splice(index, 1);
      draw();
      touched(cards);
      add.focus({ preventScroll: true });
    });
    const name = textField(`${capital(noun)}’s name`, key, [item, "name"], {
      maxlength: 24,
      autocapitalize: "none",
    });
    const rest = [
      usesField(`${key}.uses`, item),
      ...fields,
      set(remove, { class: "button quiet small" }),
    ];
    const body = h("div", { class: "ability" }, name, drawing, h("div", { class: "stack" }, rest));
    return fill(details, sumUp(), body);
  }

  const draw = () => fill(cards, items.map(card));
  draw();
  const adding = withProblem(`${noun}s`, "Weapons and scans", add, add);
  return h("div", { class: "stack" }, cards, adding);
}

/** @type {(item: Weapon | Scan, pen: import("./pad.js").Pen) => Element[]} */
function digest({ name, pattern, uses }, pen) {
  const count = typeof uses === "number" ? counted(uses, "use") : uses;
  const picture = pattern
    ? thumbnail(pattern, pen)
    : set(icon("scan"), { class: "icon thumbnail" });
  const title = h("strong", {}, capital(name.trim()) || "No name");
  return [picture, title, h("span", { class: "soft" }, ` ${count}`), icon("next")];
}

/**
 * A colour by name, which the rules can then say in words; or any other.
 * @param {Weapon} weapon
 * @param {Record<string, string>} colours
 */
function colourField(weapon, colours) {
  const state = { name: weapon.colour in colours ? weapon.colour : CUSTOM };
  /** @type {[string, string][]} */
  const options = [...Object.keys(colours), CUSTOM].map((name) => [name, capital(name)]);
  const names = menu("Colour", [state, "name"], options);
  const value = colours[weapon.colour] ?? weapon.colour;
  const well = h("input", { type: "color", "aria-label": "Custom colour", value });
  names.addEventListener("input", () => {
    well.value = colours[state.name] ?? well.value;
    weapon.colour = state.name === CUSTOM ? well.value : state.name;
  });
  well.addEventListener("input", () => {
    weapon.colour = well.value;
    /** @type {HTMLSelectElement} */ (names.querySelector("select")).value = CUSTOM;
  });
  return h("div", { class: "entry" }, names, well);
}

/** @type {(draft: Draft, ideas: string[], noun: string) => string} */
function freeName({ weapons, scans }, ideas, noun) {
  const taken = [...weapons, ...scans].map(({ name }) => name.toLowerCase());
  const numbered = taken.map((_, i) => `${noun} ${i + 1}`);
  return [...ideas, ...numbered].find((name) => !taken.includes(name)) ?? noun;
}
