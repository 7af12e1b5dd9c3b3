/** Lengths of time, and dates, in words. */

import { t, tn } from "./text.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/**
 * Exactly, in the largest unit that divides it.
 * @param {number} seconds
 */
export function duration(seconds) {
  if (seconds % DAY === 0) return tn("{count} day", "{count} days", seconds / DAY);
  if (seconds % HOUR === 0) return tn("{count} hour", "{count} hours", seconds / HOUR);
  if (seconds % MINUTE === 0) return tn("{count} minute", "{count} minutes", seconds / MINUTE);
  return tn("{count} second", "{count} seconds", seconds);
}

/**
 * Rounded up to whole hours, or to minutes when it is less than one.
 * @param {number} seconds
 */
export function roughDuration(seconds) {
  const unit = seconds > HOUR ? HOUR : MINUTE;
  return duration(Math.ceil(seconds / unit) * unit);
}

/**
 * Roughly how long ago.
 * @param {number} then in seconds since the epoch
 */
export function ago(then) {
  const whole = (/** @type {number} */ unit) => Math.floor((Date.now() / 1000 - then) / unit);
  if (whole(DAY) > 0) return tn("{count} day ago", "{count} days ago", whole(DAY));
  if (whole(HOUR) > 0) return tn("{count} hour ago", "{count} hours ago", whole(HOUR));
  if (whole(MINUTE) > 0) return tn("{count} minute ago", "{count} minutes ago", whole(MINUTE));
  return t("just now");
}

/**
 * As a clock shows it.
 * @param {number} seconds
 */
export function countdown(seconds) {
  const [hours, minutes] = [Math.floor(seconds / HOUR), Math.floor(seconds / MINUTE) % 60];
  if (hours) return t("{hours}h {minutes}m", { hours, minutes });
  return `${minutes}:${`${seconds % MINUTE}`.padStart(2, "0")}`;
}

/**
 * A date, as short as the player's language writes it.
 * @param {string} day as in 2027-01-31
 */
export function dayOf(day) {
  return new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "medium",
  });
}
