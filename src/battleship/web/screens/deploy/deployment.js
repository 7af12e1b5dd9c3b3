/** Deployment: it opens with a legal fleet, so that Ready is all that a player must press. */

import { Board } from "../../board/board.js";
import { Button, Field, Form } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { loadLater } from "../../shell/files.js";
import { useAnswer, useFocus, useRedraw } from "../../shell/hooks.js";
import { attempt } from "../../shell/notices.js";
import { h, useLayoutEffect, useRef, useState } from "../../shell/preact.js";
import { shownFleet, t } from "../../shell/text.js";
import { Chat } from "../friend/chat.js";
import { Dock } from "./dock.js";
import { squaresOf } from "./draft.js";
import { FleetClient } from "./fleet-client.js";
import { handling } from "./handling.js";
import { isStraight } from "./shapes.js";

/** @typedef {import("../../wire.js").Guide} Guide */

const MOST_LINES = 12;

/**
 * @param {object} props
 * @param {import("../game/session.js").Session} props.session
 * @param {boolean} props.arriving
 * @param {() => void} props.onInvite
 */
export function Deployment({ session, arriving, onInvite }) {
  const { view, rival } = session;
  const { guide } = view;
  const redraw = useRedraw();
  const [client] = useState(() => new FleetClient(session, redraw));
  const focus = useFocus();
  useLayoutEffect(() => () => client.close(), []);
  const loadMemory = () => loadLater(() => import("../record/memory.js"));
  const learning = useAnswer(view.learnt !== null && loadMemory, []).answer;

  async function favourites() {
    const { Favourites } = await loadLater(() => import("./favourites.js"));
    openDialog(t("Favourite fleets"), (onClose) => h(Favourites, { view, client, onClose }));
  }

  const reused = client.reused && [t("This is the fleet you used last time."), " "];
  return h(
    "div",
    { class: "deploy" },
    h(
      "div",
      { class: "deploy-head" },
      h("h2", { ref: arriving ? focus : undefined, tabIndex: -1 }, t("Deploy your fleet")),
      h("p", { class: "soft" }, reused, touchHelp(guide)),
    ),
    h(Waters, { guide, designer: client.designer }),
    h(
      "div",
      { class: "deploy-go" },
      h(Button, { icon: "shuffle", onClick: () => client.shuffle(true) }, t("Shuffle")),
      h(Button, { kind: "primary", onClick: () => client.ready() }, t("Ready")),
    ),
    h(
      "div",
      { class: "deploy-side stack" },
      learning && h(learning.Memory, null),
      h(Dock, { designer: client.designer }),
      h(
        "div",
        { class: "row" },
        h(
          Button,
          { kind: "small", icon: "star", onClick: () => attempt(favourites) },
          t("Favourites"),
        ),
        guide.fleet.designed &&
          h(Button, { kind: "small", onClick: () => client.shuffle(false) }, t("Random design")),
        client.replaced &&
          h(Button, { kind: "small", icon: "undo", onClick: () => client.undo() }, t("Undo")),
        !rival.joined && h(Button, { kind: "small", onClick: onInvite }, t("Show the invite")),
      ),
      h(TypedFleet, { client }),
      view.opponent === "friend" && rival.joined && h(Chat, { session }),
    ),
  );
}

/** @param {Guide} guide */
function touchHelp({ fleet }) {
  if (fleet.pieces.some(({ kind }) => kind !== "admiral")) {
    return t("Drag to move any piece. Tap a ship to turn it.");
  }
  return fleet.admiral
    ? t("Drag to move a ship or the Admiral. Tap to turn.")
    : t("Drag to move a ship. Tap to turn.");
}

/** @param {Guide} guide */
function keysHelp({ fleet }) {
  return fleet.designed
    ? t("Keys: Enter picks up and puts down, arrows move, T turns, + and − resize, Delete removes.")
    : t("Keys: Enter picks up and puts down, arrows move, T turns.");
}

/** @param {{guide: Guide, designer: import("./designer.js").Designer}} props */
function Waters({ guide, designer }) {
  const { draft, chosen } = designer;
  const boardRef = useRef(/** @type {import("../../board/board.js").SeaBoard | null} */ (null));
  const [handlers] = useState(() => handling(designer, boardRef));
  /** @type {"wrong" | "chosen"} */
  const state = chosen && draft.clashes(chosen) ? "wrong" : "chosen";
  const ships = draft.ships.map((ship) => ({
    squares: squaresOf(ship),
    state: ship === chosen ? state : undefined,
  }));
  const bent = draft.ships.some((ship) => !isStraight(ship.shape));
  const selected = chosen ? squaresOf(chosen) : [];
  return h(
    "div",
    {
      class: "deploy-board",
      onFocusOut({ currentTarget, relatedTarget }) {
        if (!currentTarget.contains(/** @type {Node | null} */ (relatedTarget))) handlers.drop();
      },
    },
    h(Board, {
      label: t("Your waters"),
      size: guide,
      position: { land: guide.land, ships, pieces: draft.plan.pieces },
      aim: chosen && chosen.kind !== "ship" ? { squares: selected, kind: "scan" } : null,
      selected,
      handlers,
      boardRef,
    }),
    h("p", { class: "soft keys-only" }, keysHelp(guide), bent && [" ", t("M mirrors a ship.")]),
  );
}

/**
 * It takes several lines, as a list or a drawn grid has. On one line, Enter places the fleet.
 * @param {{client: FleetClient}} props
 */
function TypedFleet({ client }) {
  const value = client.typed ?? shownFleet(client.written);
  const lines = value.split("\n").length;
  const problem = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLayoutEffect(() => {
    if (client.problem) problem.current?.scrollIntoView({ block: "nearest" });
  }, [client.problem]);
  const box = h("textarea", {
    value,
    rows: Math.min(lines, MOST_LINES),
    wrap: "off",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
    onInput: (event) => client.type(event.currentTarget.value),
    // As a one-line box does by itself, so that typing replaces the fleet.
    onKeyUp: (event) => event.key === "Tab" && event.currentTarget.select(),
    onKeyDown(event) {
      if (event.key !== "Enter" || event.shiftKey || lines > 1) return;
      event.preventDefault();
      client.placeTyped();
    },
  });
  return [
    h(
      Form,
      { class: "entry", onSubmit: () => client.placeTyped() },
      h(Field, { label: t("Or type a fleet") }, box),
      h(Button, { type: "submit" }, t("Place")),
    ),
    h("p", { ref: problem, class: "problem", role: "alert" }, client.problem),
  ];
}
