/** The three ways to start a game, for any screen that has a rule set in hand. */

import { api } from "../../shell/api.js";
import { Button, Field, Form, Segmented } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { useStored } from "../../shell/hooks.js";
import { attempt } from "../../shell/notices.js";
import { h, useState } from "../../shell/preact.js";
import { t } from "../../shell/text.js";
import { duration } from "../../shell/time.js";
import { NameField, storedName } from "../friend/name.js";
import { enterNewGame } from "../game/seats.js";
import { chosenLevel } from "./levels.js";
import { HeadStart, LEVEL_ODDS, SideChoice, termsOf } from "./odds.js";

/** @typedef {{rules: import("./odds.js").Rules, even: boolean, odds: import("./odds.js").Odds}} Offer */

const CLOCKS = [15, 30, 60, 120, 300, 86_400];

/** @param {Omit<Offer, "odds"> & Partial<Offer>} props */
export function PlayButtons({ rules, even, odds: given = LEVEL_ODDS }) {
  const [{ side }, onChange] = useState(given);
  const odds = { ...given, side };
  const computer = () =>
    createGame({ ...termsOf(rules, even, odds), opponent: "computer", level: chosenLevel() });
  const friend = () => openDialog(t("Play a friend"), () => h(InviteForm, { rules, even, odds }));
  const local = () => openDialog(t("Pass and play"), () => h(SharingForm, { rules, even, odds }));
  return h(
    "div",
    { class: "play-buttons" },
    !even && h(SideChoice, { odds, onChange }),
    h(Button, { kind: "primary", onClick: computer }, t("Play the computer")),
    h(Button, { onClick: friend }, t("Play a friend")),
    h(Button, { onClick: local }, t("Pass and play")),
  );
}

/**
 * A form's own say in the odds, and the terms that come of it.
 * @type {(offer: Offer, sharing: boolean) => [terms: object, fields: import("../../shell/preact.js").VNode]}
 */
function useOdds({ rules, even, odds: given }, sharing) {
  const [odds, onChange] = useState(given);
  const props = { odds, onChange, sharing };
  return [
    termsOf(rules, even, odds),
    even ? h(HeadStart, { rules, ...props }) : h(SideChoice, props),
  ];
}

/** @param {Offer & {listed?: boolean}} offer `listed` puts it in the lobby */
export function InviteForm(offer) {
  const [terms, odds] = useOdds(offer, false);
  const [clock, setClock] = useState("");
  const times = CLOCKS.map((value) =>
    h("option", { value }, t("{time} a move", { time: duration(value) })),
  );
  const onSubmit = () =>
    createGame({
      ...terms,
      opponent: "friend",
      name: storedName(),
      clock: Number(clock) || undefined,
      listed: offer.listed,
    });
  return h(
    Form,
    { class: "stack", onSubmit },
    h(
      "p",
      null,
      offer.listed
        ? t("Anyone who comes to this site can see your name, and take the other seat.")
        : t("You get a link and a QR code to hand over. Nobody needs an account."),
    ),
    h(NameField, { label: t("Your name (optional)") }),
    h(
      Field,
      { label: t("Clock") },
      h(
        "select",
        { value: clock, onChange: (event) => setClock(event.currentTarget.value) },
        h("option", { value: "" }, t("No clock")),
        times,
      ),
    ),
    odds,
    h(
      Button,
      { type: "submit", kind: "primary" },
      offer.listed ? t("List it") : t("Create the invite"),
    ),
  );
}

/** @param {Offer} offer */
function SharingForm(offer) {
  const [terms, odds] = useOdds(offer, true);
  const [way, setWay] = useStored("sharing", "hand-over");
  /** @type {[string, string][]} */
  const ways = [
    ["hand-over", t("Hand it over each turn")],
    ["table", t("Leave it on the table")],
  ];
  const onSubmit = () => {
    const names = { name: storedName(), second_name: storedName("second-name") };
    return createGame({ ...terms, opponent: "local", ...names }, way === "table");
  };
  return h(
    Form,
    { class: "stack", onSubmit },
    h(NameField, { label: t("First player (optional)") }),
    h(NameField, { label: t("Second player (optional)"), stored: "second-name" }),
    h(Segmented, { legend: t("This device"), options: ways, value: way, onChange: setWay }),
    h("p", { class: "soft" }, t("On the table, both fleets stay hidden all through the battle.")),
    odds,
    h(Button, { type: "submit", kind: "primary" }, t("Start")),
  );
}

/**
 * @param {Record<string, unknown>} body
 * @param {boolean} [table]
 */
export async function createGame(body, table) {
  const game = await attempt(() => api("games", { body }));
  if (game) await enterNewGame(game.id, { token: game.token, second: game.second_token, table });
}
