/** A game's screen: it follows the view from one stage to the next. */

import { Button } from "../../shell/controls.js";
import { loadLater, loadStyles } from "../../shell/files.js";
import { useAnswer, useListener, useRedraw } from "../../shell/hooks.js";
import { InMasthead } from "../../shell/masthead.js";
import { dropToast } from "../../shell/notices.js";
import { h, useLayoutEffect, useRef, useState } from "../../shell/preact.js";
import { Message } from "../../shell/router.js";
import { storageWorks } from "../../shell/storage.js";
import { t } from "../../shell/text.js";
import { Battle } from "../battle/battle.js";
import { Deployment } from "../deploy/deployment.js";
import { Lobby } from "../friend/lobby.js";
import { shareSeat } from "./menu.js";
import { gameOf, heldSeat, holdSeat, keepUp, noteHashes } from "./seats.js";
import { Session } from "./session.js";
import { Status } from "./status.js";

const OPENING = 4;

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ route, path: [slot = "", key = ""], signal }) {
  const id = gameOf(slot);
  // It may be on another of the player's devices, or the browser may have cleared its storage.
  if (route === "game" && !heldSeat(slot)) await keepUp();
  const held = route === "watch" ? { token: key, watching: true } : heldSeat(slot);
  if (!held?.token || !/^[\w-]+$/.test(id)) {
    const text = t(
      "This browser has no seat in that game. Ask for an invite or a watch link; or, on the device where you were playing, choose “Continue on another device” in the game’s menu.",
    );
    return h(Message, { title: t("Not your game"), text });
  }
  const styles = loadStyles(import.meta.url, "index.css");
  const [sharing] = await Promise.all([held.second ? import("./hand-over.js") : null, styles]);
  const session = new Session(id, held, signal);
  return h(Game, { session, handOver: sharing && new sharing.HandOver(session, signal) });
}

/** @typedef {{session: Session, handOver: import("./hand-over.js").HandOver | null}} Props */

/** @param {Props} props */
function Game({ session, handOver }) {
  useListener(session, "change", useRedraw());
  const { failure } = session.connection;
  if (failure) return h(Message, { title: t("This game cannot be opened"), text: failure.message });
  if (session.loaded) return h(Stages, { session, handOver });
  return session.online ? null : h("h1", { class: "loading" }, t("Reaching the server…"));
}

/** @param {Props} props */
function Stages({ session, handOver }) {
  const { view, rival, held } = session;
  const { phase, seat, seats } = view;
  const [inviting, setInviting] = useState(true);
  /** Whether a stage follows another, and so should take the focus. */
  const arriving = useRef(false);
  const props = { session, arriving: arriving.current };

  function stageNow() {
    if (handOver?.covered) return handOver.cover();
    if (session.hasBattle())
      return h(Battle, { key: `battle ${seat}`, ...props, session, handOver });
    if (phase === "over") {
      return h(Message, { key: phase, title: t("No battle this time"), text: view.verdict ?? "" });
    }
    if (seat === null || seats[seat].ready || (inviting && !rival.joined)) {
      return h(Lobby, { key: "lobby", onDeploy: () => setInviting(false), ...props });
    }
    return h(Deployment, { key: `deploy ${seat}`, onInvite: () => setInviting(true), ...props });
  }

  const stage = stageNow();
  useLayoutEffect(() => {
    if (held.watching) holdSeat(session.id, held);
  }, []);
  useLayoutEffect(() => noteHashes(view), [view]);
  // A game with the computer is kept only once under way, so that its first shot waits for nothing.
  const worthKeeping = view.opponent !== "computer" || view.number > OPENING || view.over;
  useLayoutEffect(() => void (worthKeeping && keepUp()), [worthKeeping]);
  // An emptied seat brings the new invite forward.
  useLayoutEffect(() => setInviting(true), [rival.joined]);
  useLayoutEffect(() => {
    arriving.current = true;
    scrollTo(0, 0);
    return dropToast;
  }, [stage.key]);
  const distant = view.opponent === "friend" && seat !== null;
  const { answer: friend } = useAnswer(
    distant && (() => loadLater(() => import("../friend/distant.js"))),
    [],
  );
  return [
    h(InMasthead, null, h(Status, { session })),
    h(SeatWarning, { session }),
    friend && h(friend.Distant, { session }),
    stage,
  ];
}

/** @param {{session: Session}} props */
function SeatWarning({ session }) {
  const [shown, setShown] = useState(() => !session.held.watching && !storageWorks());
  const warning = t(
    "This browser’s storage is blocked or full, so a reload will lose your seat unless you keep its link.",
  );
  return shown
    ? h(
        "div",
        { class: "page narrow notice row", role: "status" },
        h("p", null, warning),
        h(Button, { kind: "small", onClick: () => shareSeat(session) }, t("Show the link")),
        h(Button, { kind: "quiet small", onClick: () => setShown(false) }, t("Dismiss")),
      )
    : null;
}
