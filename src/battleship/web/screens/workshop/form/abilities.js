/** The cards for weapons and scans: lists of things with a name, a pattern and some uses. */

import { patternPicture } from "../../../board/marks.js";
import { Button, Check } from "../../../shell/controls.js";
import { Icon } from "../../../shell/icons.js";
import { h, useRef, useState } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { asLabel, colourName, named, t, tc, tn } from "../../../shell/text.js";
import { freeColour, freeName } from "../draft/mechanics.js";
import { offsetsOf } from "../draft/patterns.js";
import { removeAt } from "../draft/place.js";
import { Card, Group, Menu, TextField, Tick, useLatest } from "./fields.js";
import { Pad } from "./pad.js";
import { Terms } from "./terms.js";

/** @typedef {import("../draft/types.js").Side} Side */
/** @typedef {import("../draft/types.js").Weapon} Weapon */
/** @typedef {import("../draft/types.js").Scan} Scan */
/** @typedef {import("../../../shell/preact.js").Children} Children */
/**
 * @template T
 * @typedef {import("../draft/place.js").Place<T>} Place
 */

const BLOCK = ["XXX", "XXX", "XXX"];
const NO_PATTERN = { pattern: undefined, overhang: undefined };
const CUSTOM = "custom";

/** @param {{side: Place<Side>, player?: number, colours: Record<string, string>}} props */
export function WeaponsCard({ side, player, colours }) {
  const weapons = side.at("weapons");
  const inkOf = (/** @type {Weapon} */ { colour }) => colours[colour] ?? colour;
  const list = h(/** @type {typeof Abilities<Weapon>} */ (Abilities), {
    list: weapons,
    words: { name: t("Weapon’s name"), add: t("Add a weapon"), remove: t("Remove this weapon") },
    inkOf,
    invent: () => ({
      name: freeName(side.draft, [t("mortar"), t("rocket"), t("cannon"), t("broadside")]),
      pattern: ["X"],
      uses: 2,
      colour: freeColour(side.draft, colours),
      diagonal: false,
      sinks: false,
    }),
    drawing: (weapon, line) =>
      weapon.value.travels
        ? h("p", { class: "soft" }, t("It runs in from the edge, until something stops it."))
        : h(Pad, { place: weapon.at("pattern"), pen: { ink: inkOf(weapon.value), line } }),
    fields: (weapon) => [
      h(Colour, { place: weapon.at("colour"), colours }),
      !weapon.value.travels &&
        h(Tick, { place: weapon.at("diagonal"), label: t("May lie diagonally") }),
      h(Tick, { place: weapon.at("sinks"), label: t("Sinks any ship that it hits") }),
    ],
  });
  const lead = t(
    "Besides the plain bomb. Pick squares to draw a pattern; players may turn and mirror it.",
  );
  return h(Card, { title: t("Weapons"), player }, h("p", { class: "soft" }, lead), list);
}

/** @param {{side: Place<Side>, player?: number}} props */
export function ScansCard({ side, player }) {
  const options = [
    ["ships", t("How many ships")],
    ["squares", t("How many ship squares")],
    ["any", t("Whether anything is there")],
    ["distance", t("How far the nearest ship is")],
  ];
  const list = h(/** @type {typeof Abilities<Scan>} */ (Abilities), {
    list: side.at("scans"),
    words: { name: t("Scan’s name"), add: t("Add a scan"), remove: t("Remove this scan") },
    invent: () => ({
      name: freeName(side.draft, [t("sonar"), t("radar"), t("spotter")]),
      pattern: BLOCK,
      reports: "squares",
      uses: 3,
    }),
    drawing: (scan) => h(Area, { scan }),
    fields: (scan) => {
      /** @param {string} reports */
      const onChange = (reports) =>
        scan.set({ ...scan.value, reports, ...(reports === "distance" && NO_PATTERN) });
      return h(Menu, { place: scan.at("reports"), label: t("It tells"), options, onChange });
    },
  });
  const lead = t("A scan does no damage, but tells of an area.");
  return h(Card, { title: t("Scans"), player }, h("p", { class: "soft" }, lead), list);
}

