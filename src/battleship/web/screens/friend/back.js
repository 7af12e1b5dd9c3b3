/** A tunnel's new address, for a player whose seat this browser keeps under the old one. */

import { api, orRefusal, Refusal } from "../../shell/api.js";
import { Button, Field, Form, TextInput } from "../../shell/controls.js";
import { toast } from "../../shell/notices.js";
import { h, useState } from "../../shell/preact.js";
import { go, setTitle } from "../../shell/router.js";
import { tab } from "../../shell/storage.js";
import { t } from "../../shell/text.js";
import { holdSeat } from "../game/seats.js";
import { join } from "../record/profile.js";
import { enter, ownSlot } from "./links.js";

const ERRAND = "way-back";

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ path: [id = "", given = "", errand, token, key] }) {
  const sentFor = errand && errand === tab.recall(ERRAND, "");
  if (token) {
    const slot = holdSeat(id, { token });
    // Only a key that this tab sent for is taken: a stranger's would get this player's every seat.
    if (key && sentFor) await orRefusal(join(key));
    return enter(slot);
  }
  const [proof] = given.split(/\W/);
  if (!/^\w+$/.test(id) || !proof) {
    throw new Refusal({
      code: "bad-link",
      message: t("This link is not whole. Ask for it again."),
    });
  }
  const slot = await ownSlot(id);
  if (slot) return enter(slot);
  /** @type {import("../../wire.js").LastAddress} */
  const { address } = await api(`games/${id}/way-back`, { body: { proof } });
  setTitle(t("Back to your game"));
  return h(WayBack, { id, proof, address: sentFor ? null : address });
}

/** @param {{id: string, proof: string, address: string | null}} props no address: it is not here */
function WayBack({ id, proof, address }) {
  const [link, setLink] = useState("");

  function fetchSeat() {
    const errand = crypto.getRandomValues(new Uint32Array(4)).join("");
    tab.remember(ERRAND, errand);
    const asked = new URLSearchParams({ id, proof, errand, to: `${location.origin}/` });
    // To come back to this page, from the browser's cache or not, is to have found nothing.
    history.replaceState(null, "", `#/back/${id}/${proof}/${errand}`);
    addEventListener("pageshow", () => location.reload());
    location.assign(`${address}back/#${asked}`);
  }

  function openLink() {
    const seat = /#\/(seat\/\w+\/[\w-]+|me\/[\w-]+)/.exec(link);
    if (seat) go(seat[1]);
    else toast(t("That is not a seat link. It has “#/seat/” in it."));
  }

  const about = address
    ? t(
        "The game has a new address. If this is the browser that you were playing in, it still has your seat.",
      )
    : t(
        "This browser does not have your seat. Open the same link in the one that you were playing in.",
      );
  const fallback = t(
    "If you get an error page, or the seat is not found, come back here and paste your seat link. The game’s old tab shows it, if that is still open.",
  );
  return h(
    "div",
    { class: "page narrow card stack" },
    h("h1", null, t("Back to your game")),
    h("p", null, about),
    address && h(Button, { kind: "primary", onClick: fetchSeat }, t("Fetch my seat")),
    h("p", { class: "soft" }, fallback),
    h(
      Form,
      { class: "entry", onSubmit: openLink },
      h(
        Field,
        { label: t("Seat link") },
        h(TextInput, { value: link, onInput: setLink, autocomplete: "off" }),
      ),
      h(Button, { type: "submit" }, t("Open it")),
    ),
  );
}
