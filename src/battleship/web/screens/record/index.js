/** A player's record: how they are getting on, what to try next, and their habits. */

import { api, orRefusal, Refusal } from "../../shell/api.js";
import { Button, Field } from "../../shell/controls.js";
import { loadStyles } from "../../shell/files.js";
import { h, useEffect, useState } from "../../shell/preact.js";
import { go, setTitle } from "../../shell/router.js";
import { remember } from "../../shell/storage.js";
import { ofRules, percent, t, tn } from "../../shell/text.js";
import { allChoices } from "../start/choices.js";
import { levelNames } from "../start/levels.js";
import { createGame } from "../start/new-game.js";
import { openSecretLink } from "./devices.js";
import { GamesTable } from "./games.js";
import { HabitMap } from "./habits.js";
import { Memory } from "./memory.js";
import { sync } from "./profile.js";
import { AVERAGED, Trend } from "./trend.js";
import { rivalOf } from "./words.js";

/** @typedef {import("../../wire.js").Result} Result */
/** @typedef {{token: string, record: import("../../wire.js").PlayerRecord, setup: import("../../wire.js").Setup}} Props */

const [EVERYONE, FRIENDS] = ["", "friend"];

export async function show() {
  const styles = loadStyles(import.meta.url, "record.css");
  const [token, setup] = await Promise.all([sync(), api("setup"), styles]);
  const record = await api("profile", { token });
  setTitle(t("My record"));
  const onClick = () => openSecretLink(token);
  return h(
    "div",
    { class: "page record stack" },
    h(
      "div",
      { class: "row apart" },
      h("h1", null, t("My record")),
      h(Button, { kind: "small", icon: "link", onClick }, t("Use on another device")),
    ),
    record.results.length ? h(Progress, { token, record, setup }) : h(Empty),
  );
}

function Empty() {
  const text = t("Finish a game against the computer or a friend, and your record begins here.");
  const play = h("a", { class: "button primary", href: "#/" }, t("Choose a game"));
  return h("div", { class: "card row apart" }, h("p", null, text), play);
}

/** @param {Props} props */
function Progress({ token, record: { results, next }, setup }) {
  const names = [...new Set(results.map((each) => each.rules).reverse())];
  const [{ rules, rival }, choose] = useState({ rules: names[0], rival: EVERYONE });
  const under = results.filter((each) => each.rules === rules);
  const met = new Set(under.map(({ level }) => level ?? FRIENDS));
  const rivals = [...setup.levels, FRIENDS].filter((each) => met.has(each));
  const chosen = under.filter(({ level }) => [EVERYONE, level ?? FRIENDS].includes(rival));
  const shown = useAccuracy(token, chosen);
  return [
    h(
      "div",
      { class: "filters" },
      h(Select, {
        label: t("Rules"),
        value: rules,
        options: names.map((name) => [name, ofRules(name)]),
        onChange: (name) => choose({ rules: name, rival: EVERYONE }),
      }),
      h(Select, {
        label: t("Opponent"),
        value: rival,
        options: [
          [EVERYONE, t("Everyone")],
          ...rivals.map((each) => [each, rivalOf(each === FRIENDS ? null : each)]),
        ],
        onChange: (each) => choose({ rules, rival: each }),
      }),
    ),
    Object.hasOwn(next, rules) && h(NextLevel, { advice: next[rules], name: rules, setup }),
    h(Trends, { results: shown }),
    h(
      "div",
      { class: "cards" },
      h(HabitMap, { title: t("Where you hide"), habit: "hid", results: shown }),
      h(HabitMap, { title: t("Where you shoot first"), habit: "shot", results: shown }),
    ),
    h(Memory, null),
    h(GamesTable, { results: shown }),
  ];
}

/** @param {{label: string, value: string, options: string[][], onChange: (value: string) => void}} props */
function Select({ label, value, options, onChange }) {
  const choices = options.map(([each, words]) => h("option", { value: each }, words));
  return h(
    Field,
    { label },
    h("select", { value, onChange: (event) => onChange(event.currentTarget.value) }, choices),
  );
}

/**
 * The results, with their accuracies filled in as the server reviews them, the latest first.
 * @type {(token: string, results: Result[]) => Result[]}
 */
function useAccuracy(token, results) {
  const [found, setFound] = useState(/** @type {Record<string, number | null>} */ ({}));
  const filled = results.map((each) => ({ accuracy: found[each.game], ...each }));
  const game = filled.filter(({ accuracy }) => accuracy === undefined).pop()?.game;
  useEffect(() => {
    if (!game) return;
    orRefusal(api("profile/accuracy", { body: { game }, token })).then((answer) => {
      // One that is refused is left out for now, and asked for again at the next visit.
      const accuracy = answer instanceof Refusal ? null : answer.accuracy;
      setFound((known) => ({ ...known, [game]: accuracy }));
    });
  }, [game]);
  return filled;
}

/** @param {{advice: import("../../wire.js").NextLevel, name: string, setup: Props["setup"]}} props */
function NextLevel({ advice: { level, last, wins, games }, name, setup }) {
  const choice = allChoices(setup).find((each) => each.name === name);
  function onClick() {
    remember("level", level);
    if (!choice) return go("");
    remember("rules", choice.key);
    return createGame({ rules: choice.rules, opponent: "computer", level });
  }
  const named = { level: levelNames(level).inline };
  const advice = level === last ? t("Stay with {level}.", named) : t("Try {level} next.", named);
  const reason = tn(
    "You won {wins} of {count} game against {last}.",
    "You won {wins} of your last {count} games against {last}.",
    games,
    { wins, last: levelNames(last).inline },
  );
  return h(
    "div",
    { class: "notice row apart" },
    h("p", null, h("strong", null, advice), " ", reason),
    h(Button, { kind: "primary small", onClick }, t("Play {level}", named)),
  );
}

/** @param {{results: Result[]}} props */
function Trends({ results }) {
  /** @type {(figure: (result: Result) => number | null | undefined) => import("./trend.js").Point[]} */
  const pointsOf = (figure) =>
    results.flatMap((result) => {
      const value = figure(result);
      return value == null ? [] : { value, at: result.at, won: result.won };
    });
  const turns = pointsOf((each) =>
    ["resign", "timeout"].includes(each.ending) ? null : each.turns,
  );
  const waiting = results.filter(({ accuracy }) => accuracy === undefined).length;
  const wins = results.filter(({ won }) => won).length;
  const key = t("A dot is a game, filled if you won. Lines and figures average the last {count}.", {
    count: AVERAGED,
  });
  return [
    h(
      "div",
      { class: "cards" },
      h(Trend, {
        title: t("Wins"),
        about: tn(
          "{wins} of {count} game in all.",
          "{wins} of {count} games in all.",
          results.length,
          { wins },
        ),
        points: pointsOf(({ won }) => Number(won === true)),
        top: 1,
        words: percent,
      }),
      h(Trend, {
        title: t("Accuracy"),
        about: waiting
          ? tn("Reviewing {count} game…", "Reviewing {count} games…", waiting)
          : t("How near your choices came to the best, as in the review."),
        points: pointsOf(({ accuracy }) => accuracy),
        top: 1,
        words: percent,
      }),
      h(Trend, {
        title: t("Turns"),
        about: t("Your own, in games played to the end."),
        points: turns,
        top: 10 * Math.ceil(Math.max(1, ...turns.map(({ value }) => value)) / 10),
        words: (value) => `${Math.round(value)}`,
      }),
    ),
    h("p", { class: "soft" }, key),
  ];
}
