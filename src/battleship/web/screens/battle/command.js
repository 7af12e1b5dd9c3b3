/** A box that takes any action in the typed notation. */

import { Refusal } from "../../shell/api.js";
import { button, fill, h } from "../../shell/dom.js";
import { announce } from "../../shell/notices.js";
import { Reader } from "./reader.js";

/**
 * @param {import("../game/session.js").Session} session
 * @param {(squares: string[]) => void} light
 */
export function commandBox(session, light) {
  const examples = session.view.guide.abilities.flatMap((ability) => ability.example ?? []);
  const input = h("input", {
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
    placeholder: `Type a move: ${examples[0]}`,
    "aria-label": "Type a move",
    "aria-describedby": "command-echo",
    onblur: () => light([]),
  });
  const echo = h("p", { id: "command-echo", class: "soft" });
  const offers = h("div", { class: "row" });
  const reader = new Reader(session, input, "", show);
  const intel = session.view.guide.abilities.find((ability) => ability.kind === "intel");

  /** @param {boolean} stale */
  function show(stale) {
    const { outcome } = reader;
    if (stale) return;
    const refused = outcome instanceof Refusal;
    const text = refused ? outcome.message : outcome && `${outcome.reading ?? outcome.action}`;
    fill(echo, text);
    fill(offers, refused && outcome.suggestions.map(offer));
    light(refused ? [] : (outcome?.squares ?? []));
    if (!refused && outcome?.reading) announce(`Read as: ${text} Press Enter to ask it.`);
  }

  /** @param {string} question */
  function offer(question) {
    const adopt = () => {
      reader.set(`${intel?.name} ${question}`);
      input.focus();
    };
    return button(question, adopt, { class: "chip" });
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const seen = reader.outcome;
    const outcome = await reader.read();
    if (outcome instanceof Refusal) return announce(outcome.message);
    // A question is asked only once its reading has been on show.
    if (!outcome || (outcome.reading && (!seen || seen instanceof Refusal))) return;
    const typed = input.value;
    reader.set("");
    if (outcome.action === "resign") await session.resign();
    else if (!(await session.play(outcome.action)) && !input.value) reader.set(typed);
  }

  const form = h(
    "form",
    { class: "entry", onsubmit },
    input,
    h("button", { class: "button" }, "Go"),
  );
  return { input, element: h("div", { class: "command" }, form, echo, offers) };
}