/** @param {{scan: Place<Scan>}} props */
function Area({ scan }) {
  const place = scan.at("pattern");
  const pattern = useLatest(place.value, BLOCK);
  if (scan.value.reports === "distance") {
    return h("p", { class: "soft" }, t("It is aimed at one square."));
  }
  const onChange = (/** @type {boolean} */ free) =>
    scan.set({ ...scan.value, ...(free ? NO_PATTERN : { pattern }) });
  const free = h(Check, { label: t("Any rectangle"), checked: !place.value, onChange });
  return h("div", null, free, place.value && h(Pad, { place, pen: null }));
}

/**
 * @template {Weapon | Scan} T
 * @param {object} props
 * @param {Place<T[]>} props.list
 * @param {{name: string, add: string, remove: string}} props.words
 * @param {() => T} props.invent
 * @param {(item: T) => string} [props.inkOf]
 * @param {(item: Place<T>, index: number) => Children} props.drawing
 * @param {(item: Place<T>) => Children} props.fields
 */
function Abilities({ list, words, invent, inkOf, drawing, fields }) {
  const [opened, setOpened] = useState(/** @type {number[]} */ ([]));
  const adder = useRef(/** @type {HTMLButtonElement | null} */ (null));

  function add() {
    const index = list.value.length;
    list.set([...list.value, invent()]);
    list.at(index).at("name").focus();
  }

  const cards = list.value.map((ability, index) => {
    const item = list.at(index);
    const common = /** @type {Place<Weapon | Scan>} */ (/** @type {unknown} */ (item));
    const others = opened.filter((each) => each !== index);
    const remove = () => {
      removeAt(list, index);
      setOpened(others.map((each) => each - Number(each > index)));
      handFocus(adder.current, { preventScroll: true });
    };
    const rest = [
      h(Terms, { terms: common }),
      fields(item),
      list.shows("overhang") &&
        ability.pattern &&
        h(Tick, { place: common.at("overhang"), label: t("May reach past the edge") }),
      h(Button, { kind: "quiet small", icon: "trash", onClick: remove }, words.remove),
    ];
    return h(
      "details",
      {
        open: opened.includes(index) || item.faulty,
        onToggle: ({ currentTarget }) =>
          setOpened(currentTarget.open ? [...others, index] : others),
      },
      h(Digest, { ...ability, ink: inkOf?.(ability) }),
      h(
        "div",
        { class: "ability" },
        h(TextField, {
          place: common.at("name"),
          label: words.name,
          autocapitalize: "none",
          shown: named,
        }),
        drawing(item, index),
        h("div", { class: "stack" }, rest),
      ),
    );
  });
  const adding = h(Button, { icon: "plus", element: adder, onClick: add }, words.add);
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "abilities", "data-meaning": cards.length }, cards),
    h(Group, { place: list, label: t("Weapons and scans") }, adding),
  );
}

/** @param {(Weapon | Scan) & {ink?: string}} props */
function Digest({ name, pattern, uses, ink }) {
  const limited = typeof uses === "number" && tn("{count} use", "{count} uses", uses);
  const offsets = offsetsOf(pattern ?? []);
  return h(
    "summary",
    null,
    offsets.length ? patternPicture(offsets, ink) : h(Icon, { name: ink ? "play" : "scan" }),
    h("strong", null, asLabel(named(name.trim())) || t("No name")),
    h("span", { class: "soft" }, " ", uses === "unlimited" ? tc("uses", "unlimited") : limited),
    h(Icon, { name: "next" }),
  );
}

/**
 * A colour by name, which the rules can then say in words; or any other.
 * @param {{place: Place<string>, colours: Record<string, string>}} props
 */
function Colour({ place, colours }) {
  const ink = colours[place.value] ?? place.value;
  const names = h(Menu, {
    place,
    label: t("Colour"),
    options: [
      ...Object.keys(colours).map((name) => [name, asLabel(colourName(name))]),
      [CUSTOM, t("Custom")],
    ],
    value: place.value in colours ? place.value : CUSTOM,
    onChange: (name) => place.set(name === CUSTOM ? ink : name),
  });
  const well = h("input", {
    type: "color",
    "aria-label": t("Custom colour"),
    value: ink,
    onInput: ({ currentTarget }) => place.adjust(currentTarget.value),
  });
  return h("div", { class: "entry" }, names, well);
}
