/** One figure over time: a dot for each game, and a line through the average of the latest few. */

import { h } from "../../shell/preact.js";
import { t } from "../../shell/text.js";
import { dateOf } from "./words.js";

/** @typedef {{value: number, at: number, won: boolean | null}} Point */

export const AVERAGED = 10;

const [WIDTH, HEIGHT] = [320, 150];
const [LEFT, RIGHT, TOP, FOOT] = [38, WIDTH - 8, 8, HEIGHT - 24];

/** @type {(points: Point[], last: number) => number} */
function average(points, last) {
  const latest = points.slice(Math.max(0, last + 1 - AVERAGED), last + 1);
  return latest.reduce((sum, { value }) => sum + value, 0) / latest.length;
}

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.about
 * @param {Point[]} props.points oldest first
 * @param {number} props.top of the scale
 * @param {(value: number) => string} props.words
 */
export function Trend({ title, about, points, top, words }) {
  const now = points.length ? words(average(points, points.length - 1)) : "–";
  return h(
    "section",
    { class: "trend card", "aria-label": title },
    h("div", { class: "trend-head" }, h("h2", null, title), h("b", null, now)),
    points.length > 0 && h(Plot, { points, top, words }),
    h("p", { class: "soft" }, about),
  );
}

/** @param {{points: Point[], top: number, words: (value: number) => string}} props */
function Plot({ points, top, words }) {
  const last = points.length - 1;
  const x = (/** @type {number} */ i) => LEFT + 6 + (RIGHT - LEFT - 12) * (last ? i / last : 0.5);
  const y = (/** @type {number} */ value) => FOOT - ((FOOT - TOP) * value) / top;
  const scale = [0, top / 2, top].map((value) => [
    h("path", { class: "rule", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
    h("text", { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" }, words(value)),
  ]);
  const r = points.length > 60 ? 1.8 : 3.2;
  const dots = points.map(({ value, won }, i) =>
    h("circle", { cx: x(i), cy: y(value), r, "data-won": won || undefined }),
  );
  const line = points.map((_, i) => `${x(i)},${y(average(points, i))}`).join(" ");
  const [from, to] = [dateOf(points[0].at), dateOf(points[last].at)];
  const label = t("From {first} on {from} to {latest} on {to}", {
    first: words(average(points, Math.min(last, AVERAGED - 1))),
    latest: words(average(points, last)),
    from,
    to,
  });
  return h(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    scale,
    h("polyline", { points: line }),
    dots,
    h("text", { x: LEFT, y: HEIGHT - 4 }, from),
    to !== from && h("text", { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, to),
  );
}
