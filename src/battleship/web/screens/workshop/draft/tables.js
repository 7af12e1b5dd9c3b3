/** Between the tables of a rule file and the state of the form. */

import { rowsOf, squaresOf } from "./patterns.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Side} Side */
/** @typedef {keyof Side} Topic */
/** @typedef {import("./types.js").Tables} Tables */

export const SIDES = [2, 26];

/** What a switch offers when it is first turned on. */
const FIRST = {
  ships: [5, 4, 3, 3, 2],
  lead: 4,
  limits: {
    min_ships: 1,
    max_ships: 6,
    min_length: 1,
    max_length: 10,
    min_squares: 1,
    max_squares: 20,
  },
};

/** @param {string} name */
const tidy = (name) => name.trim().split(/\s+/).join(" ").normalize();

/**
 * A name as the server compares it.
 * @param {string} name
 */
export const plain = (name) => tidy(name).toLowerCase();

/** @type {<T>(table?: Record<string, T>) => (T & {name: string})[]} */
const listed = (table = {}) => Object.entries(table).map(([name, rest]) => ({ name, ...rest }));

/** @type {<T extends {name: string}>(list: T[]) => Record<string, Omit<T, "name">>} */
const byName = (list) => Object.fromEntries(list.map(({ name, ...rest }) => [tidy(name), rest]));

/** @type {(a: unknown, b: unknown) => boolean} */
export const alike = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** What stands for each topic where a side does without it. */
export const WITHOUT = { shots: 1, ammo: "unlimited", points: {} };

/**
 * @param {Tables[]} sides each player's rules in full
 * @returns {Draft}
 */
export function draftOf(sides) {
  const [{ name, description = "", board, turn }] = sides;
  const { map, ...size } = board;
  const { shots: _shots, ammo: _ammo, ...shared } = turn;
  const [first, second] = sides.map(sideOf);
  const own = Object.entries({ ...WITHOUT, ...defined(second) }).filter(
    ([topic]) => !alike(first[/** @type {Topic} */ (topic)], second[/** @type {Topic} */ (topic)]),
  );
  return {
    name,
    description,
    board: { ...size, land: map && squaresOf(map, "#") },
    turn: shared,
    ...first,
    second: own.length ? Object.fromEntries(own) : undefined,
  };
}

/** @type {<T extends object>(table: T) => Partial<T>} */
const defined = (table) => JSON.parse(JSON.stringify(table));

/** @type {(tables: Tables) => Side} */
function sideOf({ fleet, weapons, scans, intel, points, turn: { shots, ammo } }) {
  return {
    fleet: fleetOf(fleet),
    weapons: listed(weapons),
    scans: listed(scans),
    intel: { on: Boolean(intel), uses: "unlimited", places: true, ...intel },
    shots,
    ammo,
    points,
  };
}

/** @type {(table: Tables["fleet"]) => Side["fleet"]} */
function fleetOf({ ships: given, admiral_lead: lead, ...keys }) {
  const ships = given ?? FIRST.ships;
  const named = !Array.isArray(ships);
  const entries = Object.entries(keys);
  const limits = Object.fromEntries(entries.filter(([key]) => key in FIRST.limits));
  const others = Object.fromEntries(entries.filter(([key]) => !(key in FIRST.limits)));
  return {
    .../** @type {Side["fleet"]} */ (/** @type {unknown} */ (others)),
    kind: given ? "fixed" : "designed",
    named,
    ships: Object.entries(ships).map(([key, ship]) => shipOf(named ? key : "", ship)),
    limits: { ...FIRST.limits, ...limits },
    exposed: lead ? "leading" : "always",
    lead: lead || FIRST.lead,
  };
}

/** @type {(name: string, ship: import("./types.js").ShipTable) => import("./types.js").Ship} */
function shipOf(name, ship) {
  if (typeof ship !== "object") return { name, length: ship };
  return { name, length: squaresOf(ship.pattern ?? []).length, ...ship };
}

/**
 * A rule file. A topic in which the sides differ is given whole for each of them.
 * @param {Draft} draft
 * @returns {import("../../../wire.js").Tables}
 */
export function tablesOf({ name, description, board, turn, second, mechanics: _, ...first }) {
  /** @type {(differing: boolean) => Partial<Side>} */
  const topics = (differing) =>
    Object.fromEntries(
      Object.entries(first).filter(([key]) => key in (second ?? {}) === differing),
    );
  const { land, ...size } = board;
  const common = sideTables(topics(false));
  return {
    name,
    description,
    board: { ...size, map: land && drawable(size) ? rowsOf(land, size, "#") : undefined },
    ...common,
    turn: { ...turn, ...common.turn },
    ...(second && { first: sideTables(topics(true)), second: sideTables(second) }),
  };
}

/**
 * Whether a board has a size, as it may not while one is typed.
 * @param {Draft["board"]} board
 * @returns {board is import("../../../board/squares.js").Size}
 */
export function drawable(board) {
  const [least, most] = SIDES;
  return [board.width, board.height].every(
    (side) => Number.isInteger(side) && Number(side) >= least && Number(side) <= most,
  );
}

/** @param {Partial<Side>} side */
function sideTables({ fleet, weapons, scans, intel, shots, ammo, points }) {
  const { on, ...terms } = intel ?? {};
  return {
    fleet: fleet && fleetTable(fleet),
    turn: { shots, ammo },
    weapons: weapons && byName(weapons),
    scans: scans && byName(scans),
    intel: on ? terms : undefined,
    points: alike(points, WITHOUT.points) ? undefined : points,
  };
}

/** @param {Side["fleet"]} fleet */
function fleetTable({ kind, named, ships, limits, shapes, exposed, lead, ...keys }) {
  const entries = ships.map(({ name, length, ...more }) => [
    tidy(name),
    { length: more.pattern ? undefined : length, ...more },
  ]);
  const table = named ? Object.fromEntries(entries) : entries.map(([, ship]) => ship);
  return {
    ...(kind === "fixed" ? { ships: table } : { ...limits, shapes }),
    ...keys,
    ...(keys.admiral && exposed === "leading" && { admiral_lead: lead }),
  };
}
