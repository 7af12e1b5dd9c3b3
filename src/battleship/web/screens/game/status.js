/** In the masthead and on the tab: whose turn it is, who is connected, and the clock. */

import { IconButton } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { useRedraw } from "../../shell/hooks.js";
import { announce } from "../../shell/notices.js";
import { useNotification } from "../../shell/notifications.js";
import { h, useEffect, useLayoutEffect, useRef } from "../../shell/preact.js";
import { setTitle } from "../../shell/router.js";
import { ofRules, rich, t, tn } from "../../shell/text.js";
import { countdown, dayOf } from "../../shell/time.js";
import { levelNames } from "../start/levels.js";
import { openMenu } from "./menu.js";
import { RulesText } from "./rules-text.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {(string | {name: string})[]} Line a message, with the names in it kept apart */

const HURRY_SECONDS = 10;

const plain = (/** @type {Line} */ line) =>
  line.map((part) => (typeof part === "string" ? part : part.name)).join("");

/** A long name is cut short, and not the words around it. */
const drawn = (/** @type {Line} */ line) =>
  line.map((part) => {
    const clipped = typeof part !== "string" || line.length === 1;
    return part && h("span", { class: clipped ? "clipped" : undefined }, plain([part]));
  });

/** How things stand, in a few words. */
export const headline = (/** @type {Session} */ session) => plain(standing(session));

/** @type {(session: Session) => Line} */
function standing(session) {
  const { phase, seat, seats, turn, you, winner, opponent, ending } = session.view;
  const personal = seat !== null && opponent !== "local";
  const named = (/** @type {number | null} */ player) => ({
    name: { name: session.nameOf(player) },
  });
  if (phase === "deploying") {
    return [seat === null || seats[seat].ready ? t("Waiting") : t("Deployment")];
  }
  if (phase === "battle") {
    return personal && turn === you ? [t("Your turn")] : rich("{name}’s turn", named(turn));
  }
  if (ending === "called-off") return [t("Called off")];
  if (opponent === "daily") return [winner === 0 ? t("Solved") : t("Given up")];
  if (winner === null) return [t("A draw")];
  if (!personal) return rich("{name} wins", named(winner));
  return [winner === you ? t("Victory") : t("Defeat")];
}

/** @type {(session: Session) => [link?: "on" | "off", words?: Line]} */
function company({ view, rival, online }) {
  const name = { name: rival.label };
  if (!online) return ["off", [t("Reconnecting…")]];
  if (view.seat === null) {
    const [first, second] = view.seats.map((seat) => seat.label);
    return [undefined, [t("Watching {first} and {second}", { first, second })]];
  }
  if (view.opponent !== "friend") return [];
  if (!rival.joined) return ["off", [t("Nobody has joined yet")]];
  return rival.present
    ? ["on", rich("{name} is online", { name })]
    : ["off", rich("{name} is away", { name })];
}

/** @param {boolean} due */
function markTab(due) {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const href = due ? "icon-turn.svg" : "icon.svg";
  if (link.getAttribute("href") !== href) link.setAttribute("href", href);
}

/** @param {{session: Session}} props */
export function Status({ session }) {
  const { phase, turn, you, guide, level, clock, side, practice, day } = session.view;
  const due = phase === "battle" && turn === you;
  const title = headline(session);
  const [link, words] = company(session);
  const presence = words && plain(words);
  const told = useRef(presence);

  useLayoutEffect(() => {
    setTitle(due ? `● ${title}` : title);
    markTab(due);
  }, [due, title]);
  useLayoutEffect(() => () => markTab(false), []);
  const body = session.view.log.at(-1)?.text ?? t("The battle begins.");
  useNotification(session.id, due ? { title, body } : null);
  useEffect(() => {
    if (told.current && presence !== told.current) announce(presence ?? t("Connected."));
    told.current = presence;
  }, [presence]);

  const rival = guide.return_fire && level && levelNames(level).inline;
  const terms = [practice && t("Practice"), ofRules(guide.name), rival, day && dayOf(day)];
  const game = terms.filter(Boolean).join(" · ");
  const showRules = () => openDialog(ofRules(guide.name), () => h(RulesText, { guide, side }));
  return [
    h(
      "div",
      { class: "status", "data-due": due || undefined, "data-link": link },
      h("div", null, h("h1", null, drawn(standing(session))), h("p", null, drawn(words ?? [game]))),
      clock && h(Clock, { session }),
    ),
    h(IconButton, { icon: "book", label: t("Rules"), onClick: showRules }),
    h(IconButton, { icon: "menu", label: t("Game menu"), onClick: () => openMenu(session) }),
  ];
}

/** @param {{session: Session}} props */
function Clock({ session }) {
  const { clock, called_off_in } = session.view;
  const tick = useRedraw();
  useEffect(() => {
    const ticking = setInterval(tick, 250);
    return () => clearInterval(ticking);
  }, []);

  const timed = called_off_in === null;
  const allowed = called_off_in ?? clock?.left;
  const left = allowed == null ? null : session.connection.secondsLeft(allowed);
  const hurry = timed && left !== null && left <= HURRY_SECONDS;
  const warn = hurry && session.due;
  useEffect(() => {
    if (warn) announce(tn("{count} second left.", "{count} seconds left.", left));
  }, [warn]);

  if (left === null) return null;
  const label = timed
    ? t("Time left for this move")
    : t(
        "The clock starts once the player to move has seen the battle. Time until it is called off",
      );
  return h(
    "span",
    { class: "clock", role: "timer", "aria-label": label, "data-hurry": hurry || undefined },
    !timed && h("small", null, t("Called off in")),
    countdown(left),
  );
}
