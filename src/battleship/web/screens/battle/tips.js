/** A few tips that teach a first game. They come one at a time, and never cover anything. */

import { button, h, refill } from "../../shell/dom.js";
import { changeSettings, settings } from "../../shell/settings.js";
import { recall, remember } from "../../shell/storage.js";
import { capital } from "../../shell/words.js";

/** @typedef {{id: string, text: string | false, done: boolean}} Tip `text` is false until it applies */

/**
 * @param {import("../game/types.js").View} view
 * @returns {Tip[]} the most pressing first
 */
function tips({ guide, reports, log, sides, you, opponent }) {
  const mine = log.filter((_, i) => reports[i].player === you).map((line) => line.name);
  const enemy = sides[1 - (you ?? 0)];
  const scan = guide.abilities.find((ability) => ability.kind === "scan");
  const intel = guide.abilities.find((ability) => ability.kind === "intel");
  const finisher = guide.abilities.find((ability) => ability.sinks);
  /** @type {(id: string, ability: typeof scan, when: boolean, text: string) => Tip} */
  const about = (id, ability, when, text) => ({
    id,
    text: Boolean(ability) && when && `Try ${capital(ability?.name ?? "")}. ${text}`,
    done: mine.includes(ability?.name ?? ""),
  });
  const opening = "A turn is one action. Bomb a square, or pick another from under the chart.";
  const silence = "A hit! Nobody says when a ship sinks in this game, so probe around it.";
  const scouting = "It looks for ships in a whole area. Empty water is crossed out for you.";
  const asking = "Ask a yes/no question about the enemy’s fleet. The answer is always true.";
  const finishing = "Aim it at a hit, and that whole ship goes down. Save it for a big one.";
  const coaching = "Stuck? Above the chart, the bulb gives a hint and the flame a heat map.";
  const hit = enemy.hits.length > 0;
  return [
    { id: "turn", text: guide.abilities.length > 1 && opening, done: mine.length > 0 },
    { id: "silent", text: hit && !enemy.afloat && silence, done: enemy.hits.length > 2 },
    about("scan", scan, true, scouting),
    about("finisher", finisher, hit, finishing),
    about("intel", intel, mine.length > 0, asking),
    { id: "coach", text: opponent === "computer" && mine.length > 5 && coaching, done: false },
  ];
}

/**
 * @param {import("../game/session.js").Session} session
 * @param {() => void} dismissed
 */
export function tipBox(session, dismissed) {
  const element = h("aside", { class: "notice tip", "aria-label": "Tip" });
  /** @type {() => string[]} */
  const seen = () => recall("tips-seen", []);
  const retire = (/** @type {string} */ id) => remember("tips-seen", [...seen(), id]);

  function update() {
    const { view } = session;
    const unseen = tips(view).filter(({ id }) => !seen().includes(id));
    for (const { id, done } of unseen) if (done) retire(id);
    const tip = settings().tips && !view.over && unseen.find(({ text, done }) => text && !done);
    element.hidden = !tip;
    if (!tip) return;
    /** @type {(label: string, deed: () => void) => HTMLElement} */
    const dismiss = (label, deed) => {
      const onclick = () => {
        deed();
        update();
        dismissed();
      };
      return button(label, onclick, { class: "button small quiet" });
    };
    refill(element, tip.id, () => [
      h("p", {}, tip.text),
      h(
        "div",
        { class: "row end" },
        dismiss("No more tips", () => changeSettings({ tips: false })),
        dismiss("Got it", () => retire(tip.id)),
      ),
    ]);
  }

  return { element, update };
}
