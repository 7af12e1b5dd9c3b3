/** Links that bring a seat to this browser: an invite, or a seat moved from another device. */

import { api, Refusal } from "../../shell/api.js";
import { field, fill, h } from "../../shell/dom.js";
import { attempt } from "../../shell/notices.js";
import { go, message, setTitle } from "../../shell/router.js";
import { recall, remember } from "../../shell/storage.js";
import { duration } from "../../shell/words.js";
import { rulesText } from "../game/rules-text.js";
import { heldSeat, holdSeat } from "../game/seats.js";
import { nameInput } from "../start/new-game.js";

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ root, route, path }) {
  const [id, secret, second, table] = path.filter(Boolean);
  if (![id, secret].every((part) => /^[\w-]+$/.test(part ?? ""))) {
    throw new Refusal({ code: "bad-link", message: "This link is not whole. Ask for it again." });
  }
  if (route === "join") return showInvite(root, id, secret);
  const { seat } = await api(`games/${id}`, { token: secret });
  enter(holdSeat(id, { token: secret, second, table: Boolean(table), watching: seat === null }));
}

/** @param {string} slot */
const enter = (slot) => go(`game/${slot}`, { replace: true });

/**
 * Looking changes nothing: only Join takes the seat.
 * @param {HTMLElement} root
 * @param {string} id
 * @param {string} invite
 */
async function showInvite(root, id, invite) {
  const { host, used, clock, guide } = await api(`games/${id}/preview`, { body: { invite } });
  const held = [`${id}.2`, id].find((slot) => heldSeat(slot) && !heldSeat(slot)?.watching);
  if (used && held) return enter(held);
  // The same secret gets the same seat again, should the answer to a Join have been lost.
  const retried = recall(`${id}.retry`, "");
  if (used && !retried) {
    const help = "Somebody has taken this seat. Ask for a new invite, or for a watch link.";
    fill(root, message("This invite has been used", help));
    return;
  }

  const retry = retried || crypto.getRandomValues(new Uint32Array(8)).join("");
  const name = nameInput("name");
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    remember(`${id}.retry`, retry);
    const body = { invite, name: name.value.trim(), retry };
    const seat = await attempt(() => api(`games/${id}/join`, { body }));
    if (seat) enter(holdSeat(id, { token: seat.token }));
  };
  const join = h("button", { class: "button primary" }, "Join");
  const back = h("a", { href: `#/game/${held}` }, "Go to your own seat");
  setTitle("An invitation");
  fill(
    root,
    h(
      "div",
      { class: "page narrow card stack" },
      h("h1", {}, host ? `${host} invites you to a game` : "You are invited to a game"),
      held && h("p", { class: "notice" }, "This is your own invite: send it to a friend. ", back),
      h("form", { class: "entry", onsubmit }, field("Your name (optional)", name), join),
      h("h2", {}, `The rules: ${guide.name}`),
      clock && h("p", {}, `There is a clock: ${duration(clock)} for each move.`),
      rulesText(guide),
    ),
  );
}
