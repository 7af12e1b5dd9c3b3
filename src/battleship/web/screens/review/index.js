/** Reviews: of a game that this browser has played or watched, or of a record in a file. */

import { api, orRefusal, Refusal } from "../../shell/api.js";
import { button, fill, h, useStyles } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { message, setTitle } from "../../shell/router.js";
import { heldSeat } from "../game/seats.js";
import { acceptFiles, encoded } from "../workshop/files.js";
import { showReview } from "./screen.js";

/** @typedef {import("../../shell/router.js").Visit} Visit */

/** @param {Visit} visit */
export async function show(visit) {
  const sheets = ["review.css", "findings.css"];
  await Promise.all(sheets.map((name) => useStyles(new URL(name, import.meta.url))));
  if (visit.path[0]) await reviewGame(visit, visit.path[0]);
  else askForRecord(visit);
}

/** @type {(visit: Visit, id: string) => Promise<void>} */
async function reviewGame(visit, id) {
  const token = heldSeat(id)?.token;
  if (!token) {
    const text = "This browser has no place in that game. Ask a player for its record.";
    fill(visit.root, message("Not your game", text, link("#/review", "Open a record")));
    return;
  }
  /** @type {import("../game/types.js").View} */
  const view = await api(`games/${id}`, { token });
  const back = link(`#/game/${id}`, "Back to the game");
  if (!view.layouts) {
    fill(visit.root, message("Not over yet", "A game can be reviewed once it has ended.", back));
    return;
  }
  const { record } = await api(`games/${id}/record`, { token });
  const you = view.opponent === "local" ? null : view.you;
  const players = [0, 1].map((player) =>
    player === you ? "You" : (view.seats.find((seat) => seat.player === player)?.label ?? ""),
  );
  const replay = { ...view, players, layouts: view.layouts, verdict: view.verdict ?? "" };
  showReview(visit, replay, new Blob([record], { type: "text/plain" }), back);
}

/** @param {Visit} visit */
function askForRecord(visit) {
  const problem = h("p", { class: "problem", role: "alert" });
  const zone = h("div", { class: "page narrow card stack record-drop" });

  /** @param {File} record */
  async function open(record) {
    problem.textContent = "";
    const send = (/** @type {string} */ file) => api("review/replay", { body: { file } });
    const replay = await orRefusal(encoded(record).then(send));
    if (replay instanceof Refusal) {
      problem.textContent = `${record.name} cannot be reviewed. ${replay.message}`;
      return;
    }
    const another = button("Open another", () => location.reload());
    showReview(visit, replay, record, another);
    visit.root.querySelector("h1")?.focus();
  }

  const about =
    "Step through a finished game with both fleets shown and every action rated. " +
    "The referee checks each line of the record first.";
  setTitle("Open a record");
  fill(
    zone,
    icon("file"),
    h("h1", {}, "Open a record"),
    h("p", {}, about),
    button([icon("upload"), "Choose a file"], acceptFiles(zone, open), { class: "button primary" }),
    h("p", { class: "soft" }, "Or drop one here. Every game offers its record when it ends."),
    problem,
  );
  fill(visit.root, zone);
}

/** @type {(href: string, label: string) => HTMLElement} */
const link = (href, label) => h("a", { class: "button", href }, label);
