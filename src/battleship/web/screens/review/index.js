/** Reviews: of a game that this browser has played or watched, or of a record in a file. */

import { api, orRefusal, persist, Refusal } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { loadStyles } from "../../shell/files.js";
import { Icon } from "../../shell/icons.js";
import { h, useState } from "../../shell/preact.js";
import { go, Message, setTitle } from "../../shell/router.js";
import { tab } from "../../shell/storage.js";
import { t, tc } from "../../shell/text.js";
import { heldSeat } from "../game/seats.js";
import { encoded, useFileChooser } from "../workshop/files.js";
import { Review } from "./screen.js";

/** @typedef {import("./types.js").RecordFile} RecordFile */

/** In the address, for the record that this tab opened last. */
const OPENED = "opened";
const KEPT = "opened-record";

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ path: [id] }) {
  await loadStyles(import.meta.url, "review.css", "findings.css");
  if (id && id !== OPENED) return reviewGame(id);
  const record = id ? tab.recall(KEPT, /** @type {RecordFile | null} */ (null)) : null;
  setTitle(record ? t("Review") : t("Open a record"));
  if (!record) return h(RecordChooser, null);
  const replay = { ...(await replayOf(record.bytes)), you: null };
  return h(Review, { replay, record }, link("#/review", t("Open another")));
}

/** @param {string} file in base 64 */
const replayOf = (file) => api("review/replay", { body: { file } });

/** @param {string} id */
async function reviewGame(id) {
  const token = heldSeat(id)?.token;
  if (!token) {
    const text = t("This browser has no place in that game. Ask a player for its record.");
    return h(Message, { title: t("Not your game"), text }, link("#/review", t("Open a record")));
  }
  /** @type {import("../../wire.js").View} */
  const view = await api(`games/${id}`, { token });
  const back = link(`#/game/${id}`, t("Back to the game"));
  if (!view.layouts) {
    const text = t("A game can be reviewed once it has ended.");
    return h(Message, { title: t("Not over yet"), text }, back);
  }
  const written = await api(`games/${id}/record`, { token });
  const bytes = await encoded(new Blob([written.record]));
  const you = view.opponent === "local" ? null : view.you;
  const players = [0, 1].map((player) =>
    player === you
      ? tc("player", "You")
      : (view.seats.find((seat) => seat.player === player)?.label ?? ""),
  );
  const { level, log, verdict } = view;
  const replay = { ...(await replayOf(bytes)), you, players, level, log, verdict };
  setTitle(t("Review"));
  return h(Review, { replay, record: { id, name: "battleship-record.txt", bytes } }, back);
}

function RecordChooser() {
  const [problem, setProblem] = useState("");

  /** @param {File} file */
  async function keep(file) {
    const bytes = await encoded(file);
    await persist(() => replayOf(bytes), { onSetback: ({ message }) => setProblem(message) });
    tab.remember(KEPT, { id: `${Date.now()}`, name: file.name, bytes });
  }

  const choose = useFileChooser(async (file) => {
    setProblem("");
    const refused = await orRefusal(keep(file));
    if (!(refused instanceof Refusal)) return go(`review/${OPENED}`);
    setProblem(
      t("{file} cannot be reviewed. {reason}", { file: file.name, reason: refused.message }),
    );
  });
  const about = t(
    "Step through a finished game with both fleets shown and every action rated. The referee checks each line of the record first.",
  );
  return h(
    "div",
    { class: "page narrow card stack record-drop" },
    h(Icon, { name: "file" }),
    h("h1", null, t("Open a record")),
    h("p", null, about),
    h(Button, { kind: "primary", icon: "upload", onClick: choose }, t("Choose a file")),
    h("p", { class: "soft" }, t("Or drop one here. Every game offers its record when it ends.")),
    h("p", { class: "problem", role: "alert" }, problem),
  );
}

/** @type {(href: string, label: string) => import("../../shell/preact.js").VNode} */
const link = (href, label) => h("a", { class: "button", href }, label);
