/** The review's screen. It can be stepped through at once; the ratings join it when they come. */

import { api, orRefusal, Refusal } from "../../shell/api.js";
import { button, download, fill, h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { announce } from "../../shell/notices.js";
import { setTitle } from "../../shell/router.js";
import { encoded } from "../workshop/files.js";
import { boards } from "./boards.js";
import { chart } from "./chart.js";
import { commentary, moveList } from "./commentary.js";
import { Cursor } from "./cursor.js";
import { findings } from "./findings.js";
import { transport } from "./transport.js";

const LONG_WAIT_MS = 50_000;

/**
 * @param {import("../../shell/router.js").Visit} visit
 * @param {import("./types.js").Replay} replay
 * @param {Blob} record
 * @param {HTMLElement} exit where to go from here
 */
export function showReview({ root, signal }, replay, record, exit) {
  if (signal.aborted) return;
  const cursor = new Cursor(replay);
  const found = h("div", { class: "findings" });
  const controls = transport(cursor, signal);
  const stage = h(
    "div",
    { class: "stage" },
    boards(cursor),
    h("section", { class: "card stack now", "aria-label": "Replay" }, controls, commentary(cursor)),
    chart(cursor),
    moveList(cursor),
  );

  /** @param {number} number */
  function visitMoment(number) {
    cursor.seek(number);
    controls.querySelector("input")?.focus({ preventScroll: true });
    stage.scrollIntoView();
  }

  let retries = 2;
  /** @returns {Promise<void>} */
  async function rate() {
    const waiting = h("progress", { "aria-label": "Rating" });
    fill(found, h("div", { class: "card stack" }, h("p", {}, "Rating every action…"), waiting));
    const send = (/** @type {string} */ file) => api("review/ratings", { body: { file } });
    const began = Date.now();
    const ratings = await orRefusal(encoded(record).then(send));
    if (signal.aborted) return;
    if (ratings instanceof Refusal) {
      // On a slow machine the computer's first start can outlast a request's patience.
      if (Date.now() - began > LONG_WAIT_MS && retries-- > 0) return rate();
      const why = h("p", { role: "alert" }, `The ratings did not come. ${ratings.message}`);
      fill(found, h("div", { class: "card row" }, why, button("Try again", rate)));
      return;
    }
    cursor.rate(ratings);
    fill(found, findings(replay, ratings, visitMoment));
    announce("The ratings are in.");
  }

  const name = record instanceof File ? record.name : "battleship-record.txt";
  const keep = button([icon("download"), "Download the record"], () => download(name, record));
  const title = h(
    "div",
    {},
    h("h1", { tabindex: -1 }, "Review ", h("i", {}, replay.guide.name)),
    h("p", { class: "soft" }, replay.verdict),
  );
  setTitle("Review");
  const exits = h("div", { class: "row exits" }, keep, exit);
  fill(root, h("div", { class: "page review" }, title, stage, found, exits));
  rate();
}
