/** The battle in plain words, newest first. Pointing at a line lights its squares. */

import { ARROWS } from "../../../board/input.js";
import { Icon } from "../../../shell/icons.js";
import { toast } from "../../../shell/notices.js";
import { h, useLayoutEffect, useMemo, useRef, useState } from "../../../shell/preact.js";
import { t } from "../../../shell/text.js";
import { abilityOf } from "../../game/waters.js";
import { emblem } from "../emblem.js";

/** @typedef {import("../../../wire.js").BattleView} View */
/** @typedef {(report: number | null, tapped?: boolean) => void} Pointer */

/** Long enough for the question box to close, which moves the lines. */
const SETTLE_MS = 100;

/**
 * One line: the action's emblem, and its words with the outcome picked out.
 * @type {(view: View, i: number) => import("../../../shell/preact.js").Children}
 */
function entry(view, i) {
  const { text, outcome } = view.log[i];
  const { hits, admiral, sunk, count } = view.reports[i];
  const scored = Boolean(hits?.length || admiral || (sunk && count));
  const ability = abilityOf(view, i);
  const cut = outcome ? text.lastIndexOf(outcome) : text.length;
  const [deed, result] = [text.slice(0, cut), text.slice(cut)].map(keepRangesWhole);
  const bold = h("b", { "data-hit": scored || undefined }, result);
  const icon = h(Icon, { name: view.over && i === view.number - 1 ? "flag" : "chat" });
  return [ability ? emblem(ability) : icon, h("span", null, deed, bold)];
}

/** @param {string} text */
function keepRangesWhole(text) {
  const parts = text.split(/([A-Z]\d\d?-[A-Z]\d\d?)/);
  return parts.map((part, i) => (i % 2 ? h("span", { class: "range" }, part) : part));
}

/** @type {(view: View, i: number) => true | undefined} */
const isOwn = ({ reports, you }, i) => reports[i].player === (you ?? 0) || undefined;

/**
 * @param {object} props
 * @param {View} props.view
 * @param {string} props.empty what to say until there is a line
 * @param {(report: number) => boolean} [props.wanted]
 * @param {Pointer} props.onPoint
 */
export function Log({ view, empty, wanted = () => true, onPoint }) {
  const [focused, setFocused] = useState(/** @type {number | null} */ (null));
  const focus = (/** @type {number | null} */ i) => () => {
    setFocused(i);
    onPoint(i);
  };
  const hover = (/** @type {number | null} */ i) => (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && onPoint(i);
  const lines = useMemo(() => {
    const numbers = [...view.log.keys()].filter(wanted).reverse();
    return numbers.map((i) => {
      const pointing = { onPointerEnter: hover(i), onPointerLeave: hover(null) };
      const tabIndex = i === (focused ?? numbers[0]) ? 0 : -1;
      const focusing = { tabIndex, onFocus: focus(i), onBlur: focus(null) };
      const own = { key: i, "data-own": isOwn(view, i), onClick: () => onPoint(i, true) };
      return h("li", { ...own, ...pointing, ...focusing }, entry(view, i));
    });
  }, [view.number, focused]);
  return h(
    "div",
    { class: "scroller" },
    !lines.length && h("p", { class: "soft empty" }, empty),
    h("ol", { class: "plain log", reversed: true, onKeyDown: step }, lines),
  );
}

/** @param {KeyboardEvent} event */
function step(event) {
  const line = /** @type {HTMLElement} */ (event.target);
  const [, dy] = ARROWS[event.key] ?? [0, 0];
  const next = dy > 0 ? line.nextElementSibling : line.previousElementSibling;
  if (!dy || !(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/**
 * Each player's last action. What a short screen has no room for passes over its foot.
 * @param {object} props
 * @param {View} props.view
 * @param {number} [props.delay] if the newest has only just come: until its marks appear
 * @param {boolean} props.quiet whether something else has the player's attention
 */
export function Latest({ view, delay, quiet }) {
  const { reports, log, you, number } = view;
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  const numbers = [0, 1]
    .map((player) => reports.map((report) => report.player).lastIndexOf(player))
    .filter((i) => i >= 0)
    .sort((a, b) => b - a);

  useLayoutEffect(() => {
    if (delay === undefined || quiet) return;
    const [newest, other] = numbers;
    // The answer to a question stands on no board, so it outlasts the reply to it.
    const answered =
      other === newest - 1 && reports[other].player === you && reports[other].reading;
    const timer = setTimeout(() => {
      const tabs = document.querySelector("[role=tablist]")?.getBoundingClientRect();
      const foot = Math.min(innerHeight, tabs?.top ?? Infinity);
      const unseen = numbers.slice(0, answered ? 2 : 1).filter((_, i) => {
        const words = list.current?.children[i].lastElementChild;
        return words && words.getBoundingClientRect().bottom > foot;
      });
      const text = unseen.reverse().map((i) => log[i].text);
      if (text.length) toast(text.join("\n"), { announced: true });
    }, delay + SETTLE_MS);
    return () => clearTimeout(timer);
  }, [number]);

  const lines = useMemo(() => {
    const style = { "--delay": `${delay ?? 0}ms` };
    return numbers.map((i) => {
      const marks = { "data-own": isOwn(view, i), "data-new": i === number - 1 || undefined };
      return h("li", { key: i, ...marks, style }, entry(view, i));
    });
  }, [number]);
  return h(
    "ul",
    { ref: list, class: "plain log latest", "aria-label": t("Latest actions") },
    lines,
  );
}
