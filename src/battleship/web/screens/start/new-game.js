/** The three ways to start a game, for any screen that has a rule set in hand. */

import { api } from "../../shell/api.js";
import { button, field, h, segmented } from "../../shell/dom.js";
import { attempt, openDialog } from "../../shell/notices.js";
import { go } from "../../shell/router.js";
import { recall, remember } from "../../shell/storage.js";
import { capital, duration } from "../../shell/words.js";
import { holdSeat } from "../game/seats.js";

/** @typedef {import("../game/types.js").RulesGiven} RulesGiven */

const CLOCKS = [15, 30, 60, 120, 300, 86_400];

let creating = false;

const level = () => recall("level", "medium");

/**
 * The computer's level, which is remembered.
 * @param {string[]} levels
 */
export function levelChoice(levels) {
  /** @type {[string, string][]} */
  const options = levels.map((each) => [each, capital(each)]);
  return segmented("Computer’s level", options, level(), (chosen) => remember("level", chosen));
}

/** @param {() => RulesGiven} rules asked at the moment of the click */
export function playButtons(rules) {
  const computer = () => create({ rules: rules(), opponent: "computer", level: level() });
  return h(
    "div",
    { class: "play-buttons" },
    button("Play the computer", computer, { class: "button primary" }),
    button("Play a friend", () => inviteFriend(rules())),
    button("Pass and play", () => shareScreen(rules())),
  );
}

/** @param {string} key where the name is remembered */
export function nameInput(key) {
  const input = h("input", { maxlength: 30, autocomplete: "nickname", value: recall(key, "") });
  input.addEventListener("input", () => remember(key, input.value.trim()));
  return input;
}

/** @param {RulesGiven} rules */
function inviteFriend(rules) {
  const name = nameInput("name");
  const times = CLOCKS.map((value) => h("option", { value }, `${duration(value)} a move`));
  const clock = h("select", {}, h("option", { value: "" }, "No clock"), times);
  const body = () => ({ name: name.value.trim(), clock: Number(clock.value) || undefined });
  ask(
    "Play a friend",
    "Create the invite",
    () => create({ rules, opponent: "friend", ...body() }),
    [
      h("p", {}, "You get a link and a QR code to hand over. Nobody needs an account."),
      field("Your name (optional)", name),
      field("Clock", clock),
    ],
  );
}

/** @param {RulesGiven} rules */
function shareScreen(rules) {
  const [first, second] = [nameInput("name"), nameInput("second-name")];
  /** @type {[string, string][]} */
  const ways = [
    ["hand-over", "Hand it over each turn"],
    ["table", "Leave it on the table"],
  ];
  const way = () => recall("sharing", "hand-over");
  const begin = () => {
    const names = { name: first.value.trim(), second_name: second.value.trim() };
    return create({ rules, opponent: "local", ...names }, way() === "table");
  };
  ask("Pass and play", "Start", begin, [
    field("First player (optional)", first),
    field("Second player (optional)", second),
    segmented("This device", ways, way(), (chosen) => remember("sharing", chosen)),
    h("p", { class: "soft" }, "On the table, both fleets stay hidden all through the battle."),
  ]);
}

/** @type {(title: string, deed: string, begin: () => unknown, fields: HTMLElement[]) => void} */
function ask(title, deed, begin, fields) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    begin();
  };
  const submit = h("button", { class: "button primary" }, deed);
  openDialog(title, h("form", { class: "stack", onsubmit }, fields, submit));
}

/**
 * @param {Record<string, unknown>} body
 * @param {boolean} [table]
 */
async function create(body, table) {
  if (creating) return;
  creating = true;
  const game = await attempt(() => api("games", { body }));
  creating = false;
  if (!game) return;
  holdSeat(game.id, { token: game.token, second: game.second_token, table });
  go(`game/${game.id}`);
}
