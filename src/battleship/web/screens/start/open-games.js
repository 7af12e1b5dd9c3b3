/** The lobby: games that strangers have listed, on a server that has one. */

import { api } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { usePolling, useSettling } from "../../shell/hooks.js";
import { h, useState } from "../../shell/preact.js";
import { t } from "../../shell/text.js";
import { ago, duration } from "../../shell/time.js";
import { heldSeat } from "../game/seats.js";
import { InviteForm } from "./new-game.js";

const REFRESH_MS = 5000;
const AT_FIRST = 5;

/** @param {import("./new-game.js").Offer & {name: string}} props the rules that are chosen */
export function OpenGames({ name, ...offer }) {
  const [{ answer }] = usePolling(
    () => /** @type {Promise<import("../../wire.js").OpenGames>} */ (api("lobby")),
    () => (document.hidden ? 6 * REFRESH_MS : REFRESH_MS),
  );
  const [limit, setLimit] = useState(AT_FIRST);
  const games = answer?.games ?? [];
  const shown = games.slice(0, limit);
  const list = () =>
    openDialog(t("List a game of {name}", { name }), () =>
      h(InviteForm, { ...offer, listed: true }),
    );
  // Rows come and go unasked, so a tap just then must not land on another.
  const ref = useSettling([shown.map(({ id }) => id).join()]);
  const rows = shown.map((game) => h(Row, { key: game.id, game }));
  return h(
    "section",
    { class: "my-games", "aria-labelledby": "open-games" },
    h(
      "div",
      { class: "row" },
      h("h2", { id: "open-games" }, t("Open games")),
      games.length > limit &&
        h(Button, { kind: "quiet small", onClick: () => setLimit(Infinity) }, t("Show all")),
      h(Button, { kind: "small", onClick: list }, t("List a game")),
    ),
    h(
      "div",
      { ref },
      rows.length
        ? h("ul", { class: "plain" }, rows)
        : answer && h("p", { class: "soft" }, t("Nobody is waiting for an opponent just now.")),
    ),
  );
}

/** @param {{game: import("../../wire.js").OpenGame}} props */
function Row({ game: { id, host, rules, clock, since } }) {
  const own = heldSeat(id) && !heldSeat(id)?.watching;
  const about = [rules, clock && t("{time} a move", { time: duration(clock) }), ago(since)];
  return h(
    "li",
    null,
    h(
      "a",
      { href: own ? `#/game/${id}` : `#/join/${id}/lobby` },
      h("strong", null, h("bdi", null, host || t("A player with no name"))),
      h("span", { class: "soft" }, about.filter(Boolean).join(" · ")),
      h("span", { class: own ? "badge" : "badge due" }, own ? t("Your game") : t("Join")),
    ),
  );
}
