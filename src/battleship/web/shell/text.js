/**
 * Whole messages with named arguments. These functions take literal strings, which are gathered
 * into the one catalogue that also serves the Python side.
 */

/** @typedef {Record<string, string | number>} Arguments */

const LANGUAGE = "en";
const PLACEHOLDER = /\{(\w+)\}/g;

/**
 * `t("{square} is off the board.", { square })`
 * @param {string} english
 * @param {Arguments} [values]
 */
export function t(english, values = {}) {
  return english.replace(PLACEHOLDER, (_, name) => String(values[name]));
}

/**
 * `tn("{count} ship", "{count} ships", 3)`
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Arguments} [values]
 */
export function tn(singular, plural, count, values = {}) {
  return t(count === 1 ? singular : plural, { count, ...values });
}

/**
 * As `t`, for English that means several things: `tc("rotate", "Turn")`
 * @param {string} _context
 * @param {string} english
 * @param {Arguments} [values]
 */
export function tc(_context, english, values = {}) {
  return t(english, values);
}

/**
 * As `t`, with elements among the arguments. It gives a list of children.
 * @template Part
 * @param {string} english
 * @param {Record<string, Part>} values
 */
export function rich(english, values) {
  return english.split(PLACEHOLDER).map((piece, index) => (index % 2 ? values[piece] : piece));
}

/**
 * `a, b and c`, or `a, b or c`.
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listed(items, type = "conjunction") {
  // British lists have no comma before the last item, as on the Python side.
  return new Intl.ListFormat(`${LANGUAGE}-GB`, { type }).format(items);
}

/**
 * A name from the rules, such as a weapon's, as it stands alone on a label.
 * @param {string} name
 */
export function asLabel(name) {
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(LANGUAGE));
}
