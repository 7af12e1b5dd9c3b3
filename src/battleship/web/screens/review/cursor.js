/** Where in the game the review stands, and its ratings once they have come. */

import { clamp } from "../../board/squares.js";

export class Cursor {
  /** How many actions have been taken. */
  at = 0;
  /** @type {import("./types.js").Ratings | null} */
  ratings = null;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {import("./types.js").Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.end = replay.reports.length;
  }

  /** What is known of the action just taken. */
  get step() {
    return this.ratings?.steps[this.at - 1];
  }

  /**
   * Draw something now, and again after each change.
   * @param {() => void} draw
   */
  watch(draw) {
    this.#listeners.push(draw);
    draw();
  }

  /** @param {number} at */
  seek(at) {
    const wanted = clamp(at, 0, this.end);
    if (wanted === this.at) return;
    this.at = wanted;
    this.#tell();
  }

  /** @param {import("./types.js").Ratings} ratings */
  rate(ratings) {
    this.ratings = ratings;
    this.#tell();
  }

  #tell() {
    for (const draw of this.#listeners) draw();
  }
}
