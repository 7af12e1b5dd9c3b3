/** The rule editor. */

import { SeaBoard } from "../../board/board.js";
import { api } from "../../shell/api.js";
import { fill, h, refill, useStyles } from "../../shell/dom.js";
import { setTitle } from "../../shell/router.js";
import { Editor } from "./editor.js";
import { sections } from "./form.js";
import { Lab } from "./lab.js";
import { draftAt, Origin } from "./origin.js";
import { actions, plainWords } from "./outcome.js";

/** @param {import("../../shell/router.js").Visit} visit */
export async function show(visit) {
  const styles = ["workshop.css", "form.css"].map((name) =>
    useStyles(new URL(name, import.meta.url)),
  );
  const [setup, colours] = await Promise.all([api("setup"), api("workshop/colours"), ...styles]);
  const editor = new Editor(await draftAt(visit.path, setup));
  if (visit.signal.aborted) return;

  const preview = samplePreview(editor);
  const form = h("div", {
    class: "rule-form stack",
    oninput: ({ target }) => editor.changed(target),
  });
  const build = () => {
    const open = [...form.querySelectorAll("details[open]")].map(({ id }) => id);
    fill(form, sections(editor.draft, colours, preview));
    for (const card of form.querySelectorAll("details")) card.open = open.includes(card.id);
  };
  editor.on("load", build);
  build();

  const origin = new Origin(editor, setup, visit);
  const lab = new Lab(editor, setup, visit.signal);
  const uses = actions(editor, origin, setup.levels, lab.heading);
  const words = plainWords(editor, form, uses);
  await editor.check();
  if (visit.signal.aborted) return;

  setTitle("House rules");
  const lead = h("p", { class: "soft" }, "Change anything, measure it, then play it.");
  fill(
    visit.root,
    h(
      "div",
      { class: "page workshop" },
      h(
        "div",
        { class: "workshop-head" },
        h("div", {}, h("h1", {}, "House rules"), lead),
        origin.bar,
      ),
      origin.reminder,
      h(
        "div",
        { class: "bench" },
        h("div", {}, form, words.bar),
        h("div", { class: "outcome" }, uses, words.card),
      ),
      lab.element,
    ),
  );
}

/**
 * The board with a fleet on it, to give a feel for how crowded it is.
 * @param {Editor} editor
 */
function samplePreview(editor) {
  const preview = h("div", { class: "sample", inert: true, "aria-hidden": true });
  editor.on("check", () => {
    if (!editor.sound) return;
    const { guide, sample } = editor.sound;
    refill(preview, [guide.width, guide.height, sample], () => {
      const board = new SeaBoard("A sample fleet", guide);
      board.draw({ ships: sample.ships, admiral: sample.admiral });
      return board;
    });
  });
  return preview;
}
