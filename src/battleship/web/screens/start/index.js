/** The start screen. */

import { api } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { loadLater, loadStyles } from "../../shell/files.js";
import { useStored } from "../../shell/hooks.js";
import { Icon } from "../../shell/icons.js";
import { attempt } from "../../shell/notices.js";
import { h, useState } from "../../shell/preact.js";
import { ofRules, t, tc } from "../../shell/text.js";
import { RulesText } from "../game/rules-text.js";
import { heldSeats, keepUp, playerKey } from "../game/seats.js";
import { allChoices, Choices } from "./choices.js";
import { FirstGameOffer } from "./first-game.js";
import { LevelChoice } from "./levels.js";
import { PlayButtons } from "./new-game.js";
import { HeadStart, LEVEL_ODDS, termsOf } from "./odds.js";
import { Vignette } from "./vignette.js";

/** @typedef {import("./choices.js").Choice} Choice */

export async function show() {
  const styles = loadStyles(import.meta.url, "start.css");
  const [setup, games] = await Promise.all([api("setup"), myGames(), styles]);
  const lobby = setup.lobby ? await import("./open-games.js") : null;
  return h(Start, { setup, games, lobby });
}

async function myGames() {
  const known = playerKey() || Object.keys(heldSeats()).length || (await api("profile/key")).key;
  if (!known) return null;
  await keepUp();
  const { fetchGames, MyGames } = await import("./my-games.js");
  return h(MyGames, { known: await fetchGames() });
}

/**
 * @param {object} props
 * @param {import("../../wire.js").Setup} props.setup
 * @param {import("../../shell/preact.js").Children} props.games
 * @param {typeof import("./open-games.js") | null} props.lobby
 */
function Start({ setup, games, lobby }) {
  const choices = allChoices(setup);
  const [odds, onChange] = useState(LEVEL_ODDS);
  const [chosenKey, choose] = useStored("rules", "");
  const find = (/** @type {string} */ key) => choices.find((choice) => choice.key === key);
  const chosen = find(chosenKey) ?? find(setup.default) ?? choices[0];
  const { rules, even } = chosen;
  const name = ofRules(chosen.name);
  const title =
    even && odds.step ? t("{name}, head start {step}", { name, step: odds.step }) : name;
  const onClick = () => explain(termsOf(rules, even, odds));
  const how = h(Button, { kind: "quiet small", onClick }, t("How to play"));
  return h(
    "div",
    { class: "page start" },
    h(
      "div",
      { class: "start-lead" },
      h(
        "div",
        { class: "hero" },
        h(Title),
        h("p", null, t("Design a secret navy. Scout, ask anything, and strike.")),
        h(Vignette),
      ),
      h(
        "section",
        { class: "launch card", "aria-label": t("New game") },
        h("div", { class: "launch-title" }, h("strong", null, title), how),
        h(PlayButtons, { rules, even, odds }),
      ),
    ),
    h(
      "div",
      { class: "start-options" },
      h(FirstGameOffer),
      games,
      lobby && h(lobby.OpenGames, { name, rules, even, odds }),
      h(Choices, { choices, chosen, choose }),
      h(LevelChoice, { levels: setup.levels }),
      even && h(HeadStart, { rules, odds, onChange }),
      h(Tools, { chosen }),
    ),
  );
}

/** @param {{chosen: Choice}} props */
function Tools({ chosen: { key, name, rules } }) {
  const path = typeof rules === "string" ? `preset/${key}` : `saved/${encodeURIComponent(name)}`;
  /** @type {(icon: import("../../shell/icons.js").IconName, title: string, text: string) => import("../../shell/preact.js").Children} */
  const tool = (icon, title, text) => [
    h(Icon, { name: icon }),
    h("strong", null, title),
    h("span", { class: "soft" }, text),
  ];
  return h(
    "nav",
    { class: "tools", "aria-label": t("More") },
    h("a", { href: "#/daily" }, tool("sight", t("Daily challenge"), t("One fleet for everyone."))),
    h("a", { href: "#/record" }, tool("chart", t("My record"), t("Your progress and habits."))),
    h(
      "a",
      { href: `#/rules/${path}` },
      tool("sliders", t("House rules"), t("Invent weapons, fleets and boards.")),
    ),
    h(
      Button,
      { class: "", onClick: () => printSheet(rules) },
      tool("print", t("Paper sheet"), t("These rules, to print.")),
    ),
    h(
      "a",
      { href: "#/first-game" },
      tool("flag", t("First game"), t("Learn Tactical by playing.")),
    ),
    h("a", { href: "#/review" }, tool("file", t("Open a record"), t("Step through a saved game."))),
  );
}

/** @param {object} body the rules, and any head start */
async function explain(body) {
  const answer = await attempt(() => api("guide", { body }));
  if (answer) openDialog(ofRules(answer.guide.name), () => h(RulesText, { guide: answer.guide }));
}

/** @param {Choice["rules"]} rules */
async function printSheet(rules) {
  await attempt(async () =>
    (await loadLater(() => import("../workshop/sheet.js"))).downloadSheet(rules),
  );
}

function Title() {
  // Translators: the game's name heads the start screen in two lines. This is the small upper one.
  const upper = tc("title", "Tactical");
  // Translators: the large lower line of the game's name, which is shown in capitals.
  return h("h1", null, h("i", null, upper), " ", tc("title", "Battleship"));
}
