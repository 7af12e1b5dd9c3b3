/** Before the battle, when there is nothing to do but wait: the invite, and who is still deploying. */

import { Button, Check } from "../../shell/controls.js";
import { useAnswer, useFocus, useSettling } from "../../shell/hooks.js";
import { attempt } from "../../shell/notices.js";
import { h, useState } from "../../shell/preact.js";
import { t } from "../../shell/text.js";
import { callOff, GameLink, inviteAgain, shareSeat } from "../game/menu.js";
import { Chat } from "./chat.js";

/** @typedef {import("../game/session.js").Session} Session */

/** @param {{session: Session, arriving: boolean, onDeploy: () => void}} props */
export function Lobby({ session, arriving, onDeploy }) {
  const { view, rival } = session;
  const [heading, about] = words(session);
  const focus = useFocus();
  return h(
    "div",
    { class: "page narrow card stack lobby" },
    h("h2", { ref: arriving ? focus : undefined, tabIndex: -1 }, heading),
    h("p", { role: "status" }, about),
    view.seat !== null && [
      !rival.joined && h(ListingChoice, { session }),
      !rival.joined && h(GameLink, { session, kind: "invite" }),
      h(Choices, { session, ready: view.seats[view.seat].ready, onDeploy }),
      view.opponent === "friend" && rival.joined && h(Chat, { session }),
    ],
  );
}

/** @param {Session} session */
function words({ view, rival }) {
  if (view.seat === null) return [t("The fleets are deploying"), t("The battle will appear here.")];
  if (rival.joined) {
    return [t("Your fleet is at sea"), t("{name} is still deploying.", { name: rival.label })];
  }
  return [t("Invite a friend"), t("Send the link, or let them scan the code. It works once.")];
}

/**
 * Nothing, unless the server has a lobby.
 * @param {{session: Session}} props
 */
function ListingChoice({ session }) {
  const { answer } = useAnswer(() => session.request("links"), []);
  const [chosen, setChosen] = useState(/** @type {boolean | null} */ (null));
  const checked = chosen ?? answer?.listed ?? null;
  if (checked === null) return null;

  /** @param {boolean} listed */
  async function onChange(listed) {
    setChosen(listed);
    if (!(await attempt(() => session.request("listing", { listed }, "PUT")))) setChosen(!listed);
  }

  const about = t("It is on the start screen for as long as you keep this game open.");
  return h(
    "div",
    null,
    h(Check, { label: t("List this game for anyone to join"), checked, onChange }),
    checked && h("p", { class: "soft" }, about),
  );
}

/** @param {{session: Session, ready: boolean, onDeploy: () => void}} props */
function Choices({ session, ready, onDeploy }) {
  const { can_invite, call_off, opponent } = session.view;

  async function takeBack() {
    await attempt(() => session.request("fleet", undefined, "DELETE"));
    onDeploy();
  }

  const friend = opponent === "friend";
  // They move up, into the invite's place, when the friend joins.
  return h(
    "div",
    { class: "row", ref: useSettling([session.rival.joined]) },
    ready
      ? h(Button, { onClick: takeBack }, t("Change my fleet"))
      : h(Button, { onClick: onDeploy }, t("Deploy my fleet meanwhile")),
    h(
      Button,
      { kind: "to-phone", onClick: () => shareSeat(session) },
      t("Play my side on a phone"),
    ),
    can_invite && h(Button, { onClick: () => inviteAgain(session) }, t("Invite again")),
    friend && call_off && h(Button, { onClick: () => callOff(session) }, t("Call it off")),
  );
}
