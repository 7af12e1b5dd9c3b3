/** The rule editor. */

import { api } from "../../shell/api.js";
import { loadStyles } from "../../shell/files.js";
import { useListener, useRedraw } from "../../shell/hooks.js";
import { h, useLayoutEffect, useRef } from "../../shell/preact.js";
import { setTitle } from "../../shell/router.js";
import { t } from "../../shell/text.js";
import { Actions } from "./actions.js";
import { Editor } from "./draft/editor.js";
import { fieldAt, goTo } from "./form/fields.js";
import { RuleForm } from "./form/form.js";
import { Lab } from "./lab.js";
import { Origin, versionAt } from "./origin.js";
import { PlainWords, StatusBar } from "./verdict.js";

/** @param {import("../../shell/router.js").Visit} visit */
export async function show({ path, signal }) {
  const styles = loadStyles(import.meta.url, "workshop.css", "form/form.css");
  const asked = ["setup", "workshop/examples", "workshop/colours"].map((route) => api(route));
  const [general, examples, colours] = await Promise.all([...asked, styles]);
  const setup = { ...general, ...examples, colours };
  const editor = new Editor(await versionAt(path.join("/"), setup), signal);
  await editor.settled();
  if (!signal.aborted) setTitle(t("House rules"));
  return h(Workshop, { editor, setup });
}

/** @param {{editor: Editor, setup: import("./draft/types.js").Setup}} props */
function Workshop({ editor, setup }) {
  const actions = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  const lab = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useListener(editor, "change", useRedraw());
  useLayoutEffect(() => {
    const field = fieldAt(editor.wanted);
    editor.wanted = "";
    goTo(field);
    if (field instanceof HTMLInputElement) field.select();
  });

  const lead = h("p", { class: "soft" }, t("Change anything, measure it, then play it."));
  const bar = h(StatusBar, { editor, goOn: () => goTo(actions.current) });
  const outcome = [
    h(Actions, { editor, setup, element: actions, simulate: () => goTo(lab.current) }),
    h(PlainWords, { editor }),
  ];
  return h(
    "div",
    { class: "page workshop" },
    h(Origin, { editor, setup }, h("div", null, h("h1", null, t("House rules")), lead)),
    h(
      "div",
      { class: "bench" },
      h("div", null, h(RuleForm, { editor, colours: setup.colours }), bar),
      h("div", { class: "outcome" }, outcome),
    ),
    h(Lab, { editor, setup, heading: lab }),
  );
}
