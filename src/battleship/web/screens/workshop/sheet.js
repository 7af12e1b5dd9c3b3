/** The paper sheet, for any screen that has a rule set in hand. */

import { api, Refusal } from "../../shell/api.js";
import { button, download, h, segmented } from "../../shell/dom.js";
import { attempt, openDialog } from "../../shell/notices.js";
import { recall, remember } from "../../shell/storage.js";

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/;

const paper = () => recall("paper", USES_LETTER.test(navigator.language) ? "letter" : "a4");

/**
 * Ask which paper, and hand over the PDF.
 * @param {import("../game/types.js").RulesGiven} rules
 */
export async function downloadSheet(rules) {
  const { problems, guide, stem, unprintable } = await api("workshop/check", { body: { rules } });
  if (problems.length) throw new Refusal({ code: "bad-rules", message: problems[0].reason });

  async function print() {
    download(`${stem}.pdf`, await api("workshop/sheet", { body: { rules, paper: paper() } }));
    dialog.close();
  }

  /** @type {[string, string][]} */
  const sizes = [
    ["a4", "A4"],
    ["letter", "Letter"],
  ];
  const dialog = openDialog(
    "Paper sheet",
    h("p", {}, `All that it takes to play “${guide.name}” with a pencil. Print one each.`),
    segmented("Paper", sizes, paper(), (chosen) => remember("paper", chosen)),
    unprintable && h("p", { class: "soft" }, `The sheet’s font lacks these: ${unprintable}`),
    button("Download the PDF", () => attempt(print), { class: "button primary" }),
  );
}
