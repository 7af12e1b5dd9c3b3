/** What can be done with sound rules: play, save, share, download, print or delete them. */

import { Button } from "../../shell/controls.js";
import { confirmed, openDialog } from "../../shell/dialog.js";
import { download } from "../../shell/files.js";
import { attempt, toast } from "../../shell/notices.js";
import { h, useRef } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { ShareLink } from "../../shell/share.js";
import { storageWorks } from "../../shell/storage.js";
import { t } from "../../shell/text.js";
import { savedRules } from "../start/house-rules.js";
import { LevelChoice } from "../start/levels.js";
import { PlayButtons } from "../start/new-game.js";
import { alike, tablesOf } from "./draft/tables.js";
import { downloadSheet } from "./sheet.js";

/** @typedef {import("./draft/types.js").Checked} Checked */

/**
 * @param {object} props
 * @param {import("./draft/editor.js").Editor} props.editor
 * @param {import("../../wire.js").Setup} props.setup
 * @param {{current: HTMLFieldSetElement | null}} props.element
 * @param {() => void} props.simulate
 */
export function Actions({ editor, setup, element, simulate }) {
  const saver = useRef(/** @type {HTMLButtonElement | null} */ (null));
  /** @type {(act: (checked: Checked) => unknown) => () => unknown} */
  const withRules = (act) => () =>
    attempt(async () => {
      const checked = await editor.settled();
      if (checked) await act(checked);
    });

  /** @param {Checked} checked */
  async function save({ rules }) {
    const { name } = rules;
    const namesake = savedRules().find((each) => each.name === name);
    const clash = namesake && !alike(namesake, editor.original) && !alike(namesake, rules);
    const warning = t("You have other rules saved as “{name}”.", { name });
    if (clash && !(await confirmed(t("Replace them?"), warning, t("Replace")))) return;
    editor.save(rules);
    toast(
      storageWorks()
        ? t("Saved. “{name}” is now on the start screen.", { name })
        : t("This browser keeps “{name}” only until a reload. Download it to be safe.", { name }),
    );
  }

  /** @param {Checked} checked */
  async function forget({ rules: { name } }) {
    const warning = t("“{name}” will leave this browser’s start screen.", { name });
    if (!(await confirmed(t("Delete these rules?"), warning, t("Delete")))) return;
    editor.deleteOriginal();
    handFocus(saver.current);
  }

  const print = withRules(({ rules }) => downloadSheet(rules));
  const own = editor.original && editor.original.name === editor.sound?.rules.name;
  const disabled = editor.problems.length > 0;
  return h(
    "fieldset",
    {
      ref: element,
      class: "card stack",
      "aria-label": t("Use these rules"),
      tabIndex: -1,
      disabled,
    },
    h(PlayButtons, { rules: tablesOf(editor.draft), even: editor.sound?.guide.even ?? true }),
    h(LevelChoice, { levels: setup.levels }),
    h(
      "div",
      { class: "keeping" },
      h(Button, { icon: "star", element: saver, onClick: withRules(save) }, t("Save")),
      h(Button, { icon: "link", onClick: withRules(share) }, t("Share")),
      h(Button, { icon: "download", onClick: withRules(downloadToml) }, t("Download")),
      h(Button, { icon: "print", onClick: print }, t("Print")),
      h(Button, { icon: "scan", onClick: simulate }, t("Simulate")),
      own && h(Button, { icon: "trash", onClick: withRules(forget) }, t("Delete")),
    ),
  );
}

/** @param {Checked} checked */
function share({ code }) {
  const about = t(
    "The link holds the rules themselves. Whoever opens it gets a copy to play or change.",
  );
  return openDialog(t("Share these rules"), () => [
    h("p", null, about),
    h(ShareLink, { qr: false, label: t("Link to these rules"), path: `rules/share/${code}` }),
  ]);
}

/** @param {Checked} checked */
function downloadToml({ stem, toml }) {
  download(`${stem}.toml`, new Blob([toml], { type: "application/toml" }));
}
