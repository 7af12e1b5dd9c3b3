/** The games in which this browser holds a seat, those that wait for the player first. */

import { api } from "../../shell/api.js";
import { Button, IconButton } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialog.js";
import { useListener } from "../../shell/hooks.js";
import { h, useLayoutEffect, useRef, useState } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { listed, ofRules, t, tn } from "../../shell/text.js";
import { ago } from "../../shell/time.js";
import { dropSeat, followed, followRematch, gameOf, heldSeat, heldSeats } from "../game/seats.js";
import { levelNames } from "./levels.js";

/** @typedef {import("../../wire.js").Summary & {slot: string}} Summary */

const AT_FIRST = 3;
const PER_REQUEST = 50;

/** @param {Summary} game */
const offerWaits = ({ offered_by, seat, rematch }) =>
  offered_by !== null && offered_by !== seat && !rematch;

export async function fetchGames() {
  const seats = Object.entries(heldSeats()).filter(([, held]) => !held.watching);
  /** @type {Summary[]} */
  const games = [];
  while (seats.length) {
    const batch = seats.splice(-PER_REQUEST);
    const asked = batch.map(([slot, { token }]) => ({ id: gameOf(slot), token }));
    const answer = await api("summaries", { body: { games: asked } });
    games.push(...batch.map(([slot], i) => ({ ...answer.games[i], slot })).filter((g) => !g.gone));
    // A rematch may have been accepted while this browser was elsewhere.
    batch.forEach(([slot, held], i) => {
      const [id, { rematch }] = [gameOf(slot), answer.games[i]];
      if (!rematch || followed(id) || heldSeat(rematch)) return;
      seats.push([followRematch(id, rematch, held), held]);
    });
  }
  const rank = (/** @type {Summary} */ game) =>
    game.unread || offerWaits(game) ? 0 : game.phase === "over" ? 2 : 1;
  return games.sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
}

/** @param {{known: Summary[]}} props */
export function MyGames({ known }) {
  const [games, setGames] = useState(known);
  const [limit, setLimit] = useState(AT_FIRST);
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const refresh = () => document.hidden || fetchGames().then(setGames, () => {});
  useListener(document, "visibilitychange", refresh);
  useListener(window, "online", refresh);
  useLayoutEffect(() => {
    if (limit > AT_FIRST) handFocus(section.current?.querySelectorAll("a")[AT_FIRST]);
  }, [limit]);
  if (!games.length) return null;

  /** @param {Summary} game */
  async function forget({ slot }) {
    const warning = t("You will no longer be able to open it. Its result stays in your record.");
    if (!(await confirmed(t("Forget this game?"), warning, t("Forget")))) return;
    dropSeat(slot);
    setGames((all) => all.filter((other) => other.slot !== slot));
    handFocus(section.current?.querySelector("h2"));
  }

  const rows = games
    .slice(0, limit)
    .map((game) => h(Row, { key: game.slot, game, onForget: () => forget(game) }));
  return h(
    "section",
    { ref: section, class: "my-games", "aria-labelledby": "my-games" },
    h(
      "div",
      { class: "row" },
      h("h2", { id: "my-games", tabIndex: -1 }, t("My games")),
      games.length > limit &&
        h(Button, { kind: "quiet small", onClick: () => setLimit(Infinity) }, t("Show all")),
    ),
    h("ul", { class: "plain" }, rows),
  );
}

/** @param {{game: Summary, onForget: () => unknown}} props */
function Row({ game, onForget }) {
  const rivals = {
    computer: t("Computer ({level})", { level: levelNames(game.level ?? "").inline }),
    friend: game.labels[game.seat ? 0 : 1],
    local: listed(game.labels),
    daily: t("Daily challenge"),
  };
  const about = [game.practice && t("Practice"), ofRules(game.rules), ago(game.updated)];
  const news = [
    offerWaits(game) && t("Offers a rematch"),
    game.unread > 0 && tn("{count} unread message", "{count} unread messages", game.unread),
  ].filter(Boolean);
  return h(
    "li",
    null,
    h(
      "a",
      { href: `#/game/${game.slot}` },
      h("strong", null, rivals[game.opponent]),
      h("span", { class: "soft" }, about.filter(Boolean).join(" · ")),
      h("span", { class: game.your_turn ? "badge due" : "badge" }, standing(game)),
      news.length > 0 && h("span", { class: "news" }, news.join(" · ")),
    ),
    h(IconButton, { icon: "trash", label: t("Forget this game"), onClick: onForget }),
  );
}

/** @param {Summary} game */
function standing({ phase, opponent, your_turn, won, ending }) {
  if (phase === "deploying") return t("Deploying");
  if (ending === "called-off") return t("Called off");
  if (opponent === "local") return phase === "over" ? t("Finished") : t("Under way");
  if (phase === "battle") return your_turn ? t("Your turn") : t("Their turn");
  if (won === null) return t("Drawn");
  return won ? t("Won") : t("Lost");
}
