/** The mechanics that the form shows only once they are added, and what each does to a draft. */

import { t } from "../../../shell/text.js";
import { alike, plain } from "./tables.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {keyof ReturnType<typeof catalogue>} Key */
/**
 * @typedef {object} Mechanic
 * @property {string} name
 * @property {string} about
 * @property {string[]} [places] its parts of a draft, with `*` for each of a list. One with none
 *   only adds an ability, which is then like any other
 * @property {(draft: Draft, colours: Record<string, string>) => Draft} [start]
 * @property {(draft: Draft) => string} [field] the key of the one to begin with, if not its place
 */

/** @type {(place: string, value: unknown) => (draft: Draft) => Draft} */
const setting = (place, value) => (draft) => changed(draft, place, (old) => old ?? value);

const ofAbilities = (/** @type {string} */ key) => [`weapons.*.${key}`, `scans.*.${key}`];

/** @type {(draft: Draft) => string} */
const shipsField = ({ fleet }) => (fleet.kind === "fixed" ? "fleet.ships" : "fleet.kind");

const catalogue = () =>
  /** @satisfies {Record<string, Mechanic>} */ ({
    land: {
      name: t("Land"),
      about: t("Paint islands and coasts, on which nothing stands."),
      places: ["board.land"],
    },
    shapes: {
      name: t("Shaped ships"),
      about: t("Draw ships that bend, branch or lie diagonally."),
      places: ["fleet.ships.*.pattern", "fleet.shapes"],
      field: ({ fleet }) => (fleet.kind === "fixed" ? "fleet.ships" : "fleet.shapes"),
    },
    sisters: {
      name: t("Sister ships"),
      about: t("A fixed fleet has several ships of one name."),
      places: ["fleet.ships.*.count"],
      field: shipsField,
    },
    mines: {
      name: t("Mines"),
      about: t("Striking one costs the attacker a turn."),
      places: ["fleet.mines"],
      start: setting("fleet.mines", 2),
    },
    decoys: {
      name: t("Decoys"),
      about: t("Each looks like a small ship to a scan."),
      places: ["fleet.decoys"],
      start: setting("fleet.decoys", 1),
    },
    volleys: {
      name: t("Volleys"),
      about: t("Fire a fixed number of bombs at once."),
      places: ["shots"],
      start: setting("shots", 3),
    },
    weights: {
      name: t("Weighted salvo"),
      about: t("Big ships add more shots to a salvo."),
      places: ["fleet.ships.*.shots"],
      start: (draft) => ({ ...draft, turn: { ...draft.turn, salvo: true } }),
      field: shipsField,
    },
    hits: {
      name: t("Named or counted hits"),
      about: t("A hit names its ship, or a volley tells only a count."),
      places: ["turn.hits"],
      start: setting("turn.hits", "squares"),
    },
    ammo: {
      name: t("Limited turns"),
      about: t("When they run out, the most hits wins."),
      places: ["ammo"],
      start: setting("ammo", 30),
    },
    torpedo: {
      name: t("Torpedo"),
      about: t("A weapon that runs in from the edge."),
      start(draft, colours) {
        const [name, colour] = [freeName(draft, [t("torpedo")]), freeColour(draft, colours)];
        const torpedo = { name, uses: 2, colour, diagonal: false, sinks: false, travels: true };
        return changed(draft, "weapons", (list) => list && [...list, torpedo]);
      },
      field: ({ weapons }) => `weapons.${weapons.length - 1}.name`,
    },
    radar: {
      name: t("Radar"),
      about: t("A scan that tells how far the nearest ship is."),
      start(draft) {
        const radar = { name: freeName(draft, [t("radar")]), reports: "distance", uses: 3 };
        return changed(draft, "scans", (list) => list && [...list, radar]);
      },
      field: ({ scans }) => `scans.${scans.length - 1}.name`,
    },
    points: {
      name: t("Points"),
      about: t("Earn points, and buy weapons and scans with them."),
      places: ["points", ...ofAbilities("cost"), "intel.cost"],
      start: setting("points", { start: 6, per_turn: 1, per_hit: 0 }),
      field: () => "points.start",
    },
    needs: {
      name: t("Weapons on ships"),
      about: t("A weapon or a scan is lost when its ship sinks."),
      places: [...ofAbilities("needs"), "intel.needs"],
      field: ({ weapons }) => (weapons.length ? "weapons.0.needs" : "weapons"),
    },
    overhang: {
      name: t("Overhang"),
      about: t("A pattern may reach past the edge of the board."),
      places: ofAbilities("overhang"),
      field: ({ weapons }) => (weapons[0]?.pattern ? "weapons.0.overhang" : "weapons"),
    },
    uneven: {
      name: t("Uneven sides"),
      about: t("Give each player their own fleet, weapons or turns."),
      places: ["second"],
      start: (draft) => ({ ...draft, second: {} }),
    },
  });

