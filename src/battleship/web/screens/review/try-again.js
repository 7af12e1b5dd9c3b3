/** Playing on against the computer from the position in view. */

import { api } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { attempt } from "../../shell/notices.js";
import { h } from "../../shell/preact.js";
import { t } from "../../shell/text.js";
import { enterNewGame } from "../game/seats.js";
import { chosenLevel, levelNames } from "../start/levels.js";

/**
 * The side to play, and how many actions stand. That side's action in view is taken back, and
 * so is its last one once the game is over.
 * @param {import("./types.js").Cursor} cursor
 */
function position({ replay: { guide, reports, you }, at, end }) {
  const movers = reports.map(({ player }) => player);
  const player = guide.return_fire ? (you ?? movers[at - 1] ?? 0) : 0;
  if (at === end) return { player, number: Math.max(0, movers.lastIndexOf(player)) };
  return { player, number: movers[at - 1] === player ? at - 1 : at };
}

/** @param {import("./types.js").Cursor & {file: string}} props */
export function TryAgain({ file, ...cursor }) {
  const { guide, players, you, level: played } = cursor.replay;
  const { player, number } = position(cursor);
  const level = played ?? chosenLevel();
  const values = { name: players[player], number: number + 1, level: levelNames(level).inline };
  const against =
    player === you
      ? t("Practice from action {number}, against the computer ({level}).", values)
      : t("Practice as {name} from action {number}, against the computer ({level}).", values);
  const terms = guide.return_fire ? against : t("Practice from action {number}.", values);

  async function onClick() {
    const body = { kind: "try-again", file, number, player, level };
    const game = await attempt(() => api("records/practice", { body }));
    if (game) await enterNewGame(game.id, { token: game.token });
  }

  return h(
    "div",
    { class: "try-again" },
    h(Button, { icon: "undo", "aria-describedby": "try-again", onClick }, t("Try again from here")),
    h("p", { id: "try-again", class: "soft" }, terms),
  );
}
