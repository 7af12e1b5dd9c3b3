/** Links that bring a seat to this browser: an invite, or a seat moved from another device. */

import { api, orRefusal, persist, Refusal } from "../../shell/api.js";
import { Button, Form } from "../../shell/controls.js";
import { toast } from "../../shell/notices.js";
import { h, useState } from "../../shell/preact.js";
import { go, Message, setTitle } from "../../shell/router.js";
import { recall, remember } from "../../shell/storage.js";
import { ofRules, t } from "../../shell/text.js";
import { duration } from "../../shell/time.js";
import { RulesText } from "../game/rules-text.js";
import { heldSeat, holdSeat } from "../game/seats.js";
import { NameField, storedName } from "./name.js";

/** @typedef {import("../../wire.js").Preview} Preview */

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ route, path, signal }) {
  const [id, secret, second, table] = path.filter(Boolean);
  if (![id, secret].every((part) => /^[\w-]+$/.test(part ?? ""))) {
    const message = t("This link is not whole. Ask for it again.");
    throw new Refusal({ code: "bad-link", message });
  }
  if (route === "join") return invitation(id, secret, signal);
  const { seat } = await api(`games/${id}?hidden`, { token: secret });
  enter(holdSeat(id, { token: secret, second, table: Boolean(table), watching: seat === null }));
}

/** @param {string} slot */
export const enter = (slot) => go(`game/${slot}`, { replace: true });

/**
 * The slot of a seat in this game that this browser holds, and has not lost to a new invite.
 * @param {string} id
 */
export async function ownSlot(id) {
  const slots = [`${id}.2`, id].filter((slot) => heldSeat(slot) && !heldSeat(slot)?.watching);
  if (!slots.length) return undefined;
  const asked = slots.map((slot) => ({ id, token: heldSeat(slot)?.token }));
  const { games } = await api("summaries", { body: { games: asked } });
  return slots.find((_, i) => !games[i].gone);
}

/**
 * The same secret gets the same seat again, should the answer to a Join have been lost.
 * @type {(id: string, invite: string) => Promise<void>}
 */
async function join(id, invite) {
  const retry = recall(`${id}.retry`, "") || crypto.getRandomValues(new Uint32Array(8)).join("");
  remember(`${id}.retry`, retry);
  const { token } = await api(`games/${id}/join`, { body: { invite, name: storedName(), retry } });
  enter(holdSeat(id, { token }));
}

/**
 * Looking changes nothing: only Join takes the seat.
 * @type {(id: string, invite: string, signal: AbortSignal) => Promise<import("../../shell/preact.js").Children | void>}
 */
async function invitation(id, invite, signal) {
  const look = () => api(`games/${id}/preview`, { body: { invite } });
  const [preview, slot] = await Promise.all([look(), ownSlot(id)]);
  if (preview.used && slot) return enter(slot);
  if (preview.used && recall(`${id}.retry`, "")) {
    const refusal = await orRefusal(join(id, invite));
    if (!refusal) return;
    if (refusal.passing) throw refusal;
  }

  /** What the invite is like now, if the seat was not to be had. */
  async function accept() {
    const onSetback = (/** @type {Refusal} */ { message }) => toast(message);
    const refusal = await orRefusal(persist(() => join(id, invite), { signal, onSetback }));
    if (!refusal) return preview;
    const now = await look().catch(() => preview);
    if (!now.advice) toast(refusal.message);
    return now;
  }

  setTitle(t("An invitation"));
  return h(Invitation, { preview, slot, accept });
}

/** @param {{preview: Preview, slot?: string, accept: () => Promise<Preview>}} props */
function Invitation({ preview, slot, accept }) {
  const [{ host, used, advice, clock, guide, side }, setPreview] = useState(preview);
  if (advice) {
    const title = used ? t("This invite has been used") : t("This invite no longer works");
    return h(Message, { title, text: advice });
  }
  const back = h("a", { href: `#/game/${slot}` }, t("Go to your own seat"));
  const title = host ? t("{host} invites you to a game", { host }) : t("You are invited to a game");
  return h(
    "div",
    { class: "page narrow card stack" },
    h("h1", null, title),
    slot &&
      h("p", { class: "notice" }, t("This is your own invite: send it to a friend."), " ", back),
    h(
      Form,
      { class: "entry", onSubmit: async () => setPreview(await accept()) },
      h(NameField, { label: t("Your name (optional)") }),
      h(Button, { type: "submit", kind: "primary" }, t("Join")),
    ),
    h("h2", null, t("The rules: {name}", { name: ofRules(guide.name) })),
    clock && h("p", null, t("There is a clock: {time} for each move.", { time: duration(clock) })),
    h(RulesText, { guide, side }),
  );
}
