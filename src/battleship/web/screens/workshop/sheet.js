/** The paper sheet, for any screen that has a rule set in hand. */

import { api } from "../../shell/api.js";
import { Button, Segmented } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { download } from "../../shell/files.js";
import { useStored } from "../../shell/hooks.js";
import { attempt } from "../../shell/notices.js";
import { h } from "../../shell/preact.js";
import { ofRules, t, tc } from "../../shell/text.js";
import { checked } from "./check.js";

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/;

/**
 * Ask which paper, and hand over the PDF.
 * @param {string | import("../../wire.js").Tables} rules
 */
export async function downloadSheet(rules) {
  const sound = await checked(rules);
  await openDialog(t("Paper sheet"), (close) => h(SheetChoice, { ...sound, close }));
}

/** @param {import("./draft/types.js").Checked & {close: () => void}} props */
function SheetChoice({ rules, guide, stem, unprintable, close }) {
  const usual = USES_LETTER.test(navigator.language) ? "letter" : "a4";
  const [paper, setPaper] = useStored("paper", /** @type {string} */ (usual));

  async function print() {
    download(`${stem}.pdf`, await api("workshop/sheet", { body: { rules, paper } }));
    close();
  }

  /** @type {[string, string][]} */
  const options = [
    ["a4", "A4"],
    ["letter", tc("paper", "Letter")],
  ];
  const { name } = rules;
  const about = guide.sides
    ? t("All that it takes to play “{name}” with a pencil: a sheet for each player.", {
        name: ofRules(name),
      })
    : t("All that it takes to play “{name}” with a pencil. Print one each.", {
        name: ofRules(name),
      });
  const lacking = t("The sheet’s font lacks these: {characters}", { characters: unprintable });
  return [
    h("p", null, about),
    h(Segmented, { legend: t("Paper"), options, value: paper, onChange: setPaper }),
    unprintable && h("p", { class: "soft" }, lacking),
    h(Button, { kind: "primary", onClick: () => attempt(print) }, t("Download the PDF")),
  ];
}
