/** What is too new in a script's grammar. */

import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { lack } from "./support.js";

const isFunction = ({ type }) => type.includes("Function");

/**
 * @param {string} source
 * @param {boolean} ancient whether it must run in any browser at all
 * @returns {[line: number, problem: string][]}
 */
export function checkSyntax(source, ancient = false) {
  const edition = ancient ? { ecmaVersion: 3 } : { ecmaVersion: 2022, sourceType: "module" };
  const found = [];
  try {
    const tree = parse(source, { ...edition, locations: true, preserveParens: true });
    fullAncestor(tree, (node, _, above) => {
      const problem = problemOf(node, above);
      if (problem) found.push([node.loc.start.line, problem]);
    });
  } catch (error) {
    found.push([error.loc.line, `${error.message}, in edition ${edition.ecmaVersion}`]);
  }
  return found;
}

/** All of ES2021 is safe, so these are the later parts, and a lookbehind. */
function problemOf(node, above) {
  const text = node.regex?.pattern ?? node.value?.raw ?? node.value;
  if (typeof text === "string" && /\(\?<[=!]/.test(text)) {
    return lack("javascript.regular_expressions.lookbehind_assertion");
  }
  if (node.type === "StaticBlock") return lack("javascript.classes.static.initialization_blocks");
  if ((node.type === "AwaitExpression" || node.await) && !above.some(isFunction)) {
    return "await outside a function is unsound in Safari 15";
  }
  const bracketed = above.at(-2)?.type === "ParenthesizedExpression";
  if (
    bracketed &&
    node.type !== "Literal" &&
    above.some(({ type }) => type === "PropertyDefinition")
  ) {
    const names = JSON.stringify(node).includes('"Identifier"');
    if (names) return "Safari 15 loses a name that is in parentheses in a class field (bug 236843)";
  }
  return "";
}
