/** Each action's animation and sound, spaced out so that a quick reply does not hide your shot. */

import { announce } from "../../shell/notices.js";
import { useLayoutEffect, useRef } from "../../shell/preact.js";
import { sound } from "../../shell/sound.js";
import { t } from "../../shell/text.js";
import { runOf } from "../game/waters.js";

/** @typedef {import("../../wire.js").BattleView} View */
/** @typedef {import("../../board/board.js").SeaBoard} SeaBoard */

const GAP_MS = 650;
const LONGEST_DELAY_MS = 1300;
const FLIGHT_MS = 180;
/** As in marks.css. */
const RUN_MS = 500;
/** After a long sleep, only the last few reports are worth a show. */
const MOST_SHOWN = 4;

/**
 * Play and announce the reports that are new in this drawing of the screen.
 * @param {View} view
 * @param {{current: SeaBoard | null}[]} boards by player
 * @returns {{waters: number, delay: number}[]} whose waters each lands in, and in how many milliseconds
 */
export function useEffects(view, boards) {
  const { number, reports, log, over, turn, you } = view;
  const show = useRef({ seen: number, free: 0 }).current;
  const first = Math.max(show.seen, number - MOST_SHOWN);
  const news = reports.slice(first).map(({ player, sunk }, i) => {
    const now = performance.now();
    const start = Math.min(LONGEST_DELAY_MS, Math.max(0, show.free - now));
    const { squares, mark } = log[first + i];
    const flight = mark?.style === "run" ? RUN_MS : sunk && squares.length > 1 ? FLIGHT_MS : 0;
    show.free = now + start + flight + GAP_MS;
    return { at: first + i, waters: 1 - player, start, delay: start + flight };
  });
  show.seen = number;

  useLayoutEffect(() => {
    for (const { at, waters, start, delay } of news) {
      const board = boards[waters].current;
      if (delay > start) sound("launch", start);
      const { text, squares, mark } = log[at];
      if (mark?.style === "run") {
        board?.flash({ kind: "run", squares, delay: start, run: runOf(reports[at].action) });
      }
      if (board) play(reports[at], log[at], board, delay);
      const yours = at === number - 1 && !over && turn === you;
      announce(yours ? t("{report} Your turn.", { report: text }) : text);
    }
  }, [number]);
  return news;
}

/** @type {(report: import("../../wire.js").Report, line: import("../../wire.js").LogLine, board: SeaBoard, delay: number) => void} */
function play(report, { squares, mark }, board, delay) {
  const { hits = [], mines = [], sunk, admiral, count, answer, question } = report;
  if (squares.length)
    board.reveal(mark?.style === "run" ? squares[squares.length - 1] : squares[0]);
  if (sunk) {
    const struck = [hits, mines, admiral ?? [], ...sunk.map((ship) => ship.squares ?? [])].flat();
    board.flash({ kind: "splash", squares: squares.filter((at) => !struck.includes(at)), delay });
    board.flash({ kind: "blast", squares: struck, delay });
    sound(sunk.length || admiral ? "sunk" : struck.length || count ? "hit" : "miss", delay);
  } else if (mark) {
    board.flash({ kind: "sweep", squares: mark.squares, delay });
    sound("scan", delay);
  } else if (question || answer !== undefined) {
    board.flash({ kind: "signal", squares, delay });
    sound(question ? "chat" : answer ? "yes" : "no", delay);
  }
}
