/** Building a question by taps, a step at a time, from the server's tree of choices. */

import { Button } from "../../../shell/controls.js";
import { h, useLayoutEffect, useRef, useState } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { t } from "../../../shell/text.js";

/** @typedef {{text: string, next: string | null}} Choice */

/** @param {Choice[]} path */
const wording = (path) => path.map((choice) => choice.text).join(" ");

/** @param {{tree: import("../../../wire.js").Picker, onDone: (question: string) => void}} props */
export function Picker({ tree: { start, steps }, onDone }) {
  const [path, setPath] = useState(/** @type {Choice[]} */ ([]));
  const details = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useLayoutEffect(() => {
    if (details.current?.open) handFocus(details.current.querySelector("button"));
  }, [path]);

  /** @param {Choice} choice */
  function take(choice) {
    if (choice.next) return setPath([...path, choice]);
    details.current?.removeAttribute("open");
    setPath([]);
    onDone(wording([...path, choice]));
  }

  const { prompt, choices } = steps[path.at(-1)?.next ?? start];
  const title = path.length ? `${wording(path)} …` : prompt;
  const chips = choices.map((choice) =>
    h(Button, { class: "chip", onClick: () => take(choice) }, choice.label),
  );
  const back = h(
    Button,
    { kind: "small quiet", icon: "back", onClick: () => setPath(path.slice(0, -1)) },
    t("Back"),
  );
  return h(
    "details",
    { ref: details },
    h("summary", null, t("Build a question by tapping")),
    h(
      "div",
      { class: "picker", key: title },
      h("p", null, h("em", null, title)),
      h(
        "div",
        { class: "row", role: "group", "aria-label": title },
        chips,
        path.length > 0 && back,
      ),
    ),
  );
}
