/** A box that takes any action in the typed notation. */

import { orRefusal, Refusal } from "../../../shell/api.js";
import { Button, Form, TextInput } from "../../../shell/controls.js";
import { announce } from "../../../shell/notices.js";
import { h, useLayoutEffect } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { shownAction, t } from "../../../shell/text.js";
import { useReading } from "./reading.js";

/**
 * @param {object} props
 * @param {import("../../game/session.js").BattleSession} props.session
 * @param {import("../../../wire.js").Ability[]} props.abilities
 * @param {{current: HTMLInputElement | null}} props.input
 * @param {(squares: string[]) => void} props.light
 */
export function CommandBox({ session, abilities, input, light }) {
  const { text, type, set, read, stale, answer, refusal } = useReading(session, "");
  const intel = abilities.find((ability) => ability.kind === "intel");
  useLayoutEffect(() => {
    light((input.current === document.activeElement && answer?.squares) || []);
  }, [answer]);
  useLayoutEffect(() => {
    const reading = answer?.reading;
    if (reading) announce(t("Read as: {reading} Press Enter to ask it.", { reading }));
  }, [answer?.reading]);

  async function submit() {
    if (!text.trim()) return;
    set();
    const outcome = await orRefusal(read());
    if (text !== input.current?.value) return;
    if (outcome instanceof Refusal) return announce(outcome.message);
    // A question is asked only once its reading has been on show.
    if (outcome.reading && (stale || outcome.reading !== answer?.reading)) return;
    set("");
    if (outcome.action === "resign") session.resign();
    else session.play(outcome.action).then((played) => played || type((now) => now || text));
  }

  /** @param {import("../../../wire.js").Offer} offered */
  function offer({ text: question, label }) {
    const onClick = () => {
      set(`${intel?.name} ${question}`);
      handFocus(input.current);
    };
    return h(Button, { class: "chip", onClick }, label);
  }

  const echo =
    answer && t("Read as: {reading}", { reading: answer.reading ?? shownAction(answer.action) });
  return h(
    "div",
    { class: "command" },
    h(
      Form,
      { class: "entry", onSubmit: submit },
      h(TextInput, {
        element: input,
        value: text,
        onInput: type,
        onBlur: () => light([]),
        autocomplete: "off",
        autocapitalize: "none",
        spellcheck: false,
        enterkeyhint: "go",
        placeholder: t("Type a move: {example}", {
          example: shownAction(`${abilities[0].example}`),
        }),
        "aria-label": t("Type a move"),
        "aria-describedby": "command-echo",
      }),
      h("button", { class: "button" }, t("Go")),
    ),
    h("p", { id: "command-echo", class: "soft" }, echo ?? refusal?.message),
    h("div", { class: "row" }, refusal?.offers.map(offer)),
  );
}
