/** Stylesheets and modules coming in, and downloads going out. */

import { api } from "./api.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Add stylesheets once, and wait for them: `await loadStyles(import.meta.url, "start.css")`.
 * @param {string} base
 * @param {string[]} paths
 */
export function loadStyles(base, ...paths) {
  return Promise.all(paths.map((path) => loadSheet(new URL(path, base).href)));
}

/** @param {string} href */
function loadSheet(href) {
  const loading =
    sheets.get(href) ??
    new Promise((onload, onerror) => {
      const link = document.createElement("link");
      document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(href, loading);
  return loading;
}

/**
 * Import what is seldom needed. A browser never asks again for a module that has once failed, so
 * this is refused, and can be tried later, unless the server is there.
 * @template Module
 * @param {() => Promise<Module>} load
 */
export async function loadLater(load) {
  await api("about");
  return load();
}

/**
 * Hand the user a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
