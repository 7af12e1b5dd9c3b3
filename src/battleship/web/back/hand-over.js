/**
 * Runs at a tunnel's address after that has closed, and sends a seat on to the new one.
 * `server/way_back.py` says why the proof makes that safe. All that this imports is in `worker.js`.
 */

import { sha256 } from "../screens/game/sha256.js";
import { recall } from "../shell/storage.js";

const { id, proof, errand, to } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
/** @type {import("../screens/game/seats.js").Held[]} */
const seats = Object.values(recall("seats", {}));
const proven = seats.find(
  ({ token, watching }) => !watching && sha256(`${to} ${sha256(token)}`).slice(0, 32) === proof,
);

if (proven && /^\w+$/.test(`${id}${errand}`)) {
  location.replace(`${to}#/back/${id}/${proof}/${errand}/${proven.token}/${recall("key", "")}`);
} else {
  // An address that is not proven is never gone to.
  history.back();
}
