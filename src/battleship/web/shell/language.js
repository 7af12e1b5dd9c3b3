/** Which language the page is in. Each change after the first is a `language` event on the window. */

import { changeSettings, settings } from "./settings.js";
import { ENGLISH, speak, spoken } from "./text.js";

const PATIENCE_MS = 8000;
const TRIES = 3;

let latest = 0;

/** The address's `?lang=`, then the player's choice, then the browser's list. */
function wishes() {
  const asked = new URLSearchParams(location.search).get("lang") || settings().language;
  return asked || navigator.languages.slice(0, 10).join(",") || navigator.language;
}

/**
 * @param {string} language
 * @returns {Promise<import("../wire.js").Catalogue | null>} null if the server is not reached
 */
async function fetchCatalogue(language) {
  if (/^en(?!-XA)([-,]|$)/i.test(language)) return ENGLISH;
  if (language === spoken().code) return spoken();
  const url = new URL(`../messages.json?${new URLSearchParams({ language })}`, import.meta.url);
  for (let tries = 0; tries < TRIES; tries++) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const found = await fetch(url, { signal: patience.signal })
      .then((answer) => (answer.ok ? answer.json() : null))
      .catch(() => null);
    if (found?.translations) return found;
  }
  return null;
}

/** @param {import("../wire.js").Catalogue} catalogue */
function adopt(catalogue) {
  speak(catalogue, settings().ownLetters);
  document.documentElement.lang = catalogue.code;
}

/** Load the language that is wanted. English stands in if it cannot be had. */
export async function followLanguage() {
  adopt((await fetchCatalogue(wishes())) ?? ENGLISH);
}

/**
 * Change it in place, since a reload would lose a seat where storage is barred.
 * @param {string} language
 * @param {boolean} ownLetters
 * @returns {Promise<boolean>} false if the server is not reached, and nothing has changed
 */
export async function changeLanguage(language, ownLetters) {
  const change = ++latest;
  const catalogue = await fetchCatalogue(language);
  if (!catalogue || change !== latest) return Boolean(catalogue);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  changeSettings({ language, ownLetters });
  adopt(catalogue);
  dispatchEvent(new Event("language"));
  return true;
}
