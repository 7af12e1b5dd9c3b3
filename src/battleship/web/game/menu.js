/** The game's menu: what is needed now and then, but not every turn. */

import { openKeys } from "../battle/keys.js";
import { button, field, h } from "../shell/dom.js";
import { attempt, confirmed, openDialog } from "../shell/notices.js";
import { linkField, pageLink, qrCode, reach } from "../shell/share.js";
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
    ["Resign", resign, seated && phase === "battle"],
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
export async function resign(session) {
  if (await confirmed("Resign?", "The game ends at once, and you lose it.", "Resign")) {
    await session.send("resign");
  }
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
  await share("Let someone watch", about, "Watch link", `watch/${session.id}/${watch}`);
}

/** @param {Session} session */
async function shareSeat({ id, held }) {
  const about =
    "Open this on your other device. Keep it secret: it shows your fleet, and plays as you.";
  const path = ["seat", id, held.token, held.second, held.table && "table"].filter(Boolean);
  await share("Continue on another device", about, "Seat link", path.join("/"));
}

/** @type {(title: string, about: string, label: string, path: string) => Promise<void>} */
async function share(title, about, label, path) {
  const link = async () => {
    const url = await pageLink(path);
    return [linkField(label, url), await qrCode(url)];
  };
  openDialog(title, h("p", {}, about), await reach(link));
}
