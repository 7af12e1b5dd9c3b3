/** The first game's lesson. Its code is fetched only in that game. */

import { loadLater } from "../../../shell/files.js";
import { useAnswer } from "../../../shell/hooks.js";

async function load() {
  const { lesson, styled } = await loadLater(() => import("../../first-game/lesson.js"));
  await styled;
  return lesson;
}

/**
 * @param {import("../../../wire.js").BattleView} view
 * @param {string} chosen the action in the player's hand
 */
export function useLesson(view, chosen) {
  const { answer: lesson } = useAnswer(
    view.practice === "first-game" && view.you !== null && load,
    [],
  );
  return lesson?.(view, chosen);
}
