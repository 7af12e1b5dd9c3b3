/** What is too new in a style sheet. Anything may stand inside `@supports`. */

import { generate, parse, walk } from "css-tree";
import { data, lack } from "./support.js";

/** The paths of MDN's functions and units, by the names that they are written with. */
const VALUES = new Map();
(function index(node, path) {
  for (const [name, child] of Object.entries(node).filter(([key]) => key !== "__compat")) {
    const written = [...(child.__compat?.description ?? "").matchAll(/<code>([\w-]+(?:\(\))?)</g)];
    const own = written.map(([, code]) => code).filter((code) => code === `${name}()`);
    const units = path === "css.types.length" ? [name, ...written.map(([, code]) => code)] : [];
    for (const key of [...own, ...units]) if (!VALUES.has(key)) VALUES.set(key, `${path}.${name}`);
    index(child, `${path}.${name}`);
  }
})(data.css.types, "css.types");

/** @returns {[line: number, problem: string][]} */
export function checkStyles(source) {
  const found = [];
  const onParseError = ({ line, message }) => found.push([line, message]);
  const tree = parse(source, { positions: true, parseCustomProperty: true, onParseError });
  walk(tree, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if ((node.property ?? node.name ?? "").startsWith?.("-webkit-")) return;
    const prefixes = prefixesOf(node.property ?? this.declaration?.property, this.block);
    const problem = featuresOf(node, this)
      .map((path) => lack(path, prefixes))
      .find(Boolean);
    if (problem) found.push([node.loc.start.line, problem]);
  });
  return found;
}

/** The vendors' prefixes with which a block also sets a property. */
function prefixesOf(property, block) {
  const set = (prefix) => block?.children.some((node) => node.property === prefix + property);
  return ["-webkit-", "-moz-"].filter(set);
}

const isFlex = (block) => block?.children.some((node) => /^display:.*flex/.test(generate(node)));

function featuresOf(node, { block, declaration, rule }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      // A grid has always known `start` and `end`. A flex box came to them late.
      if (!["start", "end"].includes(node.name)) return [`${property}.${node.name}`];
      return isFlex(block) && /^(align|justify)/.test(declaration.property)
        ? [`css.properties.align-content.${node.name}`]
        : [];
    case "Function":
      return [VALUES.get(`${node.name}()`) ?? ""];
    case "Dimension":
      return [VALUES.get(node.unit) ?? ""];
    default:
      return [];
  }
}
