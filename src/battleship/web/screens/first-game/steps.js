/** What the first game teaches next. It follows from the view alone, whatever has been played. */

import { t, tn } from "../../shell/text.js";
import { AREA, ENEMY, ROW } from "./fleets.js";

/** @typedef {import("../../wire.js").BattleView} View */
/**
 * @typedef {object} Step
 * @property {string} action its name
 * @property {string} text
 * @property {string[]} squares to be ringed on the chart
 * @property {string[]} [strikes] the squares that it would hit
 * @property {import("../../wire.js").Offer} [question]
 */

/**
 * One for each action, in the order in which they tell a story.
 * @type {(hits: string[]) => Step[]}
 */
function steps(hits) {
  const whole = (/** @type {string} */ square) => !hits.includes(square);
  const afloat = ENEMY.filter(({ squares }) => squares.some(whole));
  const [first, last] = [afloat[0], afloat[afloat.length - 1]];
  const smoke = /** @type {string} */ ([first.middle, ...first.squares].find(whole));
  const hit = first.squares.find((square) => !whole(square));
  const question = t("Is there a ship in row {row}?", { row: ROW });
  return [
    {
      action: "bomb",
      text: t(
        "Each turn is one action, and then the enemy has one. Your lookouts see smoke at {square}: bomb it.",
        { square: smoke },
      ),
      squares: [smoke],
      strikes: [smoke],
    },
    {
      action: "homing",
      text: hit
        ? t(
            "Pick Homing, and fire it at your hit, {square}. You have one, and it sinks a whole ship.",
            { square: hit },
          )
        : t(
            "Pick Homing, and fire it at the smoke at {square}. You have one, and it sinks a whole ship.",
            { square: smoke },
          ),
      squares: [hit ?? smoke],
      strikes: first.squares,
    },
    {
      action: "recon",
      text: t(
        "Recon counts the ships in an area. Pick it, mark the corners {from} and {to}, and press Scan.",
        AREA,
      ),
      squares: [AREA.from, AREA.to],
    },
    {
      action: "intel",
      text: t("Intel gets a true answer to any yes/no question. Pick it, and ask “{question}”", {
        question,
      }),
      squares: [],
      question: { text: `Is there a ship in row ${ROW}?`, label: question },
    },
    {
      action: "carpet",
      text: last.across
        ? t(
            "Carpet bombs five squares in a line, once. Pick it, aim at {square}, and press Fire.",
            { square: last.middle },
          )
        : t(
            "Carpet bombs five squares in a line, once. Pick it, aim at {square}, then press Turn and Fire.",
            { square: last.middle },
          ),
      squares: [last.middle],
      strikes: last.squares,
    },
  ];
}

/**
 * The abilities that the player has yet to use.
 * @param {View} view
 */
export const untried = ({ guide, log, reports, you }) =>
  guide.abilities.filter(({ name }) =>
    log.every((line, i) => reports[i].player !== you || line.name !== name),
  );

/**
 * @param {View} view of a game that is not over
 * @param {string} chosen the action in the player's hand, which is taught first if it is new
 * @returns {Step}
 */
export function nextStep(view, chosen) {
  const { hits } = view.sides[1];
  const all = steps(hits);
  const left = all.filter(({ action }) => untried(view).some(({ name }) => name === action));
  if (!left.length) {
    const [square] = all[0].squares;
    const text = t("You have used every action. Now finish the job: there is smoke at {square}.", {
      square,
    });
    return { ...all[0], text };
  }
  // The blow that would end the game is kept for last.
  const ends = (/** @type {Step} */ { strikes = [] }) =>
    ENEMY.every(({ squares }) => squares.every((at) => [...hits, ...strikes].includes(at)));
  const next = left.find((step) => !ends(step)) ?? left[0];
  const inHand = left.find(({ action }) => action === chosen && action !== all[0].action);
  if (!inHand) return next;
  if (!ends(inHand) || ends(next)) return inHand;
  return { ...next, text: `${t("Keep that for the last blow.")} ${next.text}` };
}

/**
 * What came of the player's latest action.
 * @param {View} view
 */
export function outcome({ reports, log, you }) {
  const latest = reports.map(({ player }) => player).lastIndexOf(you ?? 0);
  if (latest < 0) return null;
  const { hits = [], count = 0, answer } = reports[latest];
  return {
    bomb: hits.length ? t("A hit! Nobody will say when it sinks.") : t("A miss."),
    homing: hits.length ? t("The whole ship went down.") : t("The missile found nothing."),
    recon: count
      ? tn("{count} ship lies in that area.", "{count} ships lie in that area.", count)
      : t("No ship lies in that area."),
    intel: answer ? t("The answer is yes.") : t("The answer is no."),
    carpet: tn("The carpet hit {count} square.", "The carpet hit {count} squares.", hits.length),
  }[log[latest].name];
}
