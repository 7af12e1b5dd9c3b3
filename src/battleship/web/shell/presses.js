/**
 * The guard against stray presses. A press does nothing if it lands on something that has only
 * just appeared, changed its meaning or been handed the focus: it was meant for what was there
 * before. A press elsewhere, or again on the same unchanged control, always counts.
 *
 * A control means what its text says, and what any `data-meaning` on it or around it says.
 */

const MOMENT_MS = 500;
/** How long after a tap its result may still be on its way. */
const WATCH_MS = 1500;
/** Someone who is typing, eyes on the keys, may pause for this long and go on. */
const TYPING_PAUSE_MS = 2000;
const FINGER_PX = 32;
const CONTROLS = "button, a, label, input, select, textarea, summary, [role=gridcell]";
const TEXT_BOXES = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
const AFTER_POINTER_DOWN = ["mousedown", "pointerup", "mouseup", "click"];

/** @typedef {{control: Element | null, meaning: string}} Target */

/**
 * `under` is the latest control seen where it landed, and `since` when that came or was tapped.
 * @type {(Target & {x: number, y: number, time: number, under: Target, since: number}) | null}
 */
let lastTap = null;
/** @type {(Target & {time: number, typed: boolean}) | null} the last key, if it pressed a control or typed */
let lastKey = null;
/** @type {{element: Element | null, time: number} | null} */
let handed = null;
/** Whether the pointer that is down, or has just come up, is being ignored. */
let ignoring = false;
let watching = 0;

/** @type {(element: Element | null) => Target} */
function targetOf(element) {
  const control = element?.closest(CONTROLS) ?? null;
  const stated = element?.closest("[data-meaning]")?.getAttribute("data-meaning");
  return { control, meaning: `${stated} ${control?.textContent}` };
}

/** @type {(a: Target, b: Target) => boolean} */
const same = (a, b) => a.control === b.control && a.meaning === b.meaning;

/**
 * Move the focus for the player. For a moment, keys meant for where it was do nothing there.
 * Where the player is steering, by an arrow or a shortcut, use the element's own `focus`.
 * @param {{focus(options?: FocusOptions): void} | null | undefined} element
 * @param {FocusOptions} [options]
 */
export function handFocus(element, options) {
  element?.focus(options);
  handed = { element: document.activeElement, time: performance.now() };
}

/**
 * Keep the pointer off something for a moment, because it has come unasked.
 * @param {Element | null | undefined} element
 * @param {number} [milliseconds]
 */
export function settle(element, milliseconds = MOMENT_MS) {
  element?.setAttribute("data-settling", "");
  setTimeout(() => element?.removeAttribute("data-settling"), milliseconds);
}

/**
 * Whether any of a box is within a finger's breadth of the last tap.
 * @param {{left: number, right: number, top: number, bottom: number}} box
 */
function withinReach({ left, right, top, bottom }) {
  if (!lastTap) return false;
  const { x, y } = lastTap;
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) < FINGER_PX;
}

/**
 * For how much longer a tap near the last is stray: none, if what was tapped is still there.
 * @param {number} now
 */
function strayFor(now) {
  if (!lastTap) return 0;
  const under = targetOf(document.elementFromPoint(lastTap.x, lastTap.y));
  if (under.control && !same(under, lastTap.under) && now - lastTap.time < WATCH_MS) {
    Object.assign(lastTap, { under, since: now });
  }
  return same(under, lastTap) ? 0 : Math.max(0, lastTap.since + MOMENT_MS - now);
}

/**
 * Put what has come under the finger out of reach, so that it does not even look pressed.
 * @param {number} milliseconds
 */
function settleNearby(milliseconds) {
  for (const control of milliseconds ? document.querySelectorAll(CONTROLS) : []) {
    if (withinReach(control.getBoundingClientRect())) settle(control, milliseconds);
  }
}

function watchLastTap() {
  const now = performance.now();
  settleNearby(strayFor(now));
  if (lastTap && now - lastTap.time < WATCH_MS) watching = requestAnimationFrame(watchLastTap);
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  if (!event.isPrimary) return;
  const { clientX: x, clientY: y } = event;
  // The event's own time counts: a slow phone may hear of it long after.
  ignoring = withinReach(new DOMRect(x, y)) && strayFor(event.timeStamp) > 0;
  if (ignoring) {
    // It may have come since the last frame. A tool that drives the page can then see why not.
    settleNearby(MOMENT_MS);
    return ignore(event);
  }
  // Its moment starts with its click: a drag or a scroll has none.
  const under = targetOf(/** @type {Element} */ (event.target));
  lastTap = { ...under, x, y, time: -Infinity, under, since: -Infinity };
  lastKey = handed = null;
}

/** @param {Event} event */
function afterPointerDown(event) {
  if (ignoring) ignore(event);
  if (event.type !== "click") return;
  ignoring = false;
  if (!lastTap) return;
  lastTap.time = lastTap.since = performance.now();
  cancelAnimationFrame(watching);
  watching = requestAnimationFrame(watchLastTap);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const element = /** @type {Element} */ (event.target);
  const typing = element.matches(TEXT_BOXES);
  const character = event.key?.length === 1 && !event.ctrlKey && !event.metaKey;
  const presses = event.key === "Enter" || (event.key === " " && !typing);
  const target = targetOf(element);
  const recent = (/** @type {number} */ time) => event.timeStamp - time < MOMENT_MS;
  const echo = lastKey && (event.repeat || recent(lastKey.time)) ? lastKey : null;
  const justHanded = handed?.element === element && (echo || recent(handed.time));
  const changed = echo?.control === target.control && !same(echo, target);
  const cutShort =
    handed?.element === element &&
    lastKey?.typed &&
    event.timeStamp - lastKey.time < TYPING_PAUSE_MS;
  const ranOn = justHanded && lastKey?.control?.matches(TEXT_BOXES);
  const typingOn = !typing && (character || presses) && (cutShort || ranOn);
  const arrived = justHanded && (!typing || (echo && echo.control !== element));
  const key = { ...target, time: performance.now(), typed: typing && character };
  forgetTap();
  ignoring = false;
  if (typingOn || (presses && (arrived || changed))) {
    lastKey = { ...(lastKey ?? key), time: key.time };
    return ignore(event);
  }
  if (event.key === "Shift") return;
  handed = null;
  lastKey = presses || key.typed ? key : null;
}

/** What the player scrolls under the pointer is no surprise. */
function forgetTap() {
  lastTap = null;
}

export function guardPresses() {
  const first = { capture: true };
  addEventListener("pointerdown", pointerDown, first);
  for (const type of AFTER_POINTER_DOWN) addEventListener(type, afterPointerDown, first);
  addEventListener("keydown", keyDown, first);
  addEventListener("wheel", forgetTap, { passive: true });
}
