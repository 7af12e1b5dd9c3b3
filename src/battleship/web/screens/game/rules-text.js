/** A rule set in the server's plain words. */

import { h as element } from "../../shell/dom.js";
import { h } from "../../shell/preact.js";

/** @typedef {import("../../shell/preact.js").Children} Children */

/** @param {{pairs: Children[][]}} props each pair is a term and its meaning */
export function Terms({ pairs }) {
  const items = pairs.map(([term, meaning]) => [h("dt", null, term), h("dd", null, meaning)]);
  return h("dl", { class: "terms" }, items);
}

/** @param {{guide: import("../../wire.js").Guide}} props */
export function RulesText({ guide }) {
  return h(Terms, { pairs: guide.explain.map(({ topic, text }) => [topic, text]) });
}

/** @param {import("../../shell/dom.js").Child[][]} pairs */
export function terms(pairs) {
  const items = pairs.map(([term, meaning]) => [
    element("dt", {}, term),
    element("dd", {}, meaning),
  ]);
  return element("dl", { class: "terms" }, items);
}
