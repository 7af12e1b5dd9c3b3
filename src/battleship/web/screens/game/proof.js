/** Proof that no ship moved: the hashes shown at the start, checked against the fleets at the end. */

import { api, orRefusal, Refusal } from "../../shell/api.js";
import { openDialog } from "../../shell/dialog.js";
import { loadLater } from "../../shell/files.js";
import { h } from "../../shell/preact.js";
import { t, tn } from "../../shell/text.js";
import { Terms } from "./rules-text.js";
import { firstHashes } from "./seats.js";

/**
 * Check a finished game. Hashes, shots and scans are checked here, without trusting the server;
 * the whole record, Intel and sinkings included, is then replayed by the referee. If the server cannot
 * be reached, that is no verdict, and the refusal is thrown.
 * @param {import("./session.js").BattleSession} session
 * @returns {Promise<{sound: boolean, text: string}>}
 */
export async function audit(session) {
  const load = () => Promise.all([import("./audit.js"), import("./sha256.js")]);
  const [{ firstLie }, { sha256 }] = await loadLater(load);
  const { view } = session;
  const layouts = view.layouts ?? [];
  const fault = (/** @type {string} */ text) => ({ sound: false, text });
  const hashes = ["", ""];
  for (const [i, { label, player, salt, hash }] of view.seats.entries()) {
    hashes[player ?? i] = sha256(`${salt}:${layouts[player ?? i].fleet}`);
    if (hashes[player ?? i] !== (firstHashes(view.id)[i] ?? hash)) {
      return fault(
        t("{name}’s fleet does not match the hash shown at the start.", { name: label }),
      );
    }
  }
  const lie = firstLie(view, layouts);
  if (lie >= 0)
    return fault(t("The report of action {number} does not match the fleet.", { number: lie + 1 }));

  const replay = await orRefusal(
    session.request("record").then(({ record }) => api("records/check", { body: { record } })),
  );
  if (replay instanceof Refusal) {
    if (replay.passing) throw replay;
    return fault(t("The record was not verified. {reason}", { reason: replay.message }));
  }
  if (`${replay.hashes}` !== `${hashes}` || replay.actions !== view.number) {
    return fault(t("The record is not of the game that was played here."));
  }
  const text = tn(
    "No ship moved: both fleets match their hashes, and {count} report checked.",
    "No ship moved: both fleets match their hashes, and {count} reports checked.",
    view.number,
  );
  return { sound: true, text };
}

/** @param {import("./session.js").BattleSession} session */
export function openProof({ view }) {
  const facts = view.seats.map(({ label, hash, salt, player }, i) => {
    const fleet = view.layouts?.[player ?? i].fleet;
    const known = [
      [t("Hash"), firstHashes(view.id)[i] ?? hash],
      [t("Salt"), salt],
      [t("Fleet"), fleet],
    ];
    const shown = known.filter(([, value]) => value);
    const terms = h(Terms, { pairs: shown.map(([term, value]) => [term, h("code", null, value)]) });
    return [h("h3", null, label), terms];
  });
  const about = t(
    "Each fleet was sealed before the first move, with a SHA-256 hash of a secret salt and its squares. When the game ends the salts are shown, and this page checks both hashes and every report. It does not prove that nobody peeked: the host can read the database.",
  );
  openDialog(t("Proof that no ship moves"), () => [h("p", null, about), facts]);
}
