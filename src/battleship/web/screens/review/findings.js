/** The game as a whole: skill told apart from luck, and the moments that mattered most. */

import { Button } from "../../shell/controls.js";
import { h } from "../../shell/preact.js";
import { inTurn, percent, t } from "../../shell/text.js";
import { attackers } from "../game/waters.js";
import { GradeSign, gradeNames, NameTag, signedTurns, turns } from "./words.js";

/** @typedef {import("./types.js").Replay} Replay */
/** @typedef {import("../../wire.js").Form} Form */
/** @typedef {import("../../shell/preact.js").Children} Children */
/** @typedef {{replay: Replay, ratings: import("../../wire.js").Ratings, visit: (number: number) => void}} Props */

/** In turns. A smaller gap between the players is no gap. */
const EVEN = 0.5;

/** @param {Props} props `visit` shows an action */
export function Findings(props) {
  if (props.ratings.steps.every((step) => !step.rating)) {
    return h("p", { class: "card" }, t("The game ended before there was an action to rate."));
  }
  return [h(Moments, props), h(SkillAndLuck, props)];
}

/** @param {Props} props */
function Moments({ replay, ratings, visit }) {
  const items = ratings.moments.map((moment, index) => {
    const parts = [
      h("span", { class: "flag", "aria-hidden": true }, index + 1),
      h("strong", null, `${replay.log[moment.number - 1].text} `),
      h("span", null, `${moment.text} `),
      h("span", { class: "soft" }, worth(moment, replay)),
    ];
    return h(
      "li",
      null,
      h(Button, { class: "moment", onClick: () => visit(moment.number) }, parts),
    );
  });
  const list = items.length
    ? h("ol", { class: "plain" }, items)
    : h("p", { class: "soft" }, t("No one action stood out."));
  return h("section", { class: "card stack" }, h("h2", null, t("The moments that mattered")), list);
}

/** @type {(moment: import("../../wire.js").Moment, replay: Replay) => string} */
function worth({ number, player, kind, swing }, { players, you }) {
  const values = { number, name: players[player], turns: signedTurns(swing) };
  if (kind === "luck") {
    return player === you
      ? t("Action {number} · Your luck: {turns}", values)
      : t("Action {number} · {name}’s luck: {turns}", values);
  }
  return player === you
    ? t("Action {number} · Your skill: {turns}", values)
    : t("Action {number} · {name}’s skill: {turns}", values);
}

/** @param {Props} props */
function SkillAndLuck({ replay, ratings: { players: both, steps } }) {
  const { guide, players, log } = replay;
  const forms = attackers(guide).map((player) => both[player]);
  const skipped = steps.some((step, i) => !step.rating && log[i].squares.length);
  const most = Math.max(1, ...forms.flatMap(({ loss, luck }) => [loss, Math.abs(luck)]));
  /** @param {number} amount */
  const bar = (amount) => {
    const style = { "--share": Math.abs(amount) / most };
    const gain = amount > 0 || undefined;
    return [signedTurns(amount), h("span", { class: "balance", "data-gain": gain, style })];
  };
  /** @type {(label: Children, cell: (form: Form) => Children) => Children} */
  const row = (label, cell) => {
    const cells = forms.map((form) => h("td", null, cell(form)));
    return h("tr", null, h("th", { scope: "row" }, label), cells);
  };
  const grades = /** @type {[import("../../wire.js").Grade, string][]} */ (
    Object.entries(gradeNames())
  );
  const names = forms.map((_, player) =>
    h("th", { scope: "col" }, h(NameTag, { players, player })),
  );
  const table = h(
    "table",
    null,
    h("thead", null, h("tr", null, h("td"), names)),
    h(
      "tbody",
      null,
      row(t("Accuracy"), ({ accuracy }) =>
        h("b", null, accuracy === null ? "–" : percent(accuracy)),
      ),
      row(t("Skill"), ({ loss }) => bar(-loss)),
      row(t("Luck"), ({ luck }) => bar(luck)),
    ),
    h(
      "tbody",
      null,
      grades.map(([grade, name]) =>
        row([h(GradeSign, { grade }), name], (form) => form.grades[grade]),
      ),
    ),
  );
  const terms = [
    [
      t("Accuracy"),
      t(
        "How good the choices were, on average. The best action on what its player then knew scores 100%, and a blunder 0%, whether it hit or missed.",
      ),
    ],
    [
      t("Skill"),
      t("The turns that weaker choices gave up, added together. The best possible is 0."),
    ],
    [
      t("Luck"),
      t("The turns gained or lost because actions came out better or worse than their odds."),
    ],
  ].map(([term, meaning]) => h("div", null, h("dt", null, term), " ", h("dd", null, meaning)));
  const rated = both.every(({ accuracy }) => accuracy !== null);
  const upset = rated && explainUpset(replay, forms);
  const partial = t("Not every action was rated. These figures cover those that were.");
  return h(
    "section",
    { class: "card stack form" },
    h("h2", null, t("Skill or luck?")),
    rated && h("p", null, comparison(replay, forms)),
    upset && h("p", { class: "notice" }, upset),
    table,
    h("dl", { class: "soft" }, terms),
    skipped && h("p", { class: "soft" }, partial),
  );
}

/** @type {(replay: Replay, forms: Form[]) => string} */
function comparison({ players, you }, [first, second]) {
  const [skill, luck] = [second.loss - first.loss, first.luck - second.luck].map((gap) => {
    const leader = gap > 0 ? 0 : 1;
    const values = { name: players[leader], turns: turns(gap) };
    return { even: Math.abs(gap) < EVEN, yours: leader === you, values };
  });
  const chose = skill.yours
    ? t("You chose better, by about {turns}.", skill.values)
    : t("{name} chose better, by about {turns}.", skill.values);
  const had = luck.yours
    ? t("You had the better luck, by about {turns}.", luck.values)
    : t("{name} had the better luck, by about {turns}.", luck.values);
  return inTurn([
    skill.even ? t("Both sides chose equally well.") : chose,
    luck.even ? t("The luck was even.") : had,
  ]);
}

/**
 * How the winner can have won, if the table says that they chose worse.
 * @type {(replay: Replay, forms: Form[]) => string | null}
 */
function explainUpset({ players, you, winner, ending, guide }, forms) {
  if (winner === null) return null;
  const [won, lost] = [forms[winner], forms[1 - winner]];
  const [behind, luck] = [won.loss - lost.loss, won.luck - lost.luck];
  const shown = (/** @type {Form} */ { accuracy }) => Math.round(100 * (accuracy ?? 0));
  if (behind < EVEN && shown(won) >= shown(lost)) return null;

  function cause() {
    if (ending === "resign" || ending === "timeout") return t("The game was not played out.");
    if (behind < EVEN)
      return t("Accuracy is an average of all choices, and those that mattered cost no more.");
    if (luck >= behind)
      return t(
        "A good choice only improves the odds, and here luck was worth more than the difference.",
      );
    return guide.even
      ? t(
          "Choices are not everything: luck counts too, and so do moving first and having the fleet that is harder to find.",
        )
      : t(
          "Choices are not everything: luck counts too, and these rules give the sides different means.",
        );
  }

  const lead =
    winner === you
      ? t("How did you win with worse choices?")
      : t("How did {name} win with worse choices?", { name: players[winner] });
  return `${lead} ${cause()}`;
}
