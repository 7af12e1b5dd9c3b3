/** A rule set in the server's plain words. */

import { tiles, UNIT } from "../../board/paths.js";
import { nameOf } from "../../board/squares.js";
import { h } from "../../shell/preact.js";
import { listed, t } from "../../shell/text.js";

/** @typedef {import("../../shell/preact.js").Children} Children */

/** @param {{pairs: Children[][]}} props each pair is a term and its meaning */
export function Terms({ pairs }) {
  const items = pairs.map(([term, meaning]) => [h("dt", null, term), h("dd", null, meaning)]);
  return h("dl", { class: "terms" }, items);
}

/**
 * @param {object} props
 * @param {import("../../wire.js").Guide} props.guide
 * @param {import("../../wire.js").View["side"]} [props.side] the reader's, under uneven rules
 */
export function RulesText({ guide, side }) {
  const pairs = guide.explain.map(({ topic, text, drawings }) => [
    topic,
    [text, drawings.length > 0 && h("div", { class: "drawings" }, drawings.map(figure))],
  ]);
  const own =
    side === "first"
      ? t("The two sides differ. You are the first player.")
      : t("The two sides differ. You are the second player.");
  return [side && h("p", { class: "notice" }, own), h(Terms, { pairs })];
}

/** @param {import("../../wire.js").Drawing} drawing */
function figure({ label, rows }) {
  const [width, height] = [rows[0].length, rows.length];
  const squares = (/** @type {string} */ mark) =>
    rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? nameOf([x, y]) : [])));
  const [filled, land] = [squares("X"), squares("#")];
  const words = t("{label}, from its top left: {squares}", {
    label,
    squares: listed([...filled, ...land]),
  });
  const picture = h(
    "svg",
    {
      viewBox: `-2 -2 ${width * UNIT + 4} ${height * UNIT + 4}`,
      style: { "--columns": width },
      role: "img",
      "aria-label": words,
    },
    h("path", { class: "open", d: tiles(squares(".")) }),
    h("path", { class: "filled", d: tiles(filled) }),
    h("path", { class: "ground", d: tiles(land) }),
  );
  return h("figure", null, picture, h("figcaption", { "aria-hidden": true }, label));
}
