/** One screen at a time, chosen by the address's fragment, which never reaches the server. */

import { api, persist, Refusal } from "./api.js";
import { Button } from "./controls.js";
import { h, render } from "./preact.js";
import { t } from "./text.js";

/**
 * @typedef {object} Visit
 * @property {string} route `game` in `#/game/abc`
 * @property {string[]} path what follows the route
 * @property {AbortSignal} signal aborted when the player leaves
 */
/**
 * A screen's `show` fetches what it cannot do without, and gives what to draw. If the server
 * cannot be reached, it is called again until it can.
 * @typedef {Record<string, () => Promise<{show(visit: Visit): Promise<Children | void>}>>} Routes
 */
/** @typedef {import("./preact.js").Children} Children */

/**
 * @param {string} path as in `game/abc`
 * @param {{replace?: boolean}} [options] `replace` keeps this screen out of the history
 */
export function go(path, { replace = false } = {}) {
  location[replace ? "replace" : "assign"](`#/${path}`);
}

/** @param {string} title */
export function setTitle(title) {
  document.title = [title, t("Tactical Battleship")].filter(Boolean).join(" · ");
}

/**
 * A screen that only says something. Its children are buttons.
 * @param {{title: string, text: string, children?: Children}} props
 */
export function Message({ title, text, children }) {
  const home = h("a", { class: "button", href: "#/" }, t("Back to the start"));
  return h(
    "div",
    { class: "page narrow card stack" },
    h("h1", null, title),
    h("p", null, text),
    h("div", { class: "row" }, children, home),
  );
}

/** @param {{text: string}} props */
function Failure({ text }) {
  const retry = h(Button, { kind: "primary", onClick: () => location.reload() }, t("Try again"));
  return h(Message, { title: t("That did not work"), text }, retry);
}

/** @type {(routes: Routes, visit: Visit, root: HTMLElement) => Promise<void>} */
async function open(routes, visit, root) {
  const { route, signal } = visit;
  const draw = (/** @type {Children} */ screen) => signal.aborted || render(screen, root);
  const fail = (/** @type {{message: string}} */ { message }) =>
    draw(h(Failure, { text: message }));
  signal.addEventListener("abort", () => render(null, root));
  if (!Object.keys(routes).includes(route)) {
    const text = t("There is no such page. Check the link.");
    return void draw(h(Message, { title: t("Uncharted waters"), text }));
  }
  try {
    const { show } = await routes[route]();
    if (signal.aborted) return;
    const screen = await persist(() => show(visit), { signal, onSetback: fail });
    if (screen) draw(screen);
  } catch (error) {
    if (error instanceof Refusal) return void fail(error);
    fail({ message: t("Part of the page did not load.") });
    reloadOnceReached(signal);
    throw error;
  }
}

/**
 * A browser does not ask again for a module that has once failed, so only a reload can help.
 * @param {AbortSignal} signal
 */
async function reloadOnceReached(signal) {
  let unreachable = false;
  const onSetback = () => {
    unreachable = true;
  };
  await persist(() => api("about"), { signal, onSetback }).catch(() => {});
  if (unreachable && !signal.aborted) location.reload();
}

/** @param {Routes} routes */
export function startRouter(routes) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  /** @type {AbortController | undefined} */
  let leave;

  function visit() {
    const first = !leave;
    leave?.abort();
    leave = new AbortController();
    const [route, ...path] = location.hash.replace(/^#\/?/, "").split("/");
    const root = Object.assign(document.createElement("div"), { className: "screen" });
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    main.replaceChildren(root);
    setTitle("");
    document.body.dataset.route = route;
    scrollTo(0, 0);
    if (!first) main.focus({ preventScroll: true });
    open(routes, { route, path, signal: leave.signal }, root);
  }

  addEventListener("hashchange", visit);
  addEventListener("language", visit);
  visit();
}
