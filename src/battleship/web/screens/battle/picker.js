/** Building a question by taps, a step at a time, from the server's tree of choices. */

import { button, fill, h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";

/**
 * @param {import("../game/types.js").Picker} tree
 * @param {(question: string) => void} done
 */
export function picker({ start, steps }, done) {
  /** @type {{text: string, next: string | null}[]} */
  const path = [];
  const body = h("div", { class: "picker" });
  const summary = h("summary", {}, "Build a question by tapping");
  const element = h("details", {}, summary, body);
  const soFar = () => path.map((choice) => choice.text).join(" ");

  /** @param {{text: string, next: string | null} | null} choice null goes back a step */
  function take(choice) {
    if (choice) path.push(choice);
    else path.pop();
    if (choice && !choice.next) {
      done(soFar());
      path.length = 0;
      element.open = false;
    }
    draw();
    if (element.open) body.querySelector("button")?.focus();
  }

  function draw() {
    const { prompt, choices } = steps[path.at(-1)?.next ?? start];
    const chips = choices.map((choice) =>
      button(choice.label, () => take(choice), { class: "chip" }),
    );
    const back = button([icon("back"), "Back"], () => take(null), { class: "button small quiet" });
    const title = path.length ? `${soFar()} …` : prompt;
    fill(
      body,
      h("p", {}, h("em", {}, title)),
      h(
        "div",
        { class: "row", role: "group", "aria-label": title },
        chips,
        path.length > 0 && back,
      ),
    );
  }

  draw();
  return element;
}
