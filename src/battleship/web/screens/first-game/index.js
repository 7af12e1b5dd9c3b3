/** The way into the first game, which is then played on the game's own screen. */

import { remember } from "../../shell/storage.js";
import { practise } from "../game/practice.js";
import { RECORD } from "./fleets.js";

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ signal }) {
  remember("first-game-offered", true);
  await practise({ kind: "first-game", file: btoa(RECORD) }, { replace: true, signal });
}
