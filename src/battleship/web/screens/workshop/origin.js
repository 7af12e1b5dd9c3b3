/** Where the rules in the editor come from: a preset, a saved set, a link, a file or last time. */

import { api, orRefusal, persist, Refusal } from "../../shell/api.js";
import { Button, Field } from "../../shell/controls.js";
import { confirmed, openDialog } from "../../shell/dialog.js";
import { useStored } from "../../shell/hooks.js";
import { announce, attempt, toast } from "../../shell/notices.js";
import { Fragment, h, useRef, useState } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { storageWorks } from "../../shell/storage.js";
import { ofRules, t } from "../../shell/text.js";
import { ago } from "../../shell/time.js";
import { savedRules } from "../start/house-rules.js";
import { checked } from "./check.js";
import { savedPath } from "./draft/editor.js";
import { withItsMechanics } from "./draft/mechanics.js";
import { alike, draftOf } from "./draft/tables.js";
import { DRAFTS, discardDraft, newId, unsavedDrafts } from "./draft/unsaved.js";
import { encoded, useFileChooser } from "./files.js";

/** @typedef {import("./draft/types.js").Setup} Setup */
/** @typedef {import("./draft/types.js").Version} Version */
/** @typedef {string | import("../../wire.js").Tables} Given */
/** @typedef {import("./draft/editor.js").Editor} Editor */

/** One byte more than a rule file may have, which is enough for the server to say so. */
const TOO_MANY_BYTES = 64 * 1024 + 1;

/** @param {Given} rules */
const draftFor = async (rules) => withItsMechanics(draftOf((await checked(rules)).sides));

/**
 * The draft that an address names. With none, it is the one that this tab had, or the latest.
 * @param {string} path
 * @param {Setup} setup
 * @returns {Promise<Version>}
 */
export async function versionAt(path, setup) {
  const [kind, key = ""] = path.split("/");
  const opened = async (/** @type {Given} */ rules) => ({
    id: newId(),
    draft: await draftFor(rules),
    path,
  });
  if (kind === "share") return opened((await api("workshop/link", { body: { code: key } })).rules);
  if (kind === "preset" || kind === "variant") {
    const variant = setup.examples.find((each) => kind === "variant" && each.key === key);
    const { draft, ...version } = await opened(variant?.rules ?? key);
    const name = t("My {name}", { name: ofRules(draft.name) });
    return {
      ...version,
      draft: { ...draft, name, description: variant ? ofRules(draft.description) : "" },
    };
  }
  if (!kind || kind === "unsaved") {
    const drafts = unsavedDrafts();
    const own = drafts.find(({ id }) => id === (key || history.state?.draft));
    return own ?? drafts[0] ?? versionAt(`preset/${setup.default}`, setup);
  }
  const original = savedRules().find(({ name }) => savedPath(name) === path);
  if (original) return { ...(await opened(original)), original };
  throw new Refusal({ code: "not-found", message: t("This browser has no such rules saved.") });
}

/**
 * The editor's head: where to start from, and what was left unsaved.
 * @param {{editor: Editor, setup: Setup, children?: import("../../shell/preact.js").Children}} props
 */
