/** "Test these rules": the computer plays them against itself, and the report sharpens as it goes. */

import { apiUrl, orRefusal, persist, Refusal } from "../../shell/api.js";
import { Button, Check } from "../../shell/controls.js";
import { download } from "../../shell/files.js";
import { announce } from "../../shell/notices.js";
import { h, useLayoutEffect, useRef, useState } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { tab } from "../../shell/storage.js";
import { ofRules, t, tn } from "../../shell/text.js";
import { Select } from "./form/fields.js";
import { stream } from "./stream.js";

/** @typedef {import("../../wire.js").LabNews} LabNews */
/** @typedef {import("./draft/types.js").Checked} Checked */
/** @typedef {{games: string, beside: string, worth: boolean, fleets: boolean}} Options */
/** @typedef {{html: string, page: string, toml: string, stem: string, games: number}} Report */
/** @typedef {{status: string, report?: Report, progress?: {value?: number, max?: number}}} Test */

const KEPT = "lab-test";

/**
 * @param {object} props
 * @param {import("./draft/editor.js").Editor} props.editor
 * @param {import("../../wire.js").Setup} props.setup
 * @param {{current: HTMLHeadingElement | null}} props.heading
 */
export function Lab({ editor, setup, heading }) {
  const [options, setOptions] = useState({ games: "200", beside: "", worth: false, fleets: false });
  const { status, report, progress, run, cancel } = useTest();
  const starter = useRef(/** @type {HTMLButtonElement | null} */ (null));

  async function start() {
    const checked = await editor.settled();
    if (checked) await run(checked, options);
  }

  function stop() {
    cancel();
    handFocus(starter.current);
  }

  /** @type {(key: "games" | "beside", label: string, choices: string[][]) => import("../../shell/preact.js").VNode} */
  const menu = (key, label, choices) => {
    const onChange = (/** @type {string} */ value) => setOptions({ ...options, [key]: value });
    const select = h(Select, { id: `lab-${key}`, value: options[key], options: choices, onChange });
    return h("div", { class: "setting" }, h("label", { for: `lab-${key}` }, label), select);
  };
  /** @type {(key: "worth" | "fleets", label: string) => import("../../shell/preact.js").VNode} */
  const tick = (key, label) =>
    h(Check, {
      label,
      checked: options[key],
      onChange: (on) => setOptions({ ...options, [key]: on }),
    });
  const sizes = [
    ["30", t("30, for a glimpse")],
    ["200", "200"],
    ["1000", t("1,000, or all that time allows")],
  ];
  const presets = setup.presets.map(({ key, name }) => [key, ofRules(name)]);
  const about = t(
    "The computer plays these rules against itself for up to three minutes: how long is a game, is it fair, does skill count, and can the loser come back?",
  );
  const barred = Boolean(progress) || editor.problems.length > 0;
  const keep = () =>
    report &&
    download(`${report.stem}-report.html`, new Blob([report.page], { type: "text/html" }));
  const stale = report && report.toml !== editor.sound?.toml;
  const card = h(
    "div",
    { class: "card stack" },
    h("h2", { ref: heading, tabIndex: -1 }, t("The lab")),
    h("p", { class: "soft" }, about),
    h(
      "div",
      { class: "lab-options" },
      menu("games", t("Games"), sizes),
      menu("beside", t("Compare with"), [["", t("Nothing")], ...presets]),
      tick("worth", t("What each ability is worth")),
      editor.sound?.guide.fleet.designed && tick("fleets", t("Which fleet designs last longest")),
    ),
    h(
      "div",
      { class: "row" },
      h(
        Button,
        { kind: "primary", element: starter, "aria-disabled": barred, onClick: start },
        t("Test these rules"),
      ),
      progress && h(Button, { onClick: stop }, t("Cancel")),
      !progress &&
        report &&
        h(Button, { icon: "download", onClick: keep }, t("Download the report")),
    ),
    progress && h("progress", { "aria-label": t("Games played"), ...progress }),
    status && h("p", { class: "soft" }, status),
    stale && h("p", { class: "notice" }, t("The rules have changed since this test.")),
  );
  return h(
    "section",
    { class: "lab stack", "aria-label": t("The lab") },
    card,
    (report || progress) &&
      h("link", { rel: "stylesheet", href: apiUrl("workshop/report.css").href }),
    // The lab escapes every name in it, and the page's policy would run no script anyway.
    report && h("div", { dangerouslySetInnerHTML: { __html: report.html } }),
  );
}

/** The latest test, which this tab keeps through a reload. Leaving the screen cancels it. */
function useTest() {
  const [test, setTest] = useState(() => tab.recall(KEPT, /** @type {Test} */ ({ status: "" })));
  const running = useRef(new AbortController());
  const cancel = () => running.current.abort();
  useLayoutEffect(() => cancel, []);

  /** @type {(checked: Checked, options: Options) => Promise<void>} */
  async function run({ rules, toml, stem }, { games, beside, ...extras }) {
    running.current = new AbortController();
    const { signal } = running.current;
    const body = { rules, beside: beside || null, games: Number(games), ...extras };
    /** @type {{news?: LabNews, report?: Report}} */
    const latest = {};
    /** @type {(status: string, progress?: Test["progress"]) => void} */
    const tell = (status, progress) =>
      setTest({ status, progress, report: latest.report ?? test.report });
    const cancelled = () => withExtent(t("Cancelled."), latest.report);

    /** @param {LabNews} news */
    function hear(news) {
      const { done, total, html, page } = news;
      latest.news = news;
      if (!html || !page) return;
      latest.report = { html, page, toml, stem, games: done };
      tab.remember(KEPT, { status: cancelled(), report: latest.report });
      const played = tn(
        "{done} of {count} game played.",
        "{done} of {count} games played.",
        total,
        { done },
      );
      tell(played, { value: done, max: total });
    }

    tell(t("Starting the players…"), {});
    announce(t("The test has started."));
    const onSetback = (/** @type {Refusal} */ { message }) => tell(message, {});
    const follow = () => stream("workshop/lab/live", body, signal, hear);
    const refused = await orRefusal(persist(follow, { signal, onSetback }));
    const status = signal.aborted
      ? cancelled()
      : withExtent(ending(latest.news, refused), latest.report);
    tell(status);
    announce(status);
    if (latest.report) tab.remember(KEPT, { status, report: latest.report });
  }

  return { ...test, run, cancel };
}

/** @type {(news: LabNews | undefined, refused: unknown) => string} */
function ending(news, refused) {
  if (news?.state === "done") return news.done < news.total ? t("Time is up.") : t("Finished.");
  const reason = refused instanceof Refusal ? refused.message : news?.error;
  return reason ?? t("The connection to the server was lost.");
}

/** @type {(ended: string, report: Report | undefined) => string} */
function withExtent(ended, report) {
  if (!report) return ended;
  return tn(
    "{ended} The report is of the first {count} game.",
    "{ended} The report is of the first {count} games.",
    report.games,
    { ended },
  );
}
