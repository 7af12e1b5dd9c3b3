/** "Test these rules": the computer plays them against itself, and the report sharpens as it goes. */

import { apiUrl, orRefusal, Refusal } from "../../shell/api.js";
import { button, download, h, set, useStyles } from "../../shell/dom.js";
import { announce } from "../../shell/notices.js";
import { counted } from "../../shell/words.js";
import { menu, tick, tool } from "./fields.js";
import { stream } from "./stream.js";

/** @typedef {import("./types.js").LabNews} LabNews */

const SIZES = { 30: "30, for a glimpse", 200: "200", 1000: "1,000, or all that time allows" };

export class Lab {
  heading = h("h2", { tabindex: -1 }, "The lab");
  #options = { games: "200", beside: "", worth: false, fleets: false };
  #start = button("Test these rules", () => this.#run(), { class: "button primary" });
  #cancel = button("Cancel", () => this.#running?.abort(), { hidden: true });
  #keep = tool("download", "Download the report", () => this.#download());
  #progress = h("progress", { "aria-label": "Games played", hidden: true });
  #status = h("p", { class: "soft" });
  #stale = h("p", { class: "notice", hidden: true }, "The rules have changed since this test.");
  #report = h("div");
  /** @type {AbortController | null} */
  #running = null;
  /** @type {import("./types.js").Checked | null} */
  #tested = null;
  #page = "";
  #editor;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {import("./types.js").Setup} setup
   * @param {AbortSignal} leaving
   */
  constructor(editor, setup, leaving) {
    this.#editor = editor;
    const options = this.#options;
    /** @type {[string, string][]} */
    const presets = setup.presets.map(({ key, name }) => [key, name]);
    const fleets = tick("Which fleet designs last longest", "", [options, "fleets"]);
    const about =
      "The computer plays these rules against itself for up to three minutes: how long is a game, " +
      "is it fair, does skill count, and can the loser come back?";
    const card = h(
      "div",
      { class: "card stack" },
      this.heading,
      h("p", { class: "soft" }, about),
      h(
        "div",
        { class: "lab-options" },
        menu("Games", [options, "games"], Object.entries(SIZES)),
        menu("Compare with", [options, "beside"], [["", "Nothing"], ...presets]),
        tick("What each ability is worth", "", [options, "worth"]),
        fleets,
      ),
      h("div", { class: "row" }, this.#start, this.#cancel, set(this.#keep, { hidden: true })),
      this.#progress,
      this.#status,
      this.#stale,
    );
    const props = { class: "lab stack", "aria-label": "The lab" };
    this.element = h("section", props, card, this.#report);
    editor.on("check", () => {
      fleets.hidden = !editor.sound?.guide.fleet.designed;
      this.#refresh();
    });
    leaving.addEventListener("abort", () => this.#running?.abort());
  }

  #refresh() {
    const { problems, sound } = this.#editor;
    set(this.#start, { "aria-disabled": Boolean(this.#running) || problems.length > 0 });
    this.#cancel.hidden = this.#progress.hidden = !this.#running;
    this.#keep.hidden = !this.#page || Boolean(this.#running);
    this.#stale.hidden = !this.#page || this.#tested?.toml === sound?.toml;
  }

  async #run() {
    const checked = await this.#editor.settled();
    if (!checked || this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { games, beside, worth, fleets } = this.#options;
    const body = {
      rules: checked.rules,
      beside: beside || null,
      games: Number(games),
      worth,
      fleets,
    };
    this.#status.textContent = "Starting the players…";
    announce("The test has started.");
    set(this.#progress, { value: null });
    this.#refresh();
    await useStyles(apiUrl("workshop/report.css"));

    /** @type {LabNews} */
    let latest = { state: "starting", done: 0, total: 0, error: null };
    let reported = 0;
    const hear = (/** @type {LabNews} */ news) => {
      latest = news;
      if (news.done) this.#advance(news);
      if (!news.html || !news.page) return;
      [reported, this.#tested, this.#page] = [news.done, checked, news.page];
      // The lab escapes every name in it, and the page's policy would run no script anyway.
      this.#report.innerHTML = news.html;
      this.#refresh();
    };
    const refused = await orRefusal(stream("workshop/lab", body, signal, hear));
    const cancelling = document.activeElement === this.#cancel;
    this.#running = null;
    this.#refresh();
    if (cancelling) this.#start.focus();
    this.#status.textContent = ending(latest, reported, signal.aborted, refused);
    announce(this.#status.textContent);
  }

  /** @param {LabNews} news */
  #advance({ done, total }) {
    set(this.#progress, { max: total, value: done });
    this.#status.textContent = `${done} of ${counted(total, "game")} played, for all the figures together.`;
  }

  #download() {
    download(`${this.#tested?.stem}-report.html`, new Blob([this.#page], { type: "text/html" }));
  }
}

/** @type {(latest: LabNews, reported: number, cancelled: boolean, refused: unknown) => string} */
function ending({ state, done, total, error }, reported, cancelled, refused) {
  const covers = reported
    ? ` The report is of the first ${counted(reported, "game")}, for all its figures together.`
    : "";
  if (state === "done") return `${done < total ? "Time is up." : "Finished."}${covers}`;
  if (cancelled) return `Cancelled.${covers}`;
  const reason = refused instanceof Refusal ? refused.message : error;
  return `${reason ?? "The connection to the server was lost."}${covers}`;
}
