/** What the rules come to: their problems, and their plain words. */

import { Button, IconButton } from "../../shell/controls.js";
import { Icon } from "../../shell/icons.js";
import { announce, toast } from "../../shell/notices.js";
import { h, useLayoutEffect, useRef, useState } from "../../shell/preact.js";
import { inTurn, t, tn } from "../../shell/text.js";
import { RulesText } from "../game/rules-text.js";
import { fieldAt, goTo } from "./form/fields.js";

/** @typedef {import("./draft/editor.js").Editor} Editor */
/** @typedef {import("../../wire.js").Problem} Problem */

/**
 * A problem in words that stand alone, away from its field.
 * @param {Problem} problem
 */
function worded({ key, reason }) {
  const field = fieldAt(key);
  const label =
    field?.closest("details")?.querySelector("strong")?.textContent ??
    field?.closest("[data-label]")?.getAttribute("data-label");
  return { key, reason: label ? t("{label}: {reason}", { label, reason }) : reason };
}

/** @param {Problem} problem */
function mend({ key, reason }) {
  if (fieldAt(key)) goTo(fieldAt(key));
  else toast(reason);
}

/**
 * The rules in plain words, under their problems if they have any.
 * @param {{editor: Editor}} props
 */
export function PlainWords({ editor: { problems, warnings, sound } }) {
  const [notes, setNotes] = useState(/** @type {Problem[]} */ ([]));
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const last = useRef({ said: "", wrong: false, clauses: /** @type {unknown[]} */ ([]) }).current;
  const wrong = problems.length > 0;

  useLayoutEffect(() => {
    const found = [...problems, ...warnings].map(worded);
    const said = inTurn(found.map(({ reason }) => reason));
    setNotes(found);
    if (said !== last.said && (said || last.wrong))
      announce(said || t("The rules are sound again."));
    Object.assign(last, { said, wrong });
  }, [problems, warnings]);

  // The clauses that are new are marked, and the first piece of news is brought into sight.
  useLayoutEffect(() => {
    const clauses = [...(frame.current?.querySelectorAll("dd") ?? [])];
    for (const clause of last.clauses.length ? clauses : []) {
      clause.toggleAttribute("data-changed", !last.clauses.includes(clause.textContent));
    }
    last.clauses = clauses.map((clause) => clause.textContent);
  }, [JSON.stringify(sound?.guide.explain)]);
  useLayoutEffect(() => {
    const news = frame.current?.querySelector(".faults li, [data-changed]");
    if (news instanceof HTMLElement) frame.current?.scrollTo(0, news.offsetTop - 40);
  }, [notes]);

  const faults = notes.map((note) => {
    const props = { class: wrong ? "fault" : "fault caution", onClick: () => mend(note) };
    return h("li", null, h(Button, props, note.reason));
  });
  const text = sound && h(RulesText, { guide: sound.guide });
  return h(
    "section",
    { class: "card plain-words" },
    h("h2", null, t("In plain words")),
    h(
      "div",
      { ref: frame, tabIndex: 0, role: "group", "aria-label": t("Rules") },
      h("ul", { class: "faults plain" }, faults),
      h("div", { class: "words", "data-stale": wrong || undefined }, text),
    ),
  );
}

/**
 * It stays in sight under the form.
 * @param {{editor: Editor, goOn: () => void}} props
 */
export function StatusBar({ editor, goOn }) {
  const { problems, canUndo } = editor;
  const [first] = problems;
  const verdict = first
    ? tn("{count} problem", "{count} problems", problems.length)
    : t("Ready to play");
  const undo = () => editor.undo();
  return h(
    "div",
    { class: "standing row", "data-wrong": first ? "" : undefined },
    h("span", { class: "row" }, h(Icon, { name: first ? "close" : "check" }), verdict),
    h(IconButton, { icon: "undo", label: t("Undo"), "aria-disabled": !canUndo, onClick: undo }),
    first
      ? h(Button, { kind: "small", onClick: () => mend(first) }, t("Show me"))
      : h(Button, { kind: "small", onClick: goOn }, t("Go on")),
  );
}
