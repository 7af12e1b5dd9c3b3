/**
 * Whole messages with named arguments. These functions take literal strings, which are gathered
 * into the one catalogue that also serves the Python side.
 */

/** @typedef {Record<string, string | number>} Arguments */

const PLACEHOLDER = /\{(\w+)\}/g;
const SQUARES = /^[A-Z]\d\d?([-–, ]+[A-Z]\d\d?)*$/;
/** Arguments that hold what a player typed, which is theirs even if it looks like a square. */
const TYPED = ["text", "name"];

/** @type {import("../wire.js").Catalogue} */
export const ENGLISH = { code: "en", translations: {}, plurals: [], alphabet: "" };

let catalogue = ENGLISH;
let letters = "";

/**
 * @param {import("../wire.js").Catalogue} chosen
 * @param {boolean} ownLetters whether to letter the grid in its alphabet, if it has one
 */
export function speak(chosen, ownLetters) {
  catalogue = chosen;
  letters = ownLetters ? chosen.alphabet : "";
}

export const spoken = () => catalogue;

/** What the server is to answer in. */
export const languageTag = () => catalogue.code + (letters && "-x-letters");

/** For `Intl`. British lists have no comma before the last item, as on the Python side. */
export const locale = () => (catalogue.code.startsWith("en") ? "en-GB" : catalogue.code);

/** @type {(english: string, context?: string) => string[]} */
function forms(english, context) {
  const found = catalogue.translations[context ? `${context}\x04${english}` : english];
  return Array.isArray(found) ? found : [];
}

/** @type {(template: string, values: Arguments) => string} */
function fill(template, values) {
  return template.replace(PLACEHOLDER, (_, name) =>
    TYPED.includes(name) ? String(values[name]) : shown(String(values[name])),
  );
}

/** @param {string} plain stays as it is, unless it is nothing but squares */
const shown = (plain) => (letters && SQUARES.test(plain) ? lettered(plain) : plain);

/**
 * `t("{square} is off the board.", { square })`
 * @param {string} english
 * @param {Arguments} [values]
 */
export function t(english, values = {}) {
  return fill(forms(english)[0] ?? english, values);
}

/**
 * `tn("{count} ship", "{count} ships", 3)`
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Arguments} [values]
 */
export function tn(singular, plural, count, values = {}) {
  const form = forms(singular)[catalogue.plurals[count < 200 ? count : 100 + (count % 100)]];
  return fill(form ?? (count === 1 ? singular : plural), { count, ...values });
}

/**
 * As `t`, for English that means several things: `tc("rotate", "Turn")`
 * @param {string} context
 * @param {string} english
 * @param {Arguments} [values]
 */
export function tc(context, english, values = {}) {
  return fill(forms(english, context)[0] ?? english, values);
}

/**
 * As `t`, with elements among the arguments. It gives a list of children.
 * @template Part
 * @param {string} english
 * @param {Record<string, Part>} values
 */
export function rich(english, values) {
  const template = forms(english)[0] ?? english;
  return template.split(PLACEHOLDER).map((piece, index) => (index % 2 ? values[piece] : piece));
}

/**
 * `a, b and c`, or `a, b or c`.
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat(locale(), { type }).format(items.map(shown));
}

/**
 * Whole sentences, one after another. Any that is empty or false is left out.
 * @param {(string | number | false | null | undefined)[]} whole
 */
export function inTurn(whole) {
  const [head = "", ...rest] = whole.filter(Boolean).map(String);
  return rest.reduce(
    (first, second) => tc("two sentences", "{first} {second}", { first, second }),
    head,
  );
}

/** @type {(value: number, digits?: number) => string} */
export function number(value, digits = 0) {
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(locale(), exactly);
}

/** @type {(share: number, digits?: number) => string} */
export function percent(share, digits = 0) {
  return t("{number}%", { number: number(share * 100, digits) });
}

/**
 * A ship, a weapon, a scan or an action. A player's own name for one is left as it is.
 * @param {string} name
 */
export const named = (name) => forms(name, "name")[0] ?? name;

/**
 * A rule set's name or description. Likewise.
 * @param {string} text
 */
export const ofRules = (text) => forms(text, "rules")[0] ?? text;

/** @param {string} name as a rule file has it */
export const colourName = (name) => forms(name, "colour")[0] ?? name;

/**
 * Squares or column letters, as this player's grid shows them.
 * @param {string} notation
 */
export function lettered(notation) {
  return notation.replace(/[A-Z]/g, (latin) => letters[latin.charCodeAt(0) - 65] ?? latin);
}

/**
 * An aimed action, such as `carpet A1-E1`, as this player would type it.
 * @param {string} notation
 */
export function shownAction(notation) {
  const [, name, squares] = /^([^A-Z]+) ([A-Z]\d[-A-Z\d …]*)$/.exec(notation) ?? [];
  return name ? `${named(name)} ${lettered(squares)}` : named(notation);
}

/**
 * A fleet's notation, as this player would type it.
 * @param {string} notation
 */
export const shownFleet = (notation) => lettered(notation).replace(/[a-z]+/g, named);

/**
 * A name from the rules, such as a weapon's, as it stands alone on a label.
 * @param {string} name
 */
export function asLabel(name) {
  return name.replace(/[^¿¡]/u, (first) => first.toLocaleUpperCase(locale()));
}
