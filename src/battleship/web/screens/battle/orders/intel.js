/** Intel: a question is typed or tapped together, read back, and only then asked. */

import { Button, Field, Form, TextInput } from "../../../shell/controls.js";
import { useAnswer } from "../../../shell/hooks.js";
import { h, useLayoutEffect, useRef } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { rich, t } from "../../../shell/text.js";
import { Picker } from "./picker.js";
import { useReading } from "./reading.js";

const LONGEST = 300;
/** What the referee cannot read, a person still can. */
const UNREAD = ["not-understood", "not-yes-no"];

/**
 * @param {object} props
 * @param {import("../../game/session.js").BattleSession} props.session
 * @param {import("./orders.js").Orders} props.orders
 * @param {string} props.name what the rules call it
 * @param {string} [props.advised] a question to offer in place of the usual ones
 * @param {{current: HTMLInputElement | null}} props.input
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
  const { view, rival } = session;
  const { text, type, set, stale, answer, refusal } = useReading(session, `${name} `);
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const reading = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  const chosen = asking && aim.ability.name === name;
  /** @type {{answer?: {starters: string[], picker: import("../../../wire.js").Picker}}} */
  const { answer: ideas } = useAnswer(chosen && (() => session.request("intel")), []);

  // On a phone the keyboard would cover the questions that need only a tap.
  useLayoutEffect(() => {
    if (chosen && via !== "touch") input.current?.focus({ preventScroll: true });
  }, [chosen]);
  useLayoutEffect(() => {
    if (chosen) card.current?.scrollIntoView({ block: "nearest" });
  }, [chosen, ideas]);

  /** @param {string} question */
  function adopt(question) {
    set(question);
    handFocus(via === "touch" ? reading.current : input.current);
  }

  /** @param {string} action */
  async function play(action) {
    // Whoever types may well type on, and anywhere else their letters would be shortcuts.
    const typing = via !== "touch" && document.activeElement === input.current;
    if (!(await session.play(action))) return;
    type((now) => (now === text ? "" : now));
    if (typing) keepAsking();
    else onDone();
  }

  /** @type {(label: string, questions: string[]) => import("../../../shell/preact.js").Children} */
  function chips(label, questions) {
    const buttons = questions.map((question) =>
      h(Button, { key: question, class: "chip", onClick: () => adopt(question) }, question),
    );
    const group = h("div", { class: "row", role: "group", "aria-label": label }, buttons);
    return buttons.length > 0 && h("div", null, h("p", { class: "eyebrow" }, label), group);
  }

  const askable = answer && !stale;
  const offers = refusal?.suggestions ?? [];
  const direct = view.asks_left
    ? [
        h(
          Button,
          { onClick: () => stale || play(`ask ${text}`) },
          t("Put it to {name}", { name: rival.label }),
        ),
        h("span", { class: "soft" }, t("The referee will not check the answer.")),
      ]
    : h(
        "span",
        { class: "soft" },
        t(
          "{name} has objected three times, so you cannot put another question directly this turn. Reword it for the referee, or pick another action.",
          { name: rival.label },
        ),
      );
  const question = h(TextInput, {
    element: input,
    value: text,
    onInput: type,
    limit: LONGEST,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: t("Do any of your ships touch?"),
    "aria-describedby": "reading",
  });
  return h(
    "section",
    { ref: card, class: "intel card", "aria-label": t("Ask a question"), hidden: !asking },
    h(
      Form,
      { class: "entry", onSubmit: () => (askable ? play(answer.action) : set()) },
      h(Field, { label: t("Your yes/no question") }, question),
      h("button", { class: "button primary", "aria-disabled": !askable || !ready }, t("Ask")),
    ),
    h(
      "p",
      {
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
    ),
    h(
      "div",
      { class: "offers" },
      chips(t("Did you mean"), offers),
      view.can_ask &&
        refusal &&
        UNREAD.includes(refusal.code) &&
        h("div", { class: "row" }, direct),
    ),
    ideas &&
      h(
        "div",
        { class: "stack ideas", hidden: offers.length > 0 },
        chips(t("Good questions now"), advised ? [advised] : ideas.starters),
        h(Picker, { tree: ideas.picker, onDone: adopt }),
      ),
  );
}
