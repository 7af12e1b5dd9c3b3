/** Beside the board: the budget of a designed fleet, and a line for each piece. */

import { hullPicture, twins } from "../../board/hulls.js";
import { glyphPicture } from "../../board/marks.js";
import { nameOf, writeSquares } from "../../board/squares.js";
import { Button, IconButton } from "../../shell/controls.js";
import { h, useLayoutEffect, useRef } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { lettered, t, tn } from "../../shell/text.js";
import { squaresOf } from "./draft.js";
import { isStraight } from "./shapes.js";

/** @typedef {import("./designer.js").Designer} Designer */

/** More pips than this would be too small to count, so the budget becomes a plain bar. */
const MOST_PIPS = 40;

/** @param {{designer: Designer}} props */
export function Dock({ designer }) {
  const { draft, limits } = designer;
  const add = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const twin = twins(draft.ships.map((ship) => ship.shape.length));
  const rows = draft.pieces.map((piece, i) => {
    const onRemove = () => {
      designer.remove(piece);
      if (!draft.pieces.includes(piece)) handFocus(add.current, { preventScroll: true });
    };
    return h(Row, { key: piece.id, designer, piece, twin: twin[i], onRemove });
  });
  return h(
    "div",
    { class: "dock", "data-designed": limits.designed || undefined },
    limits.designed && h(Budget, { designer }),
    h("ul", { class: "plain", "aria-label": t("Ships") }, rows),
    limits.designed &&
      h(
        Button,
        {
          icon: "plus",
          element: add,
          "aria-disabled": !designer.canAdd(limits.min_length),
          onClick: () => designer.addStraight(),
        },
        t("Add a ship"),
      ),
    limits.shapes.length > 0 && h(Shapes, { designer }),
  );
}

/**
 * The shapes that a designed fleet may use besides straight ships.
 * @param {{designer: Designer}} props
 */
function Shapes({ designer }) {
  const buttons = designer.limits.shapes.map(({ squares: steps }) => {
    const squares = steps.map(nameOf);
    const label = t("Add a ship shaped like {squares}", { squares: writeSquares(squares) });
    const named = { "aria-label": label, title: label };
    const state = { "aria-disabled": !designer.canAdd(steps.length) };
    const onClick = () => designer.add(steps);
    return h(Button, { icon: "plus", ...named, ...state, onClick }, hullPicture(squares));
  });
  return h("div", { class: "row" }, buttons);
}

/** @param {{designer: Designer}} props */
function Budget({ designer: { draft, limits } }) {
  const { max_ships, max_squares } = limits;
  const [squares, ships] = [{ used: draft.squares }, { used: draft.ships.length }];
  const pips = max_squares > MOST_PIPS ? 1 : max_squares;
  return h(
    "div",
    { class: "budget" },
    h(
      "strong",
      null,
      tn("{used} of {count} square", "{used} of {count} squares", max_squares, squares),
    ),
    h(
      "span",
      { class: "soft" },
      tn("{used} of {count} ship", "{used} of {count} ships", max_ships, ships),
    ),
    h("div", { class: "pips", style: { "--spent": draft.squares / max_squares, "--pips": pips } }),
  );
}

/**
 * @param {object} props
 * @param {Designer} props.designer
 * @param {import("./draft.js").Piece} props.piece
 * @param {number} [props.twin]
 * @param {() => void} props.onRemove
 */
function Row({ designer, piece, twin, onRemove }) {
  const { designed, min_length, max_length, min_ships } = designer.limits;
  const { kind, shape } = piece;
  const chosen = piece === designer.chosen;
  const where = { squares: writeSquares(squaresOf(piece)) };
  const row = useRef(/** @type {HTMLLIElement | null} */ (null));
  useLayoutEffect(() => {
    if (chosen && row.current) revealInList(row.current);
  }, [chosen]);

  /** @type {(icon: import("../../shell/icons.js").IconName, label: string, onClick: () => void, barred: boolean) => import("../../shell/preact.js").VNode} */
  const control = (icon, label, onClick, barred) =>
    h(IconButton, { icon, label, onClick, "aria-disabled": barred });
  const resize = (/** @type {number} */ by) => () => designer.resize(piece, by);
  const longest = shape.length >= max_length || designer.spare < 1;
  const controls = [
    control("turn", t("Turn {squares}", where), () => designer.turn(piece), shape.length === 1),
    !isStraight(shape) &&
      control("mirror", t("Mirror {squares}", where), () => designer.mirror(piece), false),
    designed &&
      isStraight(shape) && [
        control("minus", t("Shorten {squares}", where), resize(-1), shape.length <= min_length),
        control("plus", t("Lengthen {squares}", where), resize(1), longest),
      ],
    designed &&
      control(
        "trash",
        t("Remove {squares}", where),
        onRemove,
        designer.draft.ships.length <= min_ships,
      ),
  ];
  const choose = () => designer.choose(chosen ? undefined : piece);
  return h(
    "li",
    { ref: row, "data-chosen": chosen || undefined },
    h(
      Button,
      { class: "piece", "aria-pressed": chosen, onClick: choose },
      kind === "ship"
        ? hullPicture(isStraight(shape) ? shape.length : squaresOf(piece), twin)
        : glyphPicture(kind),
      h(
        "span",
        null,
        designer.nameOf(piece),
        h("span", { class: "soft" }, ` ${lettered(where.squares)}`),
      ),
    ),
    kind === "ship" && controls,
  );
}

/**
 * On a small screen the list scrolls under the board. The page itself must not move in a drag.
 * @param {HTMLElement} row
 */
function revealInList(row) {
  const list = /** @type {HTMLElement} */ (row.closest(".deploy-side"));
  const [box, frame] = [row, list].map((each) => each.getBoundingClientRect());
  list.scrollTop += Math.max(0, box.bottom - frame.bottom) + Math.min(0, box.top - frame.top);
}
