/** Dates and opponents, as a record words them. */

import { t } from "../../shell/text.js";
import { levelNames } from "../start/levels.js";

/** @param {number} at in seconds since the epoch */
export const dateOf = (at) =>
  new Date(1000 * at).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });

/** @param {string | null} level null is a person */
export const rivalOf = (level) => (level ? levelNames(level).label : t("A friend"));
