/** Reading back what is being typed. It costs nothing, and a late answer never replaces a newer. */

import { useAnswer } from "../../../shell/hooks.js";
import { useLayoutEffect, useRef, useState } from "../../../shell/preact.js";

/** @typedef {import("../../../wire.js").Reading} Reading */

const PAUSE_MS = 220;

/**
 * While the text has changed and is not yet read, it is `stale`, and the last outcome stands.
 * @param {import("../../game/session.js").BattleSession} session
 * @param {string} prefix put before the text to make an action
 */
export function useReading(session, prefix) {
  const [text, type] = useState("");
  const [paused, setPaused] = useState("");
  useLayoutEffect(() => {
    const timer = setTimeout(() => setPaused(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  /** @type {() => Promise<Reading>} */
  const read = () => session.request("read", { action: prefix + text, early: true });
  const blank = !text.trim();
  // What “it” means, and what is allowed, can change with every action.
  const outcome = useAnswer(!blank && text === paused && read, [text, session.view.number]);
  const stale = !blank && !outcome.answer && !outcome.refusal;
  const last = useRef(outcome);
  if (!stale) last.current = outcome;

  /** Put a text in the box, and read it at once. */
  function set(whole = text) {
    type(whole);
    setPaused(whole);
  }

  return { text, type, set, read, stale, ...last.current };
}
