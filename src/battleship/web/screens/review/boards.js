/** Both sides' waters as they stood, with both fleets shown. */

import { Board } from "../../board/board.js";
import { Segmented } from "../../shell/controls.js";
import { h, useLayoutEffect, useRef, useState } from "../../shell/preact.js";
import { t, tn } from "../../shell/text.js";
import { watersOf } from "../game/waters.js";

/** @typedef {import("./types.js").Cursor} Cursor */

/** Older scans are dimmed, so that the ships show through. */
const FRESH_AREAS = 3;

/** @param {Cursor} cursor */
export function Boards(cursor) {
  const [shown, setShown] = useState("both");
  const { players, you } = cursor.replay;
  if (!cursor.replay.guide.return_fire) {
    return h("div", { class: "sides alone" }, h(Waters, { ...cursor, owner: 1 }));
  }
  // As in the battle, the reader's own waters come first.
  const [left, right] = [you ?? 0, 1 - (you ?? 0)];
  /** @type {[string, string][]} */
  const options = [
    ["both", t("Both")],
    ["left", players[left]],
    ["right", players[right]],
  ];
  return h(
    "div",
    { class: "sides", "data-shown": shown },
    [left, right].map((owner) => h(Waters, { ...cursor, owner })),
    h(Segmented, { legend: t("Waters shown"), options, value: shown, onChange: setShown }),
  );
}

/** @param {Cursor & {owner: number}} props */
function Waters({ replay, ratings, at, owner }) {
  const { guide, players, you, layouts, reports, log } = replay;
  const boardRef = useRef(/** @type {import("../../board/board.js").SeaBoard | null} */ (null));
  const drawn = useRef(at);
  const theirs = guide.return_fire
    ? t("{name}’s waters", { name: players[owner] })
    : t("Enemy waters");
  const label = owner === you ? t("Your waters") : theirs;
  const attacked = reports[at - 1]?.player === 1 - owner;
  const whole = watersOf({ guide, reports: reports.slice(0, at), log }, owner, layouts[owner]);
  const last = attacked ? (whole.last ?? []) : [];
  const areas = whole.areas?.map((area, i, all) => ({
    ...area,
    dim: i < all.length - FRESH_AREAS,
  }));
  const rating = attacked ? ratings?.steps[at - 1].rating : null;
  const advised = rating && rating.grade !== "best" ? rating.best.squares : [];
  useLayoutEffect(() => {
    drawn.current = at;
    if (last.length) boardRef.current?.reveal(last[0]);
  }, [at]);
  const board = h(Board, {
    label,
    size: guide,
    position: { ...whole, areas, last, advised },
    delay: at === drawn.current + 1 ? 0 : undefined,
    boardRef,
  });
  // Each side's means stand under its own waters, unless only one side has any.
  const { points, ammo } = replay.scores[at][guide.return_fire ? owner : 0];
  const means = [
    points !== null && tn("{count} point", "{count} points", points),
    ammo !== null && tn("{count} turn left", "{count} turns left", ammo),
  ].filter(Boolean);
  const props = { class: "side", "data-attacked": attacked || undefined };
  return h(
    "div",
    props,
    h("h2", null, label),
    board,
    means.length > 0 && h("p", { class: "soft" }, means.join(" · ")),
  );
}
