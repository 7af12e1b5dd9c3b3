/** What is wrong with a draft, keyed as the form's fields are. */

import { t, tn } from "../../../shell/text.js";
import { alike, plain } from "./tables.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Side} Side */
/** @typedef {import("../../../wire.js").Problem} Problem */

const LONGEST = { name: 80, description: 300 };

export const limitLabels = () => ({
  min_ships: t("Fewest ships"),
  max_ships: t("Most ships"),
  min_length: t("Shortest ship"),
  max_length: t("Longest ship"),
  min_squares: t("Fewest squares"),
  max_squares: t("Most squares"),
});

/**
 * The form's own problems, and those of the server's that they do not explain.
 * @param {Problem[]} theirs
 * @param {Draft} draft
 */
export function allProblems(theirs, draft) {
  const ours = [...formProblems(draft)];
  const more = theirs
    .map((problem) => located(problem, draft))
    .filter(({ key }) => !ours.some((own) => `${own.key}.`.startsWith(`${key}.`)));
  return [
    ...ours,
    ...more.filter((each, i) => more.findIndex((other) => alike(other, each)) === i),
  ];
}

/**
 * The faults that tables cannot hold, or that the server would tell in the terms of a file.
 * @param {Draft} draft
 * @returns {Generator<Problem>}
 */
function* formProblems(draft) {
  yield* tooLong("name", draft.name);
  yield* tooLong("description", draft.description);
  yield* sideProblems(draft);
  for (const { key, reason } of sideProblems(draft.second ?? {})) {
    yield { key: `second.${key}`, reason };
  }
}

/**
 * @param {Partial<Side>} side
 * @returns {Generator<Problem>}
 */
function* sideProblems({ fleet, weapons = [], scans = [], intel }) {
  if (fleet?.kind === "fixed") {
    if (fleet.named) yield* nameProblems("fleet.ships", fleet.ships);
    yield* fleet.ships.flatMap(({ pattern }, i) => blank(`fleet.ships.${i}.pattern`, pattern));
  } else {
    yield* (fleet?.shapes ?? []).flatMap((shape, i) => blank(`fleet.shapes.${i}`, shape));
  }
  if (fleet?.admiral && fleet.exposed === "leading" && fleet.lead === 0) {
    yield { key: "fleet.lead", reason: t("The lead must be at least one hit.") };
  }
  for (const [kind, list] of Object.entries({ weapons, scans })) {
    yield* nameProblems(kind, list);
    for (const [i, { pattern, uses }] of list.entries()) {
      yield* usesProblems(`${kind}.${i}.uses`, uses);
      yield* blank(`${kind}.${i}.pattern`, pattern);
    }
  }
  if (intel?.on) yield* usesProblems("intel.uses", intel.uses);
}

/** @type {(key: string, pattern?: string[]) => Problem[]} */
function blank(key, pattern) {
  const empty = pattern && !pattern.join().includes("X");
  return empty ? [{ key, reason: t("Draw at least one square.") }] : [];
}

/** @type {(key: keyof typeof LONGEST, text: string) => Problem[]} */
function tooLong(key, text) {
  const limit = LONGEST[key];
  const excess = [...text].length - limit;
  const reason = tn(
    "That is {count} character too long: the most is {limit}.",
    "That is {count} characters too long: the most is {limit}.",
    excess,
    { limit },
  );
  return excess > 0 ? [{ key, reason }] : [];
}

export const MOST_USES = 2000;

/** @type {(key: string, uses: import("./types.js").Typed) => Problem[]} */
function usesProblems(key, uses) {
  const count = Number(uses);
  if (uses === "unlimited" || (Number.isInteger(count) && count > 0 && count <= MOST_USES))
    return [];
  const range = t("Must be a whole number from {least} to {most}.", { least: 1, most: MOST_USES });
  return [{ key, reason: uses === 0 ? t("Allow at least one use.") : range }];
}

/** @type {(key: string, list: {name: string}[]) => Problem[]} */
function nameProblems(key, list) {
  const names = list.map(({ name }) => plain(name));
  return names.flatMap((name, i) => {
    if (name && names.indexOf(name) === i) return [];
    const reason = name ? t("That name is taken.") : t("Give it a name.");
    return { key: `${key}.${i}.name`, reason };
  });
}

/**
 * The server's problem, under the key of the field that it is about. What is wrong for both
 * players is put with the first.
 * @param {Problem} problem
 * @param {Draft} draft
 * @returns {Problem}
 */
export function located({ key, reason }, draft) {
  const common = key.replace(/^(first|second)\./, "");
  const { second = {} } = draft;
  const theirs = fieldOf(common, { ...draft, ...second });
  const own = key.startsWith("second.") && theirs.split(".")[0] in second;
  return { key: own ? `second.${theirs}` : fieldOf(common, draft), reason };
}

/** @type {(key: string, side: Side) => string} */
function fieldOf(key, { weapons, scans }) {
  const fields = new Map([
    ["board.map", "board.land"],
    ["fleet", "fleet.limits"],
    ["fleet.admiral_lead", "fleet.lead"],
    ["turn.shots", "shots"],
    ["turn.ammo", "ammo"],
    ["intel", "intel.on"],
  ]);
  for (const limit in limitLabels()) fields.set(`fleet.${limit}`, `fleet.limits.${limit}`);
  const parts = Object.entries({ weapons, scans }).flatMap(([kind, list]) =>
    list.map((item, i) => ({ item, theirs: `${kind}.${plain(item.name)}`, ours: `${kind}.${i}` })),
  );
  for (const { item, theirs, ours } of parts) {
    for (const field in item) fields.set(`${theirs}.${field}`, `${ours}.${field}`);
  }
  for (const { theirs, ours } of parts) fields.set(theirs, `${ours}.name`);
  return fields.get(key) ?? key;
}
