/** The end of a game: why it ended, the proof, and what to do next. */

import { Button } from "../../../shell/controls.js";
import { download } from "../../../shell/files.js";
import { useAnswer, useSettling } from "../../../shell/hooks.js";
import { Icon } from "../../../shell/icons.js";
import { announce, attempt, dropToast } from "../../../shell/notices.js";
import { h, useLayoutEffect, useRef } from "../../../shell/preact.js";
import { handFocus } from "../../../shell/presses.js";
import { go } from "../../../shell/router.js";
import { sound } from "../../../shell/sound.js";
import { t, tc } from "../../../shell/text.js";
import { audit, openProof } from "../../game/proof.js";
import { followRematch } from "../../game/seats.js";
import { headline } from "../../game/status.js";

/** @typedef {import("../../game/session.js").BattleSession} Session */

/**
 * @param {object} props
 * @param {Session} props.session
 * @param {number} [props.delay] if the game has only just ended: until its last report lands
 * @param {typeof import("../../daily/score.js").Score} [props.Score] for a daily challenge
 */
export function Ending({ session, delay, Score }) {
  const { id, day, winner, you, seat, seats, opponent, verdict, layouts, practice } = session.view;
  const card = useSettling();
  useLayoutEffect(() => {
    if (delay === undefined) return;
    const lost = opponent !== "local" && you !== null && winner !== you;
    if (winner !== null) sound(lost ? "defeat" : "victory", delay);
    announce(verdict ?? "");
    dropToast();
    scrollTo(0, 0);
    handFocus(card.current.querySelector("h2"));
    card.current.scrollIntoView({ block: "nearest" });
  }, []);

  async function save() {
    const answer = await attempt(() => session.request("record"));
    const name = `battleship-${new Date().toISOString().slice(0, 10)}-${id}.txt`;
    if (answer) download(name, new Blob([answer.record], { type: "text/plain" }));
  }

  const [first, second] = seats.map(({ label, score }, i) => {
    const name = i === seat && opponent !== "local" ? t("You") : label;
    return h("span", null, `${name} `, h("b", null, score));
  });
  const record = {
    icon: /** @type {const} */ ("download"),
    "aria-label": t("Download the record"),
  };
  // The review knows nothing of the first game's smoke, and would mark its lessons as mistakes.
  const reviewable = layouts && practice !== "first-game";
  const review = h("a", { class: "button", href: `#/review/${id}` }, t("Review"));
  const won = winner !== null && winner === you;
  return h(
    "section",
    { ref: card, class: "ending card", "aria-label": t("The end"), "data-won": won || undefined },
    h("h2", { tabIndex: -1 }, headline(session)),
    day
      ? Score && seat !== null && h(Score, { day }, review)
      : [
          h("p", null, verdict),
          practice
            ? h("p", { class: "soft" }, t("This was practice, and does not count in your record."))
            : h("p", { class: "score" }, first, " · ", second),
          h(
            Rematch,
            { session },
            reviewable && [
              review,
              h(Button, { ...record, onClick: save }, tc("a game's file", "Record")),
            ],
          ),
        ],
    layouts && h(Proof, { session }),
  );
}

/** @param {{session: Session}} props */
function Proof({ session }) {
  const { answer, refusal } = useAnswer(() => audit(session), []);
  const waiting = refusal
    ? t("The fleets will be checked as soon as the server is reached.")
    : t("Checking the fleets…");
  return h(
    Button,
    { class: "proof", "data-sound": answer?.sound, onClick: () => openProof(session) },
    answer ? [h(Icon, { name: answer.sound ? "check" : "close" }), answer.text] : waiting,
  );
}

/** @param {{session: Session, children?: import("../../../shell/preact.js").Children}} props */
function Rematch({ session, children }) {
  const { view, held } = session;
  const { game, offered_by } = view.rematch;
  const [label, note] = rematchWords(session);
  const again = useSettling([label]);
  /** A rematch is followed as soon as it exists, unless it was there before we came. */
  const following = useRef(!game).current;

  /** @param {string} id */
  function enter(id) {
    go(held.watching ? `watch/${id}/${held.token}` : `game/${followRematch(session.id, id, held)}`);
  }

  async function onClick() {
    if (game) return enter(game);
    const withdrawing = offered_by === view.seat;
    await attempt(() =>
      withdrawing
        ? session.request("rematch", undefined, "DELETE")
        : session.request("rematch", {}),
    );
    session.connection.check();
  }

  useLayoutEffect(() => {
    if (game && following) enter(game);
  }, [game]);
  useLayoutEffect(() => {
    if (note) again.current?.scrollIntoView({ block: "nearest" });
  }, [note]);

  const offered = game || (view.seat !== null && session.rival.joined);
  return [
    h("p", { class: "soft", role: "status" }, note),
    h(
      "div",
      { class: "row" },
      offered && h(Button, { element: again, kind: "primary", onClick }, label),
      children,
    ),
  ];
}

/** @type {(session: Session) => [label: string, note?: string]} */
function rematchWords({ view, rival: { label: name } }) {
  const { game, offered_by, maker_left } = view.rematch;
  if (game) return [t("Go to the rematch")];
  if (view.practice) return [t("Play a real game")];
  if (view.opponent !== "friend") return [t("Play again")];
  if (offered_by === null || view.seat === null) return [t("Offer a rematch")];
  if (offered_by === view.seat)
    return [t("Withdraw the offer"), t("Waiting for {name}.", { name })];
  const note = maker_left
    ? t("{name} offered a rematch, but has left.", { name })
    : t("{name} offers a rematch.", { name });
  return [t("Accept the rematch"), note];
}
