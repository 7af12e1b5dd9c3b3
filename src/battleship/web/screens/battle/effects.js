/** Each action's animation and sound, spaced out so that a quick reply does not hide your shot. */

import { sound } from "../../shell/sound.js";

const GAP_MS = 650;
const LONGEST_DELAY_MS = 1300;
const FLIGHT_MS = 180;

export class Effects {
  /** When the next one may start. */
  #free = 0;

  /**
   * @param {import("../game/types.js").Report} report
   * @param {string[]} squares
   * @param {import("../../board/board.js").SeaBoard} board the one that it was aimed at
   * @returns {number} in how many milliseconds its marks should appear
   */
  play({ hits, misses = [], sunk = [], admiral, answer, question }, squares, board) {
    const now = performance.now();
    let delay = Math.min(LONGEST_DELAY_MS, Math.max(0, this.#free - now));
    this.#free = now + delay + GAP_MS;
    if (squares.length) board.reveal(squares[0]);
    if (hits) {
      if (squares.length > 1) {
        sound("launch", delay);
        delay += FLIGHT_MS;
      }
      const struck = [...hits, ...sunk.flatMap((ship) => ship.squares ?? [])];
      board.flash({ kind: "splash", squares: misses, delay });
      board.flash({ kind: "blast", squares: admiral ? [...struck, admiral] : struck, delay });
      sound(sunk.length || admiral ? "sunk" : hits.length ? "hit" : "miss", delay);
    } else if (squares.length) {
      board.flash({ kind: "sweep", squares, delay });
      sound("scan", delay);
    } else if (question || answer !== undefined) {
      board.flash({ kind: "signal", squares, delay });
      sound(question ? "chat" : answer ? "yes" : "no", delay);
    }
    return delay;
  }
}
