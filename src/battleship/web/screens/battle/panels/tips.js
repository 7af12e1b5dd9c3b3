/** A few tips that teach a first game. They come one at a time, and never cover anything. */

import { Button } from "../../../shell/controls.js";
import { useSettings, useStored } from "../../../shell/hooks.js";
import { h, useLayoutEffect } from "../../../shell/preact.js";
import { changeSettings } from "../../../shell/settings.js";
import { t } from "../../../shell/text.js";

/** @typedef {import("../../../wire.js").BattleView} View */
/** @typedef {{id: string, applies: boolean, done: boolean, text: string}} Lesson */

/**
 * @param {View} view
 * @returns {Lesson[]} the most pressing first
 */
function lessons({ guide: { abilities }, reports, log, sides, charts, you, opponent }) {
  const lines = log.filter((_, i) => reports[i].player === you);
  const mine = lines.map((line) => line.name);
  /** @type {(id: string, text: string) => Lesson} it explains a mark for that mark's first turns */
  const aboutMark = (id, text) => {
    const first = lines.findIndex(({ mark }) => mark?.style === id);
    return { id, applies: first >= 0, done: first >= 0 && lines.length > first + 2, text };
  };
  const enemy = sides[1 - (you ?? 0)];
  const hit = enemy.hits.length > 0;
  /** @type {(id: string, test: (ability: (typeof abilities)[0]) => boolean, applies: boolean, text: (label: string) => string) => Lesson[]} */
  const about = (id, test, applies, text) => {
    const ability = abilities.find(test);
    if (!ability) return [];
    const { name, label } = ability;
    const usable = charts[you ?? 0].usable[name];
    return [{ id, applies: applies && usable, done: mine.includes(name), text: text(label) }];
  };
  return [
    {
      id: "turn",
      applies: abilities.length > 1,
      done: mine.length > 0,
      text: t("A turn is one action. Bomb a square, or pick another from under the chart."),
    },
    aboutMark(
      "volley",
      t("Each square shows its volley’s number, and in the corner how many of that volley hit."),
    ),
    aboutMark(
      "ring",
      t("The nearest thing not yet hit lies on the ring, and nothing lies inside it."),
    ),
    {
      id: "silent",
      applies: hit && !enemy.afloat,
      done: enemy.hits.length > 2,
      text: t("A hit! Nobody says when a ship sinks in this game, so probe around it."),
    },
    ...about(
      "scan",
      ({ kind, measure }) => kind === "scan" && measure !== "distance",
      true,
      (label) =>
        t("Try {label}. It looks for ships in a whole area. Empty water is crossed out for you.", {
          label,
        }),
    ),
    ...about(
      "finisher",
      ({ sinks, style }) => sinks && style === "pattern",
      hit,
      (label) =>
        t("Try {label}. Aim it at a hit, and that whole ship goes down. Save it for a big one.", {
          label,
        }),
    ),
    ...about(
      "intel",
      ({ kind }) => kind === "intel",
      mine.length > 0,
      (label) =>
        t(
          "Try {label}. Ask a yes/no question about the enemy’s fleet. The answer is always true.",
          { label },
        ),
    ),
    {
      id: "coach",
      applies: opponent === "computer" && mine.length > 5,
      done: false,
      text: t("Stuck? Above the chart, the bulb gives a hint and the flame a heat map."),
    },
  ];
}

/** @param {{view: View, onDismiss: () => void}} props */
export function Tip({ view, onDismiss }) {
  const [seen, setSeen] = useStored("tips-seen", /** @type {string[]} */ ([]));
  const { tips: wanted } = useSettings();
  const unseen = lessons(view).filter(({ id }) => !seen.includes(id));
  const learnt = unseen.filter(({ done }) => done).map(({ id }) => id);
  useLayoutEffect(() => {
    if (learnt.length) setSeen([...seen, ...learnt]);
  });
  const tip = wanted && unseen.find(({ applies, done }) => applies && !done);
  if (!tip) return null;
  /** @type {(label: string, deed: () => void) => import("../../../shell/preact.js").Children} */
  const dismiss = (label, deed) => {
    const onClick = () => {
      deed();
      onDismiss();
    };
    return h(Button, { kind: "small quiet", onClick }, label);
  };
  return h(
    "aside",
    { class: "notice tip", "aria-label": t("Tip"), "data-meaning": tip.id },
    h("p", null, tip.text),
    h(
      "div",
      { class: "row end" },
      dismiss(t("No more tips"), () => changeSettings({ tips: false })),
      dismiss(t("Got it"), () => setSeen([...seen, tip.id])),
    ),
  );
}
