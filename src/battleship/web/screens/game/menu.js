/** The game's menu: what is needed now and then, but not every turn. */

import { button, field, h } from "../../shell/dom.js";
import { attempt, openDialog } from "../../shell/notices.js";
import { handOut } from "../../shell/share.js";
import { openKeys } from "../battle/keys.js";
import { nameInput } from "../start/new-game.js";
import { openProof } from "./proof.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function openMenu(session) {
  const { seat, phase, opponent, guide } = session.view;
  const seated = seat !== null;
  /** @type {[label: string, open: (session: Session) => unknown, offered: boolean][]} */
  const items = [
    ["Keyboard shortcuts", () => openKeys(guide), seated],
    ["Change my name", rename, seated && opponent === "friend"],
    ["Let someone watch", shareWatchLink, seated],
    ["Continue on another device", shareSeat, seated],
    ["Proof that no ship moves", openProof, phase !== "deploying"],
    ["Resign", () => session.resign(), seated && phase === "battle"],
  ];
  const buttons = items
    .filter(([, , offered]) => offered)
    .map(([label, open]) =>
      button(label, () => {
        menu.close();
        attempt(async () => open(session));
      }),
    );
  const home = h("a", { class: "button", href: "#/" }, "Back to the start");
  const kept =
    seated && h("p", { class: "soft" }, "Every move is saved. You can leave and return.");
  const menu = openDialog("This game", h("div", { class: "menu" }, buttons, home), kept);
}

/** @param {Session} session */
function rename(session) {
  const name = nameInput("name");
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await attempt(() => session.request("name", { name: name.value }, "PUT"))) dialog.close();
  };
  const save = h("button", { class: "button primary" }, "Save");
  const form = h("form", { class: "entry", onsubmit }, field("Your name", name), save);
  const dialog = openDialog("Change my name", form);
  name.focus();
}

/** @param {Session} session */
async function shareWatchLink(session) {
  const { watch } = await session.request("links");
  const about = "Whoever has this link sees only what both players know, and cannot play or chat.";
  const link = await handOut("Watch link", `watch/${session.id}/${watch}`);
  openDialog("Let someone watch", h("p", {}, about), link);
}

/** @param {Session} session */
export async function shareSeat({ id, held }) {
  const about =
    "Open this on your other device. Keep it secret: it shows your fleet, and plays as you.";
  const path = ["seat", id, held.token, held.second, held.table && "table"].filter(Boolean);
  const link = await handOut("Seat link", path.join("/"));
  openDialog("Continue on another device", h("p", {}, about), link);
}
