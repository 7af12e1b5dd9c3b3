/** Each side's progress through the game. It is laid out in percentages, so text never scales. */

import { star } from "../../board/paths.js";
import { h, useMemo } from "../../shell/preact.js";
import { percent, t } from "../../shell/text.js";
import { attackers } from "../game/waters.js";
import { NameTag } from "./words.js";

/**
 * For each player, the share of the enemy's ship squares hit: at the start and after each action.
 * @param {import("./types.js").Replay} replay
 */
function progress({ guide, scores, layouts }) {
  return attackers(guide).map((player) => {
    const total = layouts[1 - player].ships.flatMap((ship) => ship.squares).length;
    return scores.map((score) => score[player].hits / total);
  });
}

const down = (/** @type {number} */ share) => `${100 - 100 * share}%`;

/** @param {import("../../shell/preact.js").Props<"svg">} props */
const medal = (props) => h("svg", { class: "medal", ...props }, h("path", { d: star(5, 11, 4.8) }));

/** @param {import("./types.js").Cursor} cursor */
export function Chart({ replay, ratings, at, end, seek }) {
  const { players } = replay;
  const series = useMemo(() => progress(replay), [replay]);
  const across = (/** @type {number} */ number) => `${(100 * number) / end}%`;

  const lines = series.map((shares, player) => {
    const d = `M${shares.map((share, number) => `${number} ${1 - share}`).join("L")}`;
    const area = h("path", { class: "under", d: `${d}V1z` });
    return h("g", { "data-player": player }, area, h("path", { d }));
  });
  const rules = [0, 0.5, 1].map((share) => [
    h("line", { class: "rule", x2: "100%", y1: down(share), y2: down(share) }),
    h("text", { x: -8, y: down(share) }, percent(share)),
  ]);
  const dots = series.map((shares, player) =>
    h("circle", { r: 4.5, cx: across(at), cy: down(shares[at]), "data-player": player }),
  );
  const flags = ratings?.moments.map(({ number }, index, all) => {
    // Flags that would cover one another lean apart.
    const near = all.filter((other) => Math.abs(other.number - number) < end / 14);
    const x = near.reduce((sum, other) => sum + 9 * Math.sign(number - other.number), 0);
    return h(
      "svg",
      { x: across(number) },
      h("line", { y2: "100%" }),
      h("circle", { r: 9, cx: x, cy: -12 }),
      h("text", { x, y: -12 }, index + 1),
    );
  });
  const { player: lastMover, admiral } = replay.reports[end - 1];
  const [first, second] = series.map((shares, i) => `${players[i]} ${percent(shares[end])}`);
  const label = second
    ? t("Share of the enemy fleet hit. In the end: {first}, {second}.", { first, second })
    : t("Share of the enemy fleet hit. In the end: {share}.", { share: percent(series[0][end]) });
  const plot = h(
    "svg",
    { role: "img", "aria-label": label },
    rules,
    h("svg", { viewBox: `0 0 ${end} 1`, preserveAspectRatio: "none" }, lines),
    h("line", { class: "now", x1: across(at), x2: across(at), y2: "100%" }),
    h("g", { class: "flags" }, flags),
    dots,
    admiral && medal({ x: "100%", y: down(series[lastMover][end]) }),
  );

  /** @param {MouseEvent & {currentTarget: Element}} event */
  function scrub({ type, buttons, clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (type === "click" || buttons === 1) seek(Math.round(((clientX - left) / width) * end));
  }

  const key = series.map((shares, player) =>
    h("span", null, h(NameTag, { players, player }), " ", h("strong", null, percent(shares[at]))),
  );
  const badge = medal({ viewBox: "-12 -12 24 24", "aria-hidden": true });
  const struck = admiral && h("span", null, badge, " ", t("Admiral struck"));
  const legend = h("div", { class: "row" }, key, struck);
  return h(
    "section",
    { class: "card chart" },
    h("div", { class: "row" }, h("h2", null, t("Enemy fleet hit")), legend),
    h("div", { class: "plot", onClick: scrub, onPointerMove: scrub }, plot),
  );
}
