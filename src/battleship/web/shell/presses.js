/**
 * The guard against stray presses. A press does nothing if it lands on something that has only
 * just appeared, changed its meaning or been handed the focus: it was meant for what was there
 * before. A press elsewhere, or again on the same unchanged control, always counts.
 *
 * A control means what its text says, and what any `data-meaning` on it or around it says.
 */

const MOMENT_MS = 500;
const FINGER_PX = 32;
const CONTROLS = "button, a, label, input, select, textarea, summary, [role=gridcell]";
const TEXT_BOXES = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
const AFTER_POINTER_DOWN = ["mousedown", "pointerup", "mouseup", "click"];

/** @typedef {{control: Element | null, meaning: string}} Target */

/** @type {(Target & {x: number, y: number, time: number}) | null} */
let lastTap = null;
/** @type {(Target & {time: number}) | null} the last key, if it pressed a control or typed */
let lastKey = null;
/** @type {{element: Element | null, time: number} | null} */
let handed = null;
/** Whether the pointer that is down, or has just come up, is being ignored. */
let ignoring = false;

const recent = (/** @type {number} */ time) => performance.now() - time < MOMENT_MS;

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

/** Whether what was tapped a moment ago has gone from under the finger, or changed. */
function groundShifted() {
  if (!lastTap || !recent(lastTap.time)) return false;
  return !same(targetOf(document.elementFromPoint(lastTap.x, lastTap.y)), lastTap);
}

/** What comes under the finger is put out of reach, so that it does not even look pressed. */
function watchLastTap() {
  if (!lastTap || !recent(lastTap.time)) return;
  const left = lastTap.time + MOMENT_MS - performance.now();
  for (const control of groundShifted() ? document.querySelectorAll(CONTROLS) : []) {
    if (withinReach(control.getBoundingClientRect())) settle(control, left);
  }
  requestAnimationFrame(watchLastTap);
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  if (!event.isPrimary) return;
  const { clientX: x, clientY: y } = event;
  ignoring = withinReach(new DOMRect(x, y)) && groundShifted();
  if (ignoring) return ignore(event);
  // Its moment starts with its click: a drag or a scroll has none.
  lastTap = { ...targetOf(/** @type {Element} */ (event.target)), x, y, time: -Infinity };
  lastKey = handed = null;
}

/** @param {Event} event */
function afterPointerDown(event) {
  if (ignoring) ignore(event);
  if (event.type !== "click") return;
  ignoring = false;
  if (!lastTap) return;
  lastTap.time = performance.now();
  requestAnimationFrame(watchLastTap);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const element = /** @type {Element} */ (event.target);
  const typing = element.matches(TEXT_BOXES);
  const character = event.key?.length === 1 && !event.ctrlKey && !event.metaKey;
  const presses = event.key === "Enter" || (event.key === " " && !typing);
  const target = targetOf(element);
  const echo = lastKey && (event.repeat || recent(lastKey.time)) ? lastKey : null;
  const justHanded = handed?.element === element && (echo || recent(handed.time));
  const changed = echo?.control === target.control && !same(echo, target);
  const typingOn = character && !typing && justHanded && lastKey?.control?.matches(TEXT_BOXES);
  const arrived = justHanded && (!typing || (echo && echo.control !== element));
  lastTap = null;
  ignoring = false;
  if (typingOn || (presses && (arrived || changed))) {
    lastKey = { ...(lastKey ?? target), time: performance.now() };
    return ignore(event);
  }
  if (event.key === "Shift") return;
  handed = null;
  lastKey = presses || (typing && character) ? { ...target, time: performance.now() } : null;
}

export function guardPresses() {
  const first = { capture: true };
  addEventListener("pointerdown", pointerDown, first);
  for (const type of AFTER_POINTER_DOWN) addEventListener(type, afterPointerDown, first);
  addEventListener("keydown", keyDown, first);
}
