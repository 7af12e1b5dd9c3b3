/** The review's screen. It can be stepped through at once; the ratings join it when they come. */

import { clamp } from "../../board/squares.js";
import { api } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { download } from "../../shell/files.js";
import { useAnswer } from "../../shell/hooks.js";
import { announce } from "../../shell/notices.js";
import { h, useLayoutEffect, useRef, useState } from "../../shell/preact.js";
import { tab } from "../../shell/storage.js";
import { ofRules, rich, t } from "../../shell/text.js";
import { Boards } from "./boards.js";
import { Chart } from "./chart.js";
import { Commentary, MoveList } from "./commentary.js";
import { Findings } from "./findings.js";
import { Transport } from "./transport.js";
import { TryAgain } from "./try-again.js";

/** @typedef {import("../../wire.js").Ratings} Ratings */

/**
 * Its children say where to go from here.
 * @param {object} props
 * @param {import("./types.js").Replay} props.replay
 * @param {import("./types.js").RecordFile} props.record
 * @param {import("../../shell/preact.js").Children} [props.children]
 */
export function Review({ replay, record, children }) {
  const end = replay.reports.length;
  const kept = `review-place.${record.id}`;
  const [at, setAt] = useState(() => tab.recall(kept, 0));
  const [tries, setTries] = useState(0);
  const stage = useRef(/** @type {HTMLDivElement | null} */ (null));
  const slider = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @type {() => Promise<Ratings>} */
  const rate = () => api("review/ratings", { body: { file: record.bytes } });
  const { answer: ratings, refusal } = useAnswer(rate, [tries]);
  useLayoutEffect(() => ratings && announce(t("The ratings are in.")), [ratings]);

  /** @param {number} wanted */
  function seek(wanted) {
    tab.remember(kept, clamp(wanted, 0, end));
    setAt(clamp(wanted, 0, end));
  }

  /** @param {number} number */
  function visit(number) {
    seek(number);
    slider.current?.focus({ preventScroll: true });
    stage.current?.scrollIntoView();
  }

  function keep() {
    const bytes = Uint8Array.from(atob(record.bytes), (byte) => byte.charCodeAt(0));
    download(record.name, new Blob([bytes], { type: "text/plain" }));
  }

  const cursor = { replay, ratings, at, end, seek };
  const heading = rich("Review {rules}", { rules: h("i", null, ofRules(replay.guide.name)) });
  const now = [
    h(Transport, { ...cursor, slider }),
    h(Commentary, cursor),
    h(TryAgain, { ...cursor, file: record.bytes }),
  ];
  const found = ratings
    ? h(Findings, { replay, ratings, visit })
    : h(Waiting, { refusal, retry: () => setTries(tries + 1) });
  const keeper = h(Button, { icon: "download", onClick: keep }, t("Download the record"));
  return h(
    "div",
    { class: "page review" },
    h("div", null, h("h1", null, heading), h("p", { class: "soft" }, replay.verdict)),
    h(
      "div",
      { ref: stage, class: "stage" },
      h(Boards, cursor),
      h("section", { class: "card stack now", "aria-label": t("Replay") }, now),
      h(Chart, cursor),
      h(MoveList, cursor),
    ),
    h("div", { class: "findings" }, found),
    h("div", { class: "row exits" }, keeper, children),
  );
}

/** @param {{refusal?: import("../../shell/api.js").Refusal, retry: () => void}} props */
function Waiting({ refusal, retry }) {
  if (!refusal) {
    const waiting = h("progress", { "aria-label": t("Rating") });
    return h("div", { class: "card stack" }, h("p", null, t("Rating every action…")), waiting);
  }
  const why = t("The ratings did not come. {reason}", { reason: refusal.message });
  const again = h(Button, { onClick: retry }, t("Try again"));
  return h("div", { class: "card row" }, h("p", { role: "alert" }, why), again);
}
