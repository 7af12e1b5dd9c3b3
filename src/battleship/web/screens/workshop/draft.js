/** Between the tables of a rule file and the state of the form. */

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Tables} Tables */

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

/**
 * @param {Tables} tables
 * @returns {Draft}
 */
export function draftOf(tables) {
  const { name, description = "", board, fleet, turn, ...rest } = tables;
  const { ships: given, touching, admiral, admiral_lead: lead, ...limits } = fleet;
  const ships = given ?? FIRST.ships;
  const named = !Array.isArray(ships);
  return {
    name,
    description,
    board,
    fleet: {
      kind: given ? "fixed" : "designed",
      named,
      ships: Object.entries(ships).map(([key, length]) => ({ name: named ? key : "", length })),
      limits: { ...FIRST.limits, ...limits },
      touching,
      admiral,
      exposed: lead ? "leading" : "always",
      lead: lead || FIRST.lead,
    },
    turn,
    weapons: listed(rest.weapons),
    scans: listed(rest.scans),
    intel: { on: Boolean(rest.intel), uses: "unlimited", places: true, ...rest.intel },
  };
}

/**
 * @param {Draft} draft
 * @returns {Tables}
 */
export function tablesOf({ name, description, board, fleet, turn, weapons, scans, intel }) {
  const ships = fleet.named
    ? Object.fromEntries(fleet.ships.map((ship) => [tidy(ship.name), ship.length]))
    : fleet.ships.map((ship) => ship.length);
  return {
    name,
    description,
    board,
    fleet: {
      ...(fleet.kind === "fixed" ? { ships } : fleet.limits),
      touching: fleet.touching,
      admiral: fleet.admiral,
      ...(fleet.admiral && fleet.exposed === "leading" && { admiral_lead: fleet.lead }),
    },
    turn,
    weapons: byName(weapons),
    scans: byName(scans),
    ...(intel.on && { intel: { uses: intel.uses, places: intel.places } }),
  };
}