export function Origin({ editor, setup, children }) {
  useStored(DRAFTS, null);
  const [opening, setOpening] = useState("");
  const round = useRef(new AbortController());
  const select = useRef(/** @type {HTMLSelectElement | null} */ (null));
  const choose = useFileChooser((file) => upload(editor, file));
  const left = unsavedDrafts().filter(({ id }) => id !== editor.version.id);

  /** @param {string} path */
  async function open(path) {
    round.current.abort();
    round.current = new AbortController();
    const { signal } = round.current;
    setOpening(path);
    const onSetback = (/** @type {Refusal} */ { message }) => toast(message);
    const version = await attempt(() =>
      persist(() => versionAt(path, setup), { signal, onSetback }),
    );
    if (signal.aborted) return;
    if (version) editor.load(version);
    setOpening("");
  }

  const unsaved = left.map(({ id, draft: { name }, edited }) => [
    `unsaved/${id}`,
    t("{name}, edited {when}", { name, when: ago(edited) }),
  ]);
  /** @type {[label: string, options: string[][]][]} */
  const groups = [
    [t("Presets"), setup.presets.map(({ key, name }) => [`preset/${key}`, ofRules(name)])],
    [t("Known variants"), setup.examples.map(({ key, name }) => [`variant/${key}`, ofRules(name)])],
    [t("Saved in this browser"), savedRules().map(({ name }) => [savedPath(name), name])],
    [t("Not saved"), unsaved],
  ];
  const listed = groups.some(([, options]) => options.some(([path]) => path === editor.path));
  const menu = h(
    "select",
    {
      ref: select,
      value: opening || (listed ? editor.path : ""),
      onChange: ({ currentTarget }) => open(currentTarget.value),
    },
    h("option", { value: "", disabled: true }, t("Choose…")),
    groups.map(([label, options]) => {
      const items = options.map(([value, name]) => h("option", { value }, name));
      return items.length > 0 && h("optgroup", { label }, items);
    }),
  );
  const tools = h(
    "div",
    { class: "origin" },
    h(Field, { label: t("Start from") }, menu),
    h(Button, { icon: "upload", onClick: choose }, t("Open a file")),
  );
  const fleeting = t(
    "This browser stores nothing, so a reload will lose these rules. Download them.",
  );
  const done = () => handFocus(select.current);
  return h(
    Fragment,
    null,
    h("div", { class: "workshop-head" }, children, tools),
    !editor.path && !storageWorks() && h("p", { class: "notice" }, fleeting),
    left.length > 0 && h(Reminder, { key: left[0].id, editor, left: left[0], done }),
  );
}

/** @param {{editor: Editor, left: Version, done: () => void}} props */
function Reminder({ editor, left, done }) {
  const { name } = left.draft;

  function resume() {
    editor.load(left);
    done();
    announce(t("Opened “{name}”.", { name }));
  }

  async function discard() {
    const warning = t("Your unsaved changes to “{name}” will be lost.", { name });
    if (!(await confirmed(t("Discard them?"), warning, t("Discard")))) return;
    discardDraft(left.id);
    done();
  }

  return h(
    "div",
    { class: "notice row spread" },
    h("span", null, t("You left unsaved changes to “{name}”.", { name })),
    h(
      "div",
      { class: "row" },
      h(Button, { kind: "small", onClick: resume }, t("Go back to them")),
      h(Button, { kind: "quiet small", onClick: discard }, t("Discard")),
    ),
  );
}

/** @type {(editor: Editor, file: File) => Promise<void>} */
async function upload(editor, file) {
  const onSetback = (/** @type {Refusal} */ { message }) => toast(message);
  const read = async () => {
    const body = { file: await encoded(file.slice(0, TOO_MANY_BYTES)) };
    /** @type {import("../../wire.js").OpenedFile} */
    const { rules, cautions = [] } = await api("workshop/file", { body });
    return { draft: await draftFor(rules), cautions };
  };
  const answer = await orRefusal(persist(read, { onSetback }));
  if (answer instanceof Refusal) {
    const faults = answer.message.split("\n").map((line) => h("li", null, line));
    const lead = t("Mend {file} and open it again. The editor is as you left it.", {
      file: file.name,
    });
    await openDialog(t("That file cannot be used"), () => [
      h("p", null, lead),
      h("ul", { class: "problem" }, faults),
    ]);
    return;
  }
  const { draft, cautions } = answer;
  const id = unsavedDrafts().find((each) => alike(each.draft, draft))?.id ?? newId();
  editor.load({ id, draft, path: "" });
  const opened = t("Opened “{name}”.", { name: draft.name });
  if (!cautions.length) return toast(opened);
  const notes = cautions.map(({ key, reason }) =>
    h("li", null, t("{label}: {reason}", { label: key, reason })),
  );
  await openDialog(opened, () => h("ul", null, notes));
}
