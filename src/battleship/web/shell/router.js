/** One screen at a time, chosen by the address's fragment, which never reaches the server. */

import { Refusal } from "./api.js";
import { button, fill, h } from "./dom.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root the screen's own element, already in the page
 * @property {string} route `game` in `#/game/abc`
 * @property {string[]} path what follows the route
 * @property {AbortSignal} signal aborted when the player leaves
 */
/** @typedef {Record<string, () => Promise<{show(visit: Visit): unknown}>>} Routes */

const NAME = "Tactical Battleship";

/**
 * @param {string} path as in `game/abc`
 * @param {{replace?: boolean}} [options] `replace` keeps this screen out of the history
 */
export function go(path, { replace = false } = {}) {
  location[replace ? "replace" : "assign"](`#/${path}`);
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title ? `${title} · ${NAME}` : NAME;
}

/**
 * A screen that only says something.
 * @param {string} title
 * @param {string} text
 * @param {import("./dom.js").Child[]} buttons
 */
export function message(title, text, ...buttons) {
  const home = h("a", { class: "button", href: "#/" }, "Back to the start");
  const row = h("div", { class: "row" }, ...buttons, home);
  return h("div", { class: "page narrow card stack" }, h("h1", {}, title), h("p", {}, text), row);
}

/** @param {Routes} routes */
export function startRouter(routes) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  /** @type {AbortController | undefined} */
  let leave;

  async function visit() {
    const first = !leave;
    leave?.abort();
    leave = new AbortController();
    const { signal } = leave;
    const [route, ...path] = location.hash.replace(/^#\/?/, "").split("/");
    const root = h("div", { class: "screen" });
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    fill(main, root);
    setTitle("");
    document.body.dataset.route = route;
    scrollTo(0, 0);
    if (!first) main.focus({ preventScroll: true });
    if (!Object.hasOwn(routes, route)) {
      fill(root, message("Uncharted waters", "There is no such page. Check the link."));
      return;
    }
    try {
      const screen = await routes[route]();
      if (!signal.aborted) await screen.show({ root, route, path, signal });
    } catch (error) {
      const refused = error instanceof Refusal;
      const text = refused ? error.message : "Part of the page did not load.";
      const retry = button("Try again", () => location.reload(), { class: "button primary" });
      fill(root, message("That did not work", text, retry));
      if (!refused) throw error;
    }
  }

  addEventListener("hashchange", visit);
  visit();
}
