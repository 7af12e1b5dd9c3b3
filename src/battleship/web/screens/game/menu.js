/** The game's menu: what is needed now and then, but not every turn. */

import { Button, Form } from "../../shell/controls.js";
import { confirmed, openDialog } from "../../shell/dialog.js";
import { useAnswer } from "../../shell/hooks.js";
import { attempt } from "../../shell/notices.js";
import { h } from "../../shell/preact.js";
import { ShareLink } from "../../shell/share.js";
import { t } from "../../shell/text.js";
import { roughDuration } from "../../shell/time.js";
import { openKeys } from "../battle/orders/keys.js";
import { NameField, storedName } from "../friend/name.js";
import { openProof } from "./proof.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function openMenu(session) {
  const { seat, phase, opponent, guide, call_off, can_invite } = session.view;
  const seated = seat !== null;
  const wait = call_off ? session.connection.secondsLeft(call_off.wait) : null;
  /** @type {[label: string, open: (session: Session) => unknown, offered: boolean][]} */
  const items = [
    [t("Keyboard shortcuts"), () => openKeys(guide.abilities), seated],
    [t("Change my name"), rename, seated && opponent === "friend"],
    [t("Invite again"), inviteAgain, can_invite],
    [t("Let someone watch"), shareWatchLink, seated],
    [t("Continue on another device"), shareSeat, seated],
    [
      t("Proof that no ship moves"),
      () => session.hasBattle() && openProof(session),
      session.hasBattle(),
    ],
    [t("Call it off"), callOff, wait === 0],
    [t("Resign"), () => session.resign(), seated && phase === "battle"],
  ];
  openDialog(t("This game"), (close) => {
    const buttons = items.map(([label, open, offered]) => {
      const onClick = () => {
        close();
        open(session);
      };
      return offered && h(Button, { onClick }, label);
    });
    const home = h("a", { class: "button", href: "#/" }, t("Back to the start"));
    const later =
      wait &&
      t("If {name} does not move for another {time}, you can call the game off here.", {
        name: session.rival.label,
        time: roughDuration(wait),
      });
    return [
      h("div", { class: "menu" }, buttons, home),
      seated && h("p", { class: "soft" }, t("Every move is saved. You can leave and return.")),
      later ? h("p", { class: "soft" }, later) : null,
    ];
  });
}

/** @param {Session} session */
export async function callOff(session) {
  const outcome = t("The game ends at once, with no winner and no score.");
  if (await confirmed(t("Call the game off?"), outcome, t("Call it off"))) {
    await attempt(() => session.request("", undefined, "DELETE"));
  }
}

/** @param {Session} session */
export async function inviteAgain(session) {
  const outcome = t(
    "{name} loses the seat, and the chat and the score are cleared. You get a new link to send.",
    { name: session.rival.label },
  );
  if (await confirmed(t("Invite again?"), outcome, t("Make a new invite"))) {
    await attempt(() => session.request("invite", {}));
  }
}

/** @param {Session} session */
function rename(session) {
  openDialog(t("Change my name"), (close) => {
    const put = () => session.request("name", { name: storedName() }, "PUT");
    return h(
      Form,
      { class: "entry", onSubmit: async () => (await attempt(put)) && close() },
      h(NameField, { label: t("Your name"), autofocus: true }),
      h(Button, { type: "submit", kind: "primary" }, t("Save")),
    );
  });
}

/** @param {Session} session */
function shareWatchLink(session) {
  openDialog(t("Let someone watch"), () => [
    h(
      "p",
      null,
      t("Whoever has this link sees only what both players know, and cannot play or chat."),
    ),
    h(GameLink, { session, kind: "watch" }),
  ]);
}

/**
 * The invite or the watch link, which the server gives only to a seat.
 * @param {{session: Session, kind: "invite" | "watch"}} props
 */
export function GameLink({ session, kind }) {
  const { answer, refusal } = useAnswer(() => session.request("links"), []);
  const [route, label] = kind === "invite" ? ["join", t("Invite link")] : [kind, t("Watch link")];
  if (answer?.[kind])
    return h(ShareLink, { label, path: `${route}/${session.id}/${answer[kind]}` });
  return refusal ? h("p", { class: "problem" }, refusal.message) : null;
}

/** @param {Session} session */
export function shareSeat({ id, held }) {
  const path = ["seat", id, held.token, held.second, held.table && "table"].filter(Boolean);
  openDialog(t("Continue on another device"), () => [
    h(
      "p",
      null,
      t("Open this on your other device. Keep it secret: it shows your fleet, and plays as you."),
    ),
    h(ShareLink, { label: t("Seat link"), path: path.join("/") }),
  ]);
}
