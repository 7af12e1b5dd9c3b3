/** The way into the first game, which is then played on the game's own screen. */

import { api } from "../../shell/api.js";
import { remember } from "../../shell/storage.js";
import { enterNewGame } from "../game/seats.js";
import { RECORD } from "./fleets.js";

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ signal }) {
  remember("first-game-offered", true);
  const body = { kind: "first-game", file: btoa(RECORD) };
  const { id, token } = await api("records/practice", { body });
  if (!signal.aborted) await enterNewGame(id, { token }, { replace: true });
}