/** In the order of the menu. */
export const mechanics = () => /** @type {[Key, Mechanic][]} */ (Object.entries(catalogue()));

/**
 * A draft that shows the fields of every mechanic that it uses.
 * @param {Draft} draft
 */
export function withItsMechanics(draft) {
  const used = mechanics().filter(([, mechanic]) => !alike(emptied(draft, mechanic), draft));
  return { ...draft, mechanics: used.map(([key]) => key) };
}

/** @type {(draft: Draft, key: Key, colours: Record<string, string>) => {draft: Draft, field: string}} */
export function withMechanic(draft, key, colours) {
  const { places, start, field } = /** @type {Mechanic} */ (catalogue()[key]);
  const started = start?.(draft, colours) ?? draft;
  return {
    draft: places ? { ...started, mechanics: [...(draft.mechanics ?? []), key] } : started,
    field: field?.(started) ?? places?.[0] ?? "",
  };
}

/** @type {(draft: Draft, key: Key) => Draft} */
export function withoutMechanic(draft, key) {
  const others = draft.mechanics?.filter((each) => each !== key);
  return { ...emptied(draft, catalogue()[key]), mechanics: others };
}

/** @type {(draft: Draft, mechanic: Mechanic) => Draft} */
function emptied(draft, { places = [] }) {
  return places.reduce((rest, place) => changed(rest, place, () => undefined), draft);
}

/**
 * A draft with a change made at a place, on whichever sides have the topic.
 * @type {(draft: Draft, place: string, change: (old: any) => unknown) => Draft}
 */
function changed(draft, place, change) {
  const steps = place.split(".");
  const both = draft.second && steps[0] in draft.second ? [["second", ...steps], steps] : [steps];
  return both.reduce((whole, path) => changedAt(whole, path, change), draft);
}

/** @type {(whole: any, path: string[], change: (old: any) => unknown) => any} */
function changedAt(whole, [step, ...rest], change) {
  if (step === undefined) return change(whole);
  if (step === "*")
    return whole.map((/** @type {unknown} */ each) => changedAt(each, rest, change));
  const copy = { ...whole, [step]: changedAt(whole[step], rest, change) };
  if (copy[step] === undefined) delete copy[step];
  return copy;
}

/** @type {(draft: Draft, ideas: string[]) => string} the first that no ability has */
export function freeName({ weapons, scans, second = {} }, ideas) {
  const abilities = [weapons, scans, second.weapons ?? [], second.scans ?? []].flat();
  const taken = abilities.map(({ name }) => plain(name));
  const numbered = taken.map((_, i) => `${ideas[0]} ${i + 2}`);
  return [...ideas, ...numbered].find((name) => !taken.includes(name)) ?? "";
}

/** @type {(draft: Draft, colours: Record<string, string>) => string} */
export function freeColour({ weapons, second }, colours) {
  const taken = [...weapons, ...(second?.weapons ?? [])].map(({ colour }) => colour);
  return Object.keys(colours).find((name) => !taken.includes(name)) ?? "grey";
}
