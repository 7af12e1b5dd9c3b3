/** The folder beside the boards: the log, the answers, the forces and the chat. */

import { useListener, useRedraw } from "../../../shell/hooks.js";
import { h, useState } from "../../../shell/preact.js";
import { t } from "../../../shell/text.js";
import { Chat } from "../../friend/chat.js";
import { abilityOf, sideOf } from "../../game/waters.js";
import { Forces } from "./forces.js";
import { Log } from "./log.js";
import { Tabs } from "./tabs.js";

/** From this width the forces are always in sight; below it they are a tab. As in layout.css. */
const WIDE = matchMedia("(min-width: 1060px)");

export function useWide() {
  useListener(WIDE, "change", useRedraw());
  return WIDE.matches;
}

/**
 * @param {object} props
 * @param {import("../../game/session.js").BattleSession} props.session
 * @param {boolean} props.wide
 * @param {import("./log.js").Pointer} props.onPoint
 */
export function Reports({ session, wide, onPoint }) {
  const { view } = session;
  const [open, onOpen] = useState("Log");
  const wanted = (/** @type {number} */ i) => {
    const ability = abilityOf(view, i);
    return ability
      ? !ability.damages
      : "question" in view.reports[i] || "answer" in view.reports[i];
  };
  const abilities = [0, 1].flatMap((player) => sideOf(view.guide, player).abilities);
  const log = h(Log, { view, onPoint, empty: t("Nothing has happened yet.") });
  /** @type {import("./tabs.js").Page[]} */
  const pages = [{ id: "Log", label: t("Log"), content: log }];
  if (abilities.some(({ damages }) => !damages)) {
    const empty = t("Scans and questions will be kept here.");
    pages.push({
      id: "Answers",
      label: t("Answers"),
      content: h(Log, { view, onPoint, empty, wanted }),
    });
  }
  if (!wide) {
    const content = h("div", { class: "scroller", tabIndex: 0 }, h(Forces, { session }));
    pages.push({ id: "Forces", label: t("Forces"), content });
  }
  if (view.opponent === "friend" && view.you !== null) {
    const content = h(Chat, { session });
    pages.push({ id: "Chat", label: t("Chat"), content, news: view.unread > 0 });
  }
  return h("div", { class: "folder" }, h(Tabs, { label: t("Reports"), pages, open, onOpen }));
}
