/** A map of the squares that a player favours. */

import { columnName, nameOf } from "../../board/squares.js";
import { h } from "../../shell/preact.js";
import { lettered, listed, percent, t } from "../../shell/text.js";

const NAMED = 3;

/** @type {(length: number) => number[]} */
const upTo = (length) => [...Array(length).keys()];

/**
 * @param {object} props
 * @param {string} props.title
 * @param {"hid" | "shot"} props.habit
 * @param {import("../../wire.js").Result[]} props.results oldest first
 */
export function HabitMap({ title, habit, results }) {
  // House rules can change their board and keep their name.
  const { width, height } = results[results.length - 1];
  const games = results.filter((each) => each.width === width && each.height === height);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const square of games.flatMap((game) => game[habit])) {
    counts.set(square, (counts.get(square) ?? 0) + 1);
  }
  const favourites = [...counts].sort(([, a], [, b]) => b - a).slice(0, NAMED);
  const most = favourites[0]?.[1] ?? 1;
  const shares = favourites.map(([square, count]) =>
    t("{square} in {share}", { square, share: percent(count / games.length) }),
  );
  const summary = shares.length
    ? t("Most often {squares} of your games.", { squares: listed(shares) })
    : t("Nothing yet.");
  const squares = upTo(height).flatMap((y) =>
    upTo(width).map((x) => {
      const depth = (counts.get(nameOf([x, y])) ?? 0) / most;
      return h("rect", { x, y, width: 1, height: 1, "fill-opacity": depth });
    }),
  );
  const rim = [
    upTo(width).map((x) => h("text", { x: x + 0.5, y: -0.25 }, lettered(columnName(x)))),
    upTo(height).map((y) => h("text", { x: -0.5, y: y + 0.66 }, y + 1)),
  ];
  const viewBox = `-1 -0.8 ${width + 1.1} ${height + 0.9}`;
  return h(
    "section",
    { class: "habit card", "data-habit": habit, "aria-label": title },
    h("h2", null, title),
    h("svg", { viewBox, "aria-hidden": true }, squares, rim),
    h("p", { class: "soft" }, summary),
  );
}
