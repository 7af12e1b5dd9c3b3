/** The computer's levels. The one chosen is remembered. */

import { Segmented } from "../../shell/controls.js";
import { useStored } from "../../shell/hooks.js";
import { h } from "../../shell/preact.js";
import { recall } from "../../shell/storage.js";
import { t, tc } from "../../shell/text.js";

const USUAL = "medium";

export const chosenLevel = () => recall("level", USUAL);

/**
 * What a level is called by itself, and within a line.
 * @param {string} level
 */
export function levelNames(level) {
  const [label, inline] = {
    beginner: [tc("level", "Beginner"), tc("level", "beginner")],
    easy: [tc("level", "Easy"), tc("level", "easy")],
    medium: [tc("level", "Medium"), tc("level", "medium")],
    tough: [tc("level", "Tough"), tc("level", "tough")],
    hard: [tc("level", "Hard"), tc("level", "hard")],
    expert: [tc("level", "Expert"), tc("level", "expert")],
  }[level] ?? [level, level];
  return { label, inline };
}

/** @param {{levels: string[]}} props */
export function LevelChoice({ levels }) {
  const [value, onChange] = useStored("level", USUAL);
  /** @type {[string, string][]} */
  const options = levels.map((level) => [level, levelNames(level).label]);
  return h(Segmented, { legend: t("Computer’s level"), options, value, onChange });
}
