/** What is said of the actions: at length of the one in view, and a line for each. */

import { button, fill, h, set } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { GRADES, gradeSign, turns } from "./words.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */

const OPENING = "The fleets are in place.";
/** In turns. Less luck than this is how things usually go. */
const NOTABLE = 0.5;

/**
 * The action in view, for a screen reader.
 * @param {Cursor} cursor
 */
export function spoken({ at, end, step, replay }) {
  if (!at) return OPENING;
  const grade = step?.rating ? ` ${GRADES[step.rating.grade][0]}.` : "";
  return `${at} of ${end}. ${replay.log[at - 1].text}${grade}`;
}

/** @param {Cursor} cursor */
export function commentary(cursor) {
  const element = h("div", { class: "commentary" });
  cursor.watch(() => {
    const { at, end, step, ratings, replay } = cursor;
    const advice = "Step forward with the buttons or the arrow keys, or pick a place on the chart.";
    fill(
      element,
      h("p", { class: "eyebrow" }, at ? `Action ${at} of ${end}` : "Before the first action"),
      h("p", { class: "deed" }, at ? replay.log[at - 1].text : OPENING),
      !at && h("p", { class: "soft" }, advice),
      at > 0 && !ratings && h("p", { class: "soft" }, "Not rated yet."),
      step && !step.rating && h("p", { class: "soft" }, "This action has no rating."),
      step?.rating && judgement(step.rating, step.luck ?? 0),
      at === end && h("p", {}, h("strong", {}, replay.verdict)),
    );
  });
  return element;
}

/** @type {(rating: import("./types.js").Rating, luck: number) => HTMLElement[]} */
function judgement({ grade, loss, reason, best }, luck) {
  /** @type {(sign: Element, lead: string, text: string) => HTMLElement} */
  const line = (sign, lead, text) =>
    h("p", { class: "remark" }, sign, h("span", {}, h("strong", {}, lead), ` ${text}`));
  const cost = grade === "best" || loss < 0.05 ? "" : ` It gave up about ${turns(loss)}.`;
  const lines = [line(gradeSign(grade), `${GRADES[grade][0]}.`, reason + cost)];
  if (grade !== "best") {
    const sign = icon(best.squares.length ? "sight" : "question");
    lines.push(line(sign, `Best then: ${best.label}`, `· ${best.reason}`));
  }
  if (Math.abs(luck) >= NOTABLE) {
    const [lead, way] = luck > 0 ? ["Lucky.", "better"] : ["Unlucky.", "worse"];
    lines.push(line(icon("dice"), lead, `It came out ${turns(luck)} ${way} than expected.`));
  }
  return lines;
}

/** @param {Cursor} cursor */
export function moveList(cursor) {
  const { log, reports } = cursor.replay;
  const signs = log.map(() => h("span"));
  const rows = log.map(({ text }, i) => {
    const parts = [h("span", { class: "soft" }, i + 1), h("span", {}, ` ${text} `), signs[i]];
    const props = { class: null, tabindex: -1, "data-player": reports[i].player };
    return button(parts, () => cursor.seek(i + 1), props);
  });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const at = Math.max(1, cursor.at);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 1, End: cursor.end }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    cursor.seek(Math.max(1, to));
  }

  const items = rows.map((row) => h("li", {}, row));
  const list = h("ol", { class: "plain", onkeydown }, items);
  let current = rows[0];
  let signed = false;
  cursor.watch(() => {
    if (cursor.ratings && !signed) {
      signed = true;
      for (const [i, { rating }] of cursor.ratings.steps.entries()) {
        const word = rating && h("span", { class: "unseen" }, GRADES[rating.grade][0]);
        fill(signs[i], rating && gradeSign(rating.grade), word);
      }
    }
    set(current, { tabindex: -1, "aria-current": null });
    current = rows[Math.max(0, cursor.at - 1)];
    set(current, { tabindex: 0, "aria-current": cursor.at ? "step" : null });
    if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would move the page away from the boards.
    const top = current.offsetTop - list.scrollTop;
    if (top < 0 || top + current.offsetHeight > list.clientHeight) {
      list.scrollTop = current.offsetTop - list.clientHeight / 2;
    }
  });
  return h("section", { class: "card moves" }, h("h2", {}, "Every action"), list);
}
