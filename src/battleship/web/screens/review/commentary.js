/** What is said of the actions: at length of the one in view, and a line for each. */

import { Icon } from "../../shell/icons.js";
import { h, useLayoutEffect, useMemo, useRef } from "../../shell/preact.js";
import { inTurn, t } from "../../shell/text.js";
import { GradeSign, gradeNames, turns } from "./words.js";

/** @typedef {import("./types.js").Cursor} Cursor */
/** @typedef {import("../../shell/preact.js").VNode} VNode */

/** In turns. Less luck than this is how things usually go. */
const NOTABLE = 0.5;

/** @param {Cursor} cursor */
const deed = ({ at, replay }) => (at ? replay.log[at - 1].text : t("The fleets are in place."));

/** @param {import("../../wire.js").Grade} grade */
const gradeSentence = (grade) => t("{grade}.", { grade: gradeNames()[grade] });

/**
 * The action in view, for a screen reader.
 * @param {Cursor} cursor
 */
export function spoken(cursor) {
  const { at, end, ratings } = cursor;
  if (!at) return deed(cursor);
  const rating = ratings?.steps[at - 1].rating;
  const told = t("{number} of {total}. {deed}", { number: at, total: end, deed: deed(cursor) });
  return rating ? `${told} ${gradeSentence(rating.grade)}` : told;
}

/** @param {Cursor} cursor */
export function Commentary(cursor) {
  const { at, end, ratings, replay } = cursor;
  const step = ratings?.steps[at - 1];
  const soft = (/** @type {string} */ words) => h("p", { class: "soft" }, words);
  const place = t("Action {number} of {total}", { number: at, total: end });
  return h(
    "div",
    { class: "commentary" },
    h("p", { class: "eyebrow" }, at ? place : t("Before the first action")),
    h("p", { class: "deed" }, deed(cursor)),
    !at &&
      soft(t("Step forward with the buttons or the arrow keys, or pick a place on the chart.")),
    at > 0 && !ratings && soft(t("Not rated yet.")),
    step && !step.rating && soft(t("This action has no rating.")),
    step?.rating && h(Judgement, { rating: step.rating, luck: step.luck ?? 0 }),
    at === end && h("p", null, h("strong", null, replay.verdict)),
  );
}

/** @param {{rating: import("../../wire.js").Rating, luck: number}} props */
function Judgement({ rating: { grade, loss, reason, best }, luck }) {
  /** @type {(sign: VNode, lead: string, ...sentences: string[]) => VNode} */
  const remark = (sign, lead, ...sentences) =>
    h(
      "p",
      { class: "remark" },
      sign,
      h("span", null, h("strong", null, lead), " ", inTurn(sentences)),
    );
  const costly = grade !== "best" && loss >= 0.05;
  const cost = costly ? [t("It gave up about {turns}.", { turns: turns(loss) })] : [];
  // The reason of a bad action already says what the best one offered.
  const ringed = best.squares.length ? ["·", t("It is marked on the board.")] : [];
  const more = grade === "good" ? ["·", best.reason] : ringed;
  const sight = h(Icon, { name: best.squares.length ? "sight" : "question" });
  const [dice, swing] = [h(Icon, { name: "dice" }), { turns: turns(luck) }];
  return [
    remark(h(GradeSign, { grade }), gradeSentence(grade), reason, ...cost),
    grade !== "best" && remark(sight, t("Best then: {action}", { action: best.label }), ...more),
    luck >= NOTABLE &&
      remark(dice, t("Lucky."), t("It came out {turns} better than expected.", swing)),
    luck <= -NOTABLE &&
      remark(dice, t("Unlucky."), t("It came out {turns} worse than expected.", swing)),
  ];
}

/** @param {Cursor} cursor */
export function MoveList({ replay: { log, reports }, ratings, at, end, seek }) {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const current = Math.max(1, at);

  /** @type {(index: number, state: import("../../shell/preact.js").Props<"button">) => VNode} */
  function row(index, state) {
    const grade = ratings?.steps[index].rating?.grade;
    const sign = grade && [
      h(GradeSign, { grade }),
      h("span", { class: "unseen" }, gradeNames()[grade]),
    ];
    const button = h(
      "button",
      {
        type: "button",
        "data-player": reports[index].player,
        onClick: () => seek(index + 1),
        ...state,
      },
      h("span", { class: "soft" }, index + 1),
      h("span", null, ` ${log[index].text} `),
      h("span", null, sign),
    );
    return h("li", null, button);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const to = { ArrowUp: current - 1, ArrowDown: current + 1, Home: 1, End: end }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    seek(Math.max(1, to));
  }

  useLayoutEffect(() => {
    const frame = list.current;
    const button = frame?.children[current - 1]?.querySelector("button");
    if (!frame || !button) return;
    if (frame.contains(document.activeElement)) button.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would move the page away from the boards.
    const top = button.offsetTop - frame.scrollTop;
    if (top < 0 || top + button.offsetHeight > frame.clientHeight) {
      frame.scrollTop = button.offsetTop - frame.clientHeight / 2;
    }
  }, [current]);

  // A game may have two thousand rows, of which a step changes two.
  const resting = useMemo(() => log.map((_, i) => row(i, { tabIndex: -1 })), [ratings]);
  const rows = resting.map((each, i) =>
    i === current - 1 ? row(i, { tabIndex: 0, "aria-current": at ? "step" : undefined }) : each,
  );
  return h(
    "section",
    { class: "card moves" },
    h("h2", null, t("Every action")),
    h("ol", { ref: list, class: "plain", onKeyDown }, rows),
  );
}
