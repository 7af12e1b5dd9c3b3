/** Each side's progress through the game. It is laid out in percentages, so text never scales. */

import { star } from "../../board/paths.js";
import { fill, h, refill, s, set } from "../../shell/dom.js";
import { nameTag, percent } from "./words.js";

/** @typedef {import("./types.js").Moment} Moment */

/**
 * For each player, the share of the enemy's ship squares hit: at the start and after each action.
 * @param {import("./types.js").Replay} replay
 */
function progress({ reports, layouts }) {
  return [0, 1].map((player) => {
    const total = layouts[1 - player].ships.flatMap((ship) => ship.squares).length;
    const found = new Set();
    const shares = reports.map(({ player: mover, hits = [], sunk = [] }) => {
      const squares = [...hits, ...sunk.flatMap((ship) => ship.squares ?? [])];
      if (mover === player) for (const square of squares) found.add(square);
      return found.size / total;
    });
    return [0, ...shares];
  });
}

/** @param {import("./cursor.js").Cursor} cursor */
export function chart(cursor) {
  const { end, replay } = cursor;
  const series = progress(replay);
  const across = (/** @type {number} */ at) => `${(100 * at) / end}%`;
  const down = (/** @type {number} */ share) => `${100 - 100 * share}%`;

  const lines = series.map((shares, player) => {
    const d = `M${shares.map((share, at) => `${at} ${1 - share}`).join("L")}`;
    const area = s("path", { class: "under", d: `${d}V1z` });
    return s("g", { "data-player": player }, area, s("path", { d }));
  });
  const rules = [0, 0.5, 1].flatMap((share) => [
    s("line", { class: "rule", x2: "100%", y1: down(share), y2: down(share) }),
    s("text", { x: -8, y: down(share) }, percent(share)),
  ]);
  const now = s("line", { class: "now", y2: "100%" });
  const dots = series.map((_, player) => s("circle", { r: 4.5, "data-player": player }));
  const { player: lastMover, admiral } = replay.reports[end - 1];
  const medal = (/** @type {import("../../shell/dom.js").Props} */ props) =>
    s("svg", { class: "medal", ...props }, s("path", { d: star(5, 11, 4.8) }));
  const struck = admiral && medal({ x: "100%", y: down(series[lastMover][end]) });
  const flags = s("g", { class: "flags" });
  const outcome = series.map((shares, i) => `${replay.players[i]} ${percent(shares[end])}`);
  const plot = s(
    "svg",
    {
      role: "img",
      "aria-label": `Share of the enemy fleet hit. In the end: ${outcome.join(", ")}.`,
    },
    rules,
    s("svg", { viewBox: `0 0 ${end} 1`, preserveAspectRatio: "none" }, lines),
    now,
    flags,
    dots,
    struck,
  );

  /** @param {PointerEvent} event */
  function scrub({ type, buttons, clientX }) {
    const { left, width } = frame.getBoundingClientRect();
    const at = Math.round(((clientX - left) / width) * end);
    if (type === "click" || buttons === 1) cursor.seek(at);
  }

  const frame = h("div", { class: "plot", onclick: scrub, onpointermove: scrub }, plot);
  const figures = series.map(() => h("strong"));
  const key = figures.map((figure, i) => h("span", {}, nameTag(replay.players, i), " ", figure));

  /** @type {(moment: Moment, index: number, all: Moment[]) => SVGElement} */
  function flag({ number }, index, all) {
    // Flags that would cover one another lean apart.
    const near = all.filter((other) => Math.abs(other.number - number) < end / 14);
    const x = near.reduce((sum, other) => sum + 9 * Math.sign(number - other.number), 0);
    return s(
      "svg",
      { x: across(number) },
      s("line", { y2: "100%" }),
      s("circle", { r: 9, cx: x, cy: -12 }),
      s("text", { x, y: -12 }, index + 1),
    );
  }

  cursor.watch(() => {
    const { at, ratings } = cursor;
    set(now, { x1: across(at), x2: across(at) });
    for (const [player, shares] of series.entries()) {
      set(dots[player], { cx: across(at), cy: down(shares[at]) });
      fill(figures[player], percent(shares[at]));
    }
    refill(flags, ratings?.moments, () => ratings?.moments.map(flag));
  });
  const badge = medal({ viewBox: "-12 -12 24 24", "aria-hidden": true });
  if (admiral) key.push(h("span", {}, badge, " Admiral struck"));
  const legend = h("div", { class: "row" }, key);
  const head = h("div", { class: "row" }, h("h2", {}, "Enemy fleet hit"), legend);
  return h("section", { class: "card chart" }, head, frame);
}
