/** Starting a practice game, from a position of a record. */

import { api } from "../../shell/api.js";
import { go } from "../../shell/router.js";
import { holdSeat } from "./seats.js";

/**
 * @param {{kind: import("../../wire.js").View["practice"], file: string, number?: number, player?: number, level?: string}} body
 * @param {{replace?: boolean, signal?: AbortSignal}} [options] as for `go`; and to stay away after all
 */
export async function practise(body, { replace, signal } = {}) {
  const { id, token } = await api("records/practice", { body });
  if (signal?.aborted) return;
  go(`game/${holdSeat(id, { token })}`, { replace });
  // A button stays busy until the screen has gone, so that a second press makes no second game.
  await new Promise((gone) => addEventListener("hashchange", gone, { once: true }));
}
