/** The secret link, opened on another device. Looking changes nothing: only the button joins. */

import { api } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { attempt } from "../../shell/notices.js";
import { h } from "../../shell/preact.js";
import { go, setTitle } from "../../shell/router.js";
import { t, tn } from "../../shell/text.js";
import { playerKey } from "../game/seats.js";
import { join } from "./profile.js";

const toRecord = () => go("record", { replace: true });

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ path: [given = ""] }) {
  // Whatever a chat app leaves at the end of a link is no part of it.
  const [key] = given.split(/[^\w-]/);
  if (key === playerKey()) return toRecord();
  /** @type {import("../../wire.js").PlayerRecord} */
  const { results } = await api("profile", { token: key || "none" });
  const onClick = () => attempt(() => join(key).then(toRecord));
  const title = t("Bring your record here");
  setTitle(title);
  return h(
    "div",
    { class: "page narrow card stack" },
    h("h1", null, title),
    h(
      "p",
      null,
      tn(
        "This link carries a record of {count} finished game, with any games under way, favourite fleets and saved rules.",
        "This link carries a record of {count} finished games, with any games under way, favourite fleets and saved rules.",
        results.length,
      ),
    ),
    h("p", null, t("What is in this browser stays, and becomes part of the same record.")),
    h(
      "p",
      { class: "notice" },
      t(
        "Go on only if the link is your own. Whoever has it will see your fleets, and can play as you.",
      ),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, { kind: "primary", onClick }, t("Bring it here")),
      h("a", { class: "button", href: "#/" }, t("Cancel")),
    ),
  );
}
