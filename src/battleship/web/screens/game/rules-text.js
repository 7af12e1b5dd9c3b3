/** A rule set in the server's plain words. */

import { h } from "../../shell/dom.js";

/**
 * @param {[term: import("../../shell/dom.js").Child, meaning: import("../../shell/dom.js").Child][]} pairs
 */
export function terms(pairs) {
  const items = pairs.map(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]);
  return h("dl", { class: "terms" }, items);
}

/** @param {import("./types.js").Guide} guide */
export function rulesText(guide) {
  return terms(guide.explain.map(({ topic, text }) => [topic, text]));
}
