/** The games in which this browser holds a seat, unfinished ones first. */

import { api, orRefusal, Refusal } from "../../shell/api.js";
import { button, fill, h } from "../../shell/dom.js";
import { iconButton } from "../../shell/icons.js";
import { confirmed } from "../../shell/notices.js";
import { ago } from "../../shell/words.js";
import { dropSeat, followed, followRematch, gameOf, heldSeat, heldSeats } from "../game/seats.js";

/** @typedef {import("../game/types.js").Summary & {slot: string}} Summary */

const AT_FIRST = 3;
const PER_REQUEST = 50;

export async function myGames() {
  const seats = Object.entries(heldSeats()).filter(([, held]) => !held.watching);
  /** @type {Summary[]} */
  let games = [];
  while (seats.length) {
    const batch = seats.splice(-PER_REQUEST);
    const asked = batch.map(([slot, { token }]) => ({ id: gameOf(slot), token }));
    const answer = await orRefusal(api("summaries", { body: { games: asked } }));
    if (answer instanceof Refusal) break;
    games.push(...batch.map(([slot], i) => ({ ...answer.games[i], slot })).filter((g) => !g.gone));
    // A rematch may have been accepted while this browser was elsewhere.
    batch.forEach(([slot, held], i) => {
      const [id, { rematch }] = [gameOf(slot), answer.games[i]];
      if (!rematch || followed(id) || heldSeat(rematch)) return;
      seats.push([followRematch(id, rematch, held), held]);
    });
  }
  if (!games.length) return null;
  const over = (/** @type {Summary} */ game) => Number(game.phase === "over");
  games.sort((a, b) => over(a) - over(b) || b.updated - a.updated);

  const heading = h("h2", { id: "my-games", tabindex: -1 }, "My games");
  const list = h("ul", { class: "plain" });
  let limit = AT_FIRST;
  const more = button("Show all", showAll, { class: "button quiet small" });

  function showAll() {
    limit = Infinity;
    draw();
    list.querySelectorAll("a")[AT_FIRST].focus();
  }

  /** @param {Summary} game */
  async function forget(game) {
    const warning = "This browser will no longer be able to open it.";
    if (!(await confirmed("Forget this game?", warning, "Forget"))) return;
    dropSeat(game.slot);
    games = games.filter((other) => other !== game);
    draw();
    heading.focus();
  }

  function draw() {
    more.hidden = games.length <= limit;
    const rows = games.slice(0, limit).map((game) => row(game, () => forget(game)));
    fill(list, rows);
  }

  draw();
  const head = h("div", { class: "row" }, heading, more);
  return h("section", { class: "my-games", "aria-labelledby": "my-games" }, head, list);
}

/** @type {(game: Summary, forget: () => void) => HTMLElement} */
function row(game, forget) {
  const rivals = {
    computer: `Computer (${game.level})`,
    friend: game.labels[1 - game.seat],
    local: game.labels.join(" and "),
  };
  const link = h(
    "a",
    { href: `#/game/${game.slot}` },
    h("strong", {}, rivals[game.opponent]),
    h("span", { class: "soft" }, `${game.rules} · ${ago(game.updated)}`),
    h("span", { class: game.your_turn ? "badge due" : "badge" }, standing(game)),
  );
  return h("li", {}, link, iconButton("trash", "Forget this game", forget));
}

/** @param {Summary} game */
function standing({ phase, opponent, your_turn, won }) {
  if (phase === "deploying") return "Deploying";
  if (opponent === "local") return phase === "over" ? "Finished" : "Under way";
  if (phase === "battle") return your_turn ? "Your turn" : "Their turn";
  if (won === null) return "Drawn";
  return won ? "Won" : "Lost";
}
