/** The two boards, and what the view puts on them. */

import { Board } from "../../board/board.js";
import { ARROWS } from "../../board/input.js";
import { isLarge, ZoomButtons } from "../../board/zoom.js";
import { IconButton } from "../../shell/controls.js";
import { useSettings } from "../../shell/hooks.js";
import { h, useLayoutEffect, useMemo, useRef } from "../../shell/preact.js";
import { changeSettings } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { knownWaters, watersOf } from "../game/waters.js";

/** @typedef {import("../../board/layers.js").Position} Position */
/** @typedef {import("../../shell/preact.js").Children} Children */

/**
 * @typedef {object} Waters
 * @property {import("../game/session.js").BattleSession} session
 * @property {number} player whose they are
 * @property {Partial<import("../../board/board.js").Shown> & {boardRef: {current: import("../../board/board.js").SeaBoard | null}}} board
 */

/**
 * The position in each player's waters.
 * @param {import("../game/session.js").BattleSession} session
 * @param {boolean} hidden whether the player's own fleet is kept off the screen
 * @returns {Position[]}
 */
export function usePositions({ view, rivalView }, hidden) {
  const { crossOut, dimAreas } = useSettings();
  const positionOf = (/** @type {number} */ player) => {
    const own = player === view.you && !hidden ? view.layout : null;
    const layout = view.layouts?.[player] ?? own;
    // A player's own view can tell of damage that the other, across the table, must not see.
    const told = player === view.you && rivalView?.sides ? rivalView : view;
    const position = layout ? watersOf(view, player, layout) : knownWaters(told, player);
    const { areas = [] } = position;
    return {
      ...position,
      areas: areas.map((area, i) => ({ ...area, dim: dimAreas && i < areas.length - 1 })),
      crossed: crossOut && !layout ? told.sides[player].empty : [],
    };
  };
  return useMemo(() => [0, 1].map(positionOf), [view, rivalView, hidden, crossOut, dimAreas]);
}

/**
 * On a phone the near board is a thumbnail until it is wanted.
 * @param {Waters & {large: boolean, onEnlarge: (large: boolean) => void}} props
 */
export function NearWaters({ large, onEnlarge, board, ...waters }) {
  const panel = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { you, over } = waters.session.view;
  useLayoutEffect(() => {
    if (large && you !== null && !over) panel.current?.scrollIntoView({ block: "nearest" });
  }, [large]);
  const onClick = () => onEnlarge(!large);
  /** @type {import("../../board/input.js").Handlers} */
  const handlers = { pick: (_, via, double) => via === "key" || double || onClick() };
  const enlarge = h(IconButton, {
    icon: "expand",
    label: t("Enlarge"),
    tool: true,
    class: "icon-button tool enlarge",
    "aria-pressed": large,
    onClick,
  });
  return h(
    "div",
    { ref: panel, class: "waters near", "data-large": large || undefined },
    titled({ ...waters, board: { ...board, handlers } }, t("Your waters"), enlarge),
  );
}

/** @param {Waters & {aiming: boolean, crowded: boolean, note: Children, children?: Children}} props */
export function FarWaters({ aiming, crowded, note, children, board, ...waters }) {
  const { dimAreas } = useSettings();
  const dim = h(IconButton, {
    icon: "layers",
    label: t("Dim old areas"),
    "aria-pressed": dimAreas,
    onClick: () => changeSettings({ dimAreas: !dimAreas }),
  });
  const unexplored = { ...waters, board: { ...board, blank: t("unexplored") } };
  return h(
    "div",
    { class: "waters far", "data-aiming": aiming || undefined },
    titled(unexplored, t("Enemy waters"), [crowded && dim, children], note),
  );
}

/**
 * A board under its heading, which can hold the focus harmlessly until an arrow takes it on.
 * @type {(waters: Waters, name: string, tools: Children, note?: Children) => Children}
 */
function titled({ session, player, board }, name, tools, note) {
  const { guide, you, opponent } = session.view;
  const owned = t("{name}’s waters", { name: session.nameOf(player) });
  const label = you === null ? owned : name;
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    board.boardRef.current?.focusSquare();
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
  }
  const title = h("h2", { tabIndex: -1, onKeyDown }, opponent === "local" ? owned : label);
  const zoom = isLarge(guide) && h(ZoomButtons, { board: board.boardRef });
  return [
    h(
      "div",
      { class: "waters-head", "data-zoom": isLarge(guide) || undefined },
      h("div", { class: "waters-title" }, title, note),
      tools,
      zoom,
    ),
    h(Board, { ...board, label, size: guide, zoomButtons: false }),
  ];
}
