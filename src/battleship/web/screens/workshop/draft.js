/** Between the tables of a rule file and the state of the form. */

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Tables} Tables */
/** @typedef {import("./types.js").Problem} Problem */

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

/**
 * A name as the server reads it.
 * @param {string} name
 */
const plain = (name) => name.trim().split(/\s+/).join(" ").toLowerCase();

/** @type {<T>(table?: Record<string, T>) => (T & {name: string})[]} */
const listed = (table = {}) => Object.entries(table).map(([name, rest]) => ({ name, ...rest }));

/** @type {<T extends {name: string}>(list: T[]) => Record<string, Omit<T, "name">>} */
const byName = (list) => Object.fromEntries(list.map(({ name, ...rest }) => [plain(name), rest]));

/**
 * @param {Tables} tables
 * @returns {Draft}
 */
export function draftOf(tables) {
  const { name, description = "", board, fleet, turn, ...rest } = structuredClone(tables);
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
    ? Object.fromEntries(fleet.ships.map((ship) => [plain(ship.name), ship.length]))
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

/**
 * The faults that the server would not see, because tables cannot hold them or read them otherwise.
 * @param {Draft} draft
 * @returns {Generator<Problem>}
 */
export function* formProblems({ fleet, weapons, scans, intel }) {
  const none = "Allow at least one use.";
  if (fleet.kind === "fixed" && fleet.named) yield* nameProblems("fleet.ships", fleet.ships);
  if (fleet.admiral && fleet.exposed === "leading" && fleet.lead === 0) {
    yield { key: "fleet.admiral_lead", reason: "The lead must be at least one hit." };
  }
  for (const [kind, list] of Object.entries({ weapons, scans })) {
    yield* nameProblems(kind, list);
    for (const [i, { pattern, uses }] of list.entries()) {
      if (uses === 0) yield { key: `${kind}.${i}.uses`, reason: none };
      if (pattern && !pattern.join().includes("X")) {
        yield { key: `${kind}.${i}.pattern`, reason: "Draw at least one square." };
      }
    }
  }
  if (intel.on && intel.uses === 0) yield { key: "intel.uses", reason: none };
}

/** @type {(key: string, list: {name: string}[]) => Problem[]} */
function nameProblems(key, list) {
  const names = list.map(({ name }) => plain(name));
  return names.flatMap((name, i) => {
    if (name && names.indexOf(name) === i) return [];
    return { key: `${key}.${i}`, reason: name ? "That name is taken." : "Give it a name." };
  });
}

/**
 * The server's problem, keyed as the form's fields are.
 * @param {Problem} problem
 * @param {Draft} draft
 * @returns {Problem}
 */
export function located({ key, reason }, { weapons, scans }) {
  const keys = Object.entries({ weapons, scans }).flatMap(([kind, list]) =>
    list.map(({ name }, i) => ({ theirs: `${kind}.${plain(name)}`, ours: `${kind}.${i}` })),
  );
  const found =
    keys.findLast(({ theirs }) => key === theirs) ??
    keys.findLast(({ theirs }) => key.replace(/\.\w+$/, "") === theirs);
  return { key: found ? found.ours + key.slice(found.theirs.length) : key, reason };
}
