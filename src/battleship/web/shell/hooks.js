/** What components need from the world around them: storage, the server, events and the focus. */

import { orRefusal, persist, Refusal } from "./api.js";
import { useLayoutEffect, useReducer, useRef, useState } from "./preact.js";
import { handFocus, settle } from "./presses.js";
import { settings } from "./settings.js";
import { recall, remember } from "./storage.js";

const RETRY_MS = 2000;

/** @returns {() => void} draws the component again, for state that is kept outside it */
export function useRedraw() {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  return /** @type {() => void} */ (redraw);
}

/**
 * Listen for as long as the component is shown, always with its latest handler.
 * @param {EventTarget} target
 * @param {string} type
 * @param {(event: any) => unknown} handler
 */
export function useListener(target, type, handler) {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (/** @type {Event} */ event) => latest.current(event);
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  }, [target, type]);
}

/**
 * As `useState`, but kept in the browser's storage, and in step wherever it is used.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {[T, (value: T | null) => void]}
 */
export function useStored(key, fallback) {
  const redraw = useRedraw();
  useListener(window, "remembered", ({ detail }) => detail === key && redraw());
  return [recall(key, fallback), (value) => remember(key, value)];
}

export function useSettings() {
  useListener(window, "settings", useRedraw());
  return settings();
}

/**
 * The answer to a request, which is made again when `inputs` change, and until the server is
 * reached. Both parts are undefined while it is awaited: an answer to other inputs is never given.
 * @template T
 * @param {(() => Promise<T>) | null | false} request nothing, to ask nothing for now
 * @param {unknown[]} inputs
 * @returns {{answer?: T, refusal?: Refusal}} the refusal is `offline` between tries
 */
export function useAnswer(request, inputs) {
  const asked = [Boolean(request), ...inputs];
  const [heard, setHeard] = useState({ asked, outcome: {} });
  useLayoutEffect(() => {
    if (!request) return;
    const leave = new AbortController();
    const hear = (/** @type {T | Refusal} */ said) => {
      const outcome = said instanceof Refusal ? { refusal: said } : { answer: said };
      if (!leave.signal.aborted) setHeard({ asked, outcome });
    };
    orRefusal(persist(request, { signal: leave.signal, onSetback: hear })).then(hear);
    return () => leave.abort();
  }, asked);
  return asked.every((input, i) => Object.is(input, heard.asked[i])) ? heard.outcome : {};
}

/**
 * A ref whose element is handed the focus when the component appears, and when `inputs` change.
 * @param {unknown[]} [inputs]
 */
export function useFocus(inputs = []) {
  const ref = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => handFocus(ref.current, { preventScroll: true }), inputs);
  return ref;
}

/**
 * A ref for controls that come or change unasked, as by the opponent's doing. They take no tap
 * for a moment after the component appears, and after `inputs` change.
 * @param {unknown[]} [inputs]
 */
export function useSettling(inputs = []) {
  const ref = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => settle(ref.current), inputs);
  return ref;
}

/**
 * The latest answer to a request that is made now, and again after each wait. A failure keeps it.
 * @template T
 * @param {() => Promise<T>} request
 * @param {(answer: T) => number | false} wait in milliseconds; false to ask no more
 * @returns {[heard: {answer?: T, refusal?: Refusal}, take: (answer: T) => void]}
 */
export function usePolling(request, wait) {
  const [heard, setHeard] = useState(/** @type {{answer?: T, refusal?: Refusal}} */ ({}));
  useLayoutEffect(() => {
    let wanted = true;
    async function ask() {
      const said = await orRefusal(request());
      if (!wanted) return;
      setHeard(said instanceof Refusal ? { ...heard, refusal: said } : { answer: said });
    }
    const pause = heard.answer ? wait(heard.answer) : heard.refusal ? RETRY_MS : 0;
    const timer = pause === false ? 0 : setTimeout(ask, pause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [heard]);
  return [heard, (answer) => setHeard({ answer })];
}
