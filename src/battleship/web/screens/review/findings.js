/** The game as a whole: skill told apart from luck, and the moments that mattered most. */

import { button, h } from "../../shell/dom.js";
import { GRADES, gradeSign, nameTag, percent, possessive, signedTurns, turns } from "./words.js";

/** @typedef {import("./types.js").Replay} Replay */
/** @typedef {import("./types.js").Ratings} Ratings */
/** @typedef {import("./types.js").Form} Form */

/** In turns. A smaller gap between the players is no gap. */
const EVEN = 0.5;

/**
 * @param {Replay} replay
 * @param {Ratings} ratings
 * @param {(number: number) => void} visit shows an action
 */
export function findings(replay, ratings, visit) {
  if (ratings.steps.every((step) => !step.rating)) {
    return h("p", { class: "card" }, "The game ended before there was an action to rate.");
  }
  return [moments(replay, ratings, visit), skillAndLuck(replay, ratings)];
}

/** @type {(replay: Replay, ratings: Ratings, visit: (number: number) => void) => HTMLElement} */
function moments({ log, players }, ratings, visit) {
  const items = ratings.moments.map(({ number, player, kind, swing, text }, index) => {
    const worth = `${possessive(players[player])} ${kind}: ${signedTurns(swing)}`;
    const parts = [
      h("span", { class: "flag", "aria-hidden": true }, index + 1),
      h("strong", {}, `${log[number - 1].text} `),
      h("span", {}, `${text} `),
      h("span", { class: "soft" }, `Action ${number} · ${worth}`),
    ];
    return h(
      "li",
      {},
      button(parts, () => visit(number), { class: "moment" }),
    );
  });
  const list = items.length
    ? h("ol", { class: "plain" }, items)
    : h("p", { class: "soft" }, "No one action stood out.");
  return h("section", { class: "card stack" }, h("h2", {}, "The moments that mattered"), list);
}

/** @type {(replay: Replay, ratings: Ratings) => HTMLElement} */
function skillAndLuck({ players, log }, { players: forms, steps }) {
  const skipped = steps.some((step, i) => !step.rating && log[i].squares.length);
  const most = Math.max(1, ...forms.flatMap(({ loss, luck }) => [loss, Math.abs(luck)]));
  /** @param {number} amount */
  const bar = (amount) => [
    signedTurns(amount),
    h("span", { class: "balance", "data-gain": amount > 0, "--share": Math.abs(amount) / most }),
  ];
  /** @type {(label: import("../../shell/dom.js").Child, cell: (form: Form) => import("../../shell/dom.js").Child) => HTMLElement} */
  const row = (label, cell) => {
    const cells = forms.map((form) => h("td", {}, cell(form)));
    return h("tr", {}, h("th", { scope: "row" }, label), cells);
  };
  const grades = /** @type {import("./types.js").Grade[]} */ (Object.keys(GRADES));
  const names = players.map((_, player) => h("th", { scope: "col" }, nameTag(players, player)));
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("td"), names)),
    h(
      "tbody",
      {},
      row("Accuracy", ({ accuracy }) => h("b", {}, accuracy === null ? "–" : percent(accuracy))),
      row("Skill", ({ loss }) => bar(-loss)),
      row("Luck", ({ luck }) => bar(luck)),
    ),
    h(
      "tbody",
      {},
      grades.map((grade) =>
        row([gradeSign(grade), GRADES[grade][0]], (form) => form.grades[grade]),
      ),
    ),
  );
  const note =
    "Skill is the turns given up against the best action then known, however it came out. " +
    "Luck is how much better or worse it came out than was to be expected.";
  return h(
    "section",
    { class: "card stack form" },
    h("h2", {}, "Skill or luck?"),
    forms.every(({ accuracy }) => accuracy !== null) && h("p", {}, comparison(players, forms)),
    table,
    h("p", { class: "soft" }, note),
    skipped &&
      h("p", { class: "soft" }, "Not every action was rated. These figures cover those that were."),
  );
}

/** @type {(players: string[], forms: Form[]) => string} */
function comparison(players, [first, second]) {
  /** @type {(gap: number, had: string, neither: string) => string} */
  const edge = (gap, had, neither) =>
    Math.abs(gap) < EVEN ? neither : `${players[gap > 0 ? 0 : 1]} ${had}, by about ${turns(gap)}.`;
  return [
    edge(second.loss - first.loss, "chose better", "Both sides chose equally well."),
    edge(first.luck - second.luck, "had the better luck", "The luck was even."),
  ].join(" ");
}
