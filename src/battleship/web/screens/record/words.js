/** Figures, dates and opponents, as a record words them. */

import { t } from "../../shell/text.js";
import { levelNames } from "../start/levels.js";

const language = () => document.documentElement.lang;

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(language(), { style: "percent" });

/** @param {number} at in seconds since the epoch */
export const dateOf = (at) =>
  new Date(1000 * at).toLocaleDateString(language(), { dateStyle: "medium" });

/** @param {string | null} level null is a person */
export const rivalOf = (level) => (level ? levelNames(level).label : t("A friend"));
