/** Short messages between two friends, before the battle and in it. */

import { Button, Form, TextInput } from "../../shell/controls.js";
import { useAnswer, useListener, useRedraw } from "../../shell/hooks.js";
import { announce, attempt, toast } from "../../shell/notices.js";
import { h, useLayoutEffect, useRef, useState } from "../../shell/preact.js";
import { sound } from "../../shell/sound.js";
import { t } from "../../shell/text.js";

const LONGEST = 200;

/** @param {{session: import("../game/session.js").Session}} props */
export function Chat({ session }) {
  const { chat, seats, seat: own, unread, strangers, muted } = session.view;
  const redraw = useRedraw();
  const [list, inSight] = useInSight();
  const heard = useRef(chat.length);

  // What was said meanwhile comes back with the sound, but is no news.
  useLayoutEffect(() => {
    heard.current = chat.length;
  }, [muted]);
  useLayoutEffect(() => {
    for (const { seat, text } of chat.slice(heard.current)) {
      if (seat === own) continue;
      sound("chat");
      (inSight ? announce : toast)(t("{name}: {text}", { name: seats[seat].label, text }));
    }
    heard.current = chat.length;
  }, [chat.length]);
  const markRead = () => session.request("chat/read", { lines: chat.length }, "PUT");
  useAnswer(inSight && unread > 0 && markRead, [chat.length]);

  /** @param {string} text */
  function type(text) {
    session.chatDraft = text;
    redraw();
  }

  async function send() {
    const text = session.chatDraft.trim();
    if (!text) return;
    type("");
    const sent = await attempt(() => session.request("chat", { text }));
    if (!sent) type(`${text} ${session.chatDraft}`.trim());
  }

  const toggle = () => attempt(() => session.request("chat/mute", { muted: !muted }, "PUT"));
  const name = session.rival.label;
  const muting = h(
    "div",
    { class: "row muting" },
    muted && h("p", { class: "soft" }, t("You do not see what {name} writes.", { name })),
    h(
      Button,
      { kind: "quiet small", onClick: toggle },
      muted ? t("Unmute") : t("Mute {name}", { name }),
    ),
  );
  const lines = chat.map(({ seat, text }, key) => {
    const who = h("b", null, seat === own ? t("You") : seats[seat].label);
    return h("li", { key, "data-own": seat === own || undefined }, who, " ", h("bdi", null, text));
  });
  return h(
    "div",
    { class: "chat" },
    h(
      Form,
      // The box is emptied at once, so the next message need not wait for this one.
      { class: "entry", onSubmit: () => void send() },
      h(TextInput, {
        value: session.chatDraft,
        onInput: type,
        limit: LONGEST,
        autocomplete: "off",
        enterkeyhint: "send",
        "aria-label": t("Message"),
        placeholder: t("Say something"),
      }),
      h(Button, { type: "submit" }, t("Send")),
    ),
    (strangers || muted) && muting,
    h(
      "ol",
      { ref: list, class: "plain scroller", tabIndex: 0, "aria-label": t("Messages") },
      lines.reverse(),
    ),
  );
}

/** @returns {[ref: {current: any}, inSight: boolean]} whether someone can see the ref's element */
function useInSight() {
  const ref = useRef(/** @type {any} */ (null));
  const [onScreen, setOnScreen] = useState(false);
  useListener(document, "visibilitychange", useRedraw());
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setOnScreen(entries[entries.length - 1].isIntersecting),
      { rootMargin: "0px 0px -30px" },
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, onScreen && !document.hidden];
}
