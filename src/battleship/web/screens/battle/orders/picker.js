/** Building a question by taps, a step at a time. The server's choices spell its notation. */

import { Button } from "../../../shell/controls.js";
import { h, useLayoutEffect, useRef, useState } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { t } from "../../../shell/text.js";

/** @typedef {import("../../../wire.js").PickerChoice} Choice */

const HOLE = "?";

/** @type {(path: Choice[]) => string} */
const notation = (path) => path.reduce((all, { text }) => all.replace(HOLE, () => text), HOLE);

/** @type {(start: string, path: Choice[]) => string[]} */
const stepsLeft = (start, path) =>
  path.reduce((left, { steps }) => [...steps, ...left.slice(1)], [start]);

/**
 * @param {object} props
 * @param {import("../../../wire.js").Picker} props.tree
 * @param {{current: any}} props.first is given the first choice's button
 * @param {(question: string) => void} props.onDone
 * @param {import("../../../shell/preact.js").Children} [props.children] the way out, at the start
 */
export function Picker({ tree: { start, steps }, first, onDone, children }) {
  const [path, setPath] = useState(/** @type {Choice[]} */ ([]));
  const begun = useRef(false);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!begun.current) return;
    handFocus(first.current, { preventScroll: true });
    // As much of the chart as there is room for stays in sight above.
    box.current?.closest("section")?.scrollIntoView({ block: "end" });
  }, [path]);

  /** @param {Choice[]} further */
  function go(further) {
    begun.current = true;
    if (stepsLeft(start, further).length) setPath(further);
    else onDone(notation(further));
  }

  const { prompt, choices } = steps[stepsLeft(start, path)[0]];
  const chips = choices.map((choice, i) =>
    h(
      Button,
      { class: "chip", element: i ? undefined : first, onClick: () => go([...path, choice]) },
      choice.label,
    ),
  );
  const back = h(
    Button,
    { kind: "small quiet", icon: "back", onClick: () => go(path.slice(0, -1)) },
    t("Back"),
  );
  return h(
    "div",
    { ref: box, class: "picker", key: path.length },
    path.length > 0 && h("p", { class: "soft" }, path.map(({ label }) => label).join(" › ")),
    h("p", null, h("em", null, prompt)),
    h(
      "div",
      { class: "row", role: "group", "aria-label": prompt },
      chips,
      path.length ? back : children,
    ),
  );
}
