/** Intel: a question is typed or tapped together, read back, and only then asked. */

import { Button, Field, Form, TextInput } from "../../../shell/controls.js";
import { useAnswer } from "../../../shell/hooks.js";
import { h, useLayoutEffect, useRef, useState } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { languageTag, rich, t } from "../../../shell/text.js";
import { Picker } from "./picker.js";
import { useReading } from "./reading.js";

/** @typedef {import("../../../wire.js").Offer} Offer */
/** @typedef {import("../../../shell/preact.js").Children} Children */

const LONGEST = 300;
/** What the referee cannot read, a person still can. */
const UNREAD = ["not-understood", "not-yes-no"];

/**
 * Only English is read when typed, so for anyone else it opens with the picker.
 * @param {object} props
 * @param {import("../../game/session.js").BattleSession} props.session
 * @param {import("./orders.js").Orders} props.orders
 * @param {string} props.name what the rules call it
 * @param {Offer} [props.advised] a question to offer in place of the usual ones
 * @param {{current: HTMLInputElement | null}} props.input the box, or the picker's first choice
 * @param {() => void} props.onDone
 */
export function Intel({
  session,
  orders: { asking, aim, via, ready, keepAsking },
  name,
  advised,
  input,
  onDone,
}) {
  const english = languageTag() === "en";
  const [preferred, prefer] = useState(/** @type {boolean | null} */ (null));
  const tapping = preferred ?? !english;
  const [typed, picked] = [useReading(session, `${name} `), useReading(session, `${name} `)];
  const { text, type, set, stale, answer, refusal } = tapping ? picked : typed;
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const reading = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  const chosen = asking && aim.ability.name === name;
  /** @type {{answer?: import("../../../wire.js").Questions, refusal?: Error}} */
  const { answer: ideas, refusal: trouble } = useAnswer(
    chosen && (() => session.request("intel")),
    [languageTag()],
  );

  // On a phone the keyboard would cover the questions that need only a tap.
  useLayoutEffect(() => {
    if (chosen && via !== "touch") input.current?.focus({ preventScroll: true });
  }, [chosen, tapping && Boolean(ideas)]);
  useLayoutEffect(() => {
    if (chosen) card.current?.scrollIntoView({ block: tapping ? "end" : "nearest" });
  }, [chosen, ideas, tapping, tapping && answer]);
  // The button that was pressed has gone.
  useLayoutEffect(() => {
    if (preferred !== null && chosen) handFocus(tapping && text ? reading.current : input.current);
  }, [preferred, tapping && text]);

  /** @param {string} question */
  function pick(question) {
    picked.set(question);
    prefer(true);
  }

  /** @param {string} question */
  function adopt(question) {
    if (tapping || !english) return pick(question);
    set(question);
    handFocus(via === "touch" ? reading.current : input.current);
  }

  /** @param {string} action */
  async function play(action) {
    // Whoever types may well type on, and anywhere else their letters would be shortcuts.
    const typing = !tapping && via !== "touch" && document.activeElement === input.current;
    if (!(await session.play(action))) return;
    type((now) => (now === text ? "" : now));
    if (typing) keepAsking();
    else onDone();
  }

  /** @type {(label: string, questions: Offer[]) => Children} */
  function chips(label, questions) {
    const buttons = questions.map((offer) =>
      h(Button, { key: offer.text, class: "chip", onClick: () => adopt(offer.text) }, offer.label),
    );
    const group = h("div", { class: "row", role: "group", "aria-label": label }, buttons);
    return buttons.length > 0 && h("div", null, h("p", { class: "eyebrow" }, label), group);
  }

  /** @type {(label: string, onClick: () => void) => Children} */
  const link = (label, onClick) => h(Button, { kind: "small quiet", onClick }, label);

  const askable = answer && !stale;
  const onSubmit = () => (askable ? play(answer.action) : set());
  const ask = h(
    "button",
    { class: "button primary", "aria-disabled": !askable || !ready },
    t("Ask"),
  );
  const offers = refusal?.offers ?? [];
  const readBack = h(
    "p",
    {
      key: "reading",
      ref: reading,
      id: "reading",
      class: "reading",
      role: "status",
      tabIndex: -1,
      "data-stale": stale || undefined,
      "data-kind": refusal ? "refused" : answer && "read",
    },
    refusal?.message,
    answer && rich("Read as: {reading}", { reading: h("em", null, answer.reading) }),
  );

  function byTaps() {
    if (text) {
      const again = link(t("Choose another question"), () => set(""));
      return [
        readBack,
        h(Form, { class: "offers", onSubmit }, h("div", { class: "row" }, ask, again)),
      ];
    }
    const way = link(t("Type a question"), () => prefer(false));
    return [
      advised && chips(t("Good questions now"), [advised]),
      ideas
        ? h(Picker, { tree: ideas.picker, first: input, onDone: pick }, way)
        : h("p", { class: "soft" }, trouble?.message ?? "…"),
    ];
  }

  function byTyping() {
    const question = h(TextInput, {
      element: input,
      value: text,
      onInput: type,
      limit: LONGEST,
      autocomplete: "off",
      enterkeyhint: "send",
      // It is an example of what the referee reads, so it is in no other language.
      placeholder: english ? "Do any of your ships touch?" : undefined,
      "aria-describedby": "reading",
    });
    const unread = session.view.can_ask && refusal && UNREAD.includes(refusal.code);
    return [
      h(
        Form,
        { class: "entry", onSubmit },
        h(Field, { label: t("Your yes/no question") }, question),
        ask,
      ),
      readBack,
      h(
        "div",
        { class: "offers" },
        !english && !answer && !refusal && h("p", { class: "soft" }, englishOnly(session)),
        unread && direct(session, () => stale || play(`ask ${text}`)),
        chips(t("Did you mean"), offers),
      ),
      ideas &&
        h(
          "div",
          { class: "stack ideas" },
          english &&
            !offers.length &&
            chips(t("Good questions now"), advised ? [advised] : ideas.starters),
          link(t("Build a question by tapping"), () => prefer(true)),
        ),
    ];
  }

  return h(
    "section",
    { ref: card, class: "intel card", "aria-label": t("Ask a question"), hidden: !asking },
    tapping ? byTaps() : byTyping(),
  );
}

/** @param {import("../../game/session.js").BattleSession} session */
function englishOnly({ view }) {
  return view.can_ask
    ? t("The referee reads English only. In any other language, your opponent answers instead.")
    : t("Intel reads typed questions in English only.");
}

/**
 * The offer to put the text to the opponent.
 * @param {import("../../game/session.js").BattleSession} session
 * @param {() => unknown} onClick
 */
function direct({ view, rival }, onClick) {
  const name = rival.label;
  const note = view.asks_left
    ? t("The referee will not check the answer.")
    : t(
        "{name} has objected three times, so you cannot put another question directly this turn. Reword it for the referee, or pick another action.",
        { name },
      );
  return h(
    "div",
    { class: "row" },
    Boolean(view.asks_left) && h(Button, { onClick }, t("Put it to {name}", { name })),
    h("span", { class: "soft" }, note),
  );
}
