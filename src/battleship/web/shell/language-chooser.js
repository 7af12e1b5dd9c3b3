/** The list of languages, each under its own name, so that anyone can find theirs. */

import { api, offline } from "./api.js";
import { Button, Check } from "./controls.js";
import { openDialog } from "./dialog.js";
import { useAnswer } from "./hooks.js";
import { changeLanguage } from "./language.js";
import { toast } from "./notices.js";
import { h } from "./preact.js";
import { settings } from "./settings.js";
import { spoken, t } from "./text.js";

export const openChooser = () => openDialog(t("Language"), () => h(Chooser));

/** @returns {Promise<import("../wire.js").Languages>} */
const offered = () => api("languages");

/** @type {(code: string, ownLetters?: boolean) => Promise<void>} */
async function change(code, ownLetters = settings().ownLetters) {
  if (!(await changeLanguage(code, ownLetters))) toast(offline().message);
}

function Chooser() {
  const { answer, refusal } = useAnswer(offered, []);
  const { code: current, alphabet } = spoken();
  const choices = answer?.languages.map(({ code, name }) => {
    const chosen = code === current;
    const look = { kind: chosen ? "primary" : "", "aria-pressed": chosen };
    return h(Button, { ...look, lang: code, onClick: () => change(code) }, name);
  });
  const lettering = h(Check, {
    label: t("Letter the grid {letters}…", { letters: [...alphabet.slice(0, 4)].join("\u00a0") }),
    checked: settings().ownLetters,
    onChange: (on) => change(current, on),
  });
  return [
    h("div", { class: "languages" }, choices ?? refusal?.message),
    alphabet && lettering,
    current !== "en" &&
      h("p", { class: "soft" }, t("This translation was written by an AI model.")),
  ];
}
