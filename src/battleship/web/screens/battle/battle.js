/** The battle and its end: this puts the parts together. */

import { IconButton } from "../../shell/controls.js";
import { loadLater } from "../../shell/files.js";
import { useAnswer } from "../../shell/hooks.js";
import { announce } from "../../shell/notices.js";
import { h, useLayoutEffect, useRef, useState } from "../../shell/preact.js";
import { handFocus } from "../../shell/presses.js";
import { sound } from "../../shell/sound.js";
import { named, t } from "../../shell/text.js";
import { headline } from "../game/status.js";
import { FarWaters, NearWaters, usePositions } from "./charts.js";
import { useEffects } from "./effects.js";
import { ActionBar } from "./orders/action-bar.js";
import { CommandBox } from "./orders/command.js";
import { Intel } from "./orders/intel.js";
import { Interlude, Passing, Question } from "./orders/interlude.js";
import { openKeys, useShortcuts } from "./orders/keys.js";
import { Means } from "./orders/means.js";
import { useOrders } from "./orders/orders.js";
import { usePencil } from "./orders/pencil.js";
import { Trigger } from "./orders/trigger.js";
import { useCoach } from "./panels/coach.js";
import { Ending } from "./panels/ending.js";
import { AfloatStrip, alarms, Forces, forcesInWords } from "./panels/forces.js";
import { useLesson } from "./panels/lesson.js";
import { Latest } from "./panels/log.js";
import { Reports, useWide } from "./panels/reports.js";
import { Tip } from "./panels/tips.js";

/** @typedef {import("../../board/board.js").SeaBoard | null} SeaBoard */

/** @type {<T>(marks: Record<string, T>, settled: string[]) => Record<string, T>} */
const without = (marks, settled) =>
  Object.fromEntries(Object.entries(marks).filter(([square]) => !settled.includes(square)));

const loadDaily = () =>
  loadLater(() => import("../daily/battle.js")).then((parts) => parts.styles().then(() => parts));

/**
 * @param {object} props
 * @param {import("../game/session.js").BattleSession} props.session
 * @param {import("../game/hand-over.js").HandOver | null} props.handOver
 * @param {boolean} props.arriving whether it follows another stage, and so takes the focus
 */
export function Battle({ session, handOver, arriving }) {
  const { view } = session;
  const { you, over, number } = view;
  const [near, far] = [you ?? 0, 1 - (you ?? 0)];
  const firedAt = view.guide.return_fire || near === 1;
  const acting = you !== null && !over;
  const passing = acting && handOver?.wanted && handOver;
  const asked = acting && view.question !== null && view.turn === you;
  const ordering = acting && !passing && !asked;

  const boards = [useRef(/** @type {SeaBoard} */ (null)), useRef(/** @type {SeaBoard} */ (null))];
  const commandBox = useRef(/** @type {HTMLInputElement | null} */ (null));
  const questionBox = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [lit, setLit] = useState({ waters: far, squares: /** @type {string[]} */ ([]) });
  const [enlarged, enlarge] = useState(you === null);
  const [peekAt, setPeekAt] = useState(-1);
  const peeking = asked && peekAt === number;
  const positions = usePositions(session, Boolean(session.held.table) && !peeking);
  const news = useEffects(view, boards);
  const pencil = usePencil(view);
  const orders = useOrders(session, pencil, ordering);
  const coach = useCoach(session);
  const lesson = useLesson(view, orders.aim.ability.name);
  const wide = useWide();
  const daily = useAnswer(Boolean(view.day) && loadDaily, []).answer;
  const { abilities } = orders;
  const intel = abilities.find((ability) => ability.kind === "intel");

  /** Not on a square, where a stray Enter would spend the turn. */
  const restFocus = () => handFocus(boards[far].current?.parentElement?.querySelector("h2"));
  const toEnemy = () => boards[far].current?.focusSquare();
  const cursor = () => boards[far].current?.cursor ?? "A1";

  /** @param {() => void} focus */
  function standDown(focus) {
    orders.choose();
    if (!ordering) return;
    focus();
    boards[far].current?.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** @type {import("./panels/log.js").Pointer} */
  function pointAt(report, tapped) {
    if (report === null) return setLit({ waters: far, squares: [] });
    const [waters, { squares }] = [1 - view.reports[report].player, view.log[report]];
    setLit({ waters, squares });
    if (squares.length) boards[waters].current?.reveal(squares[0]);
    if (squares.length && tapped) boards[waters].current?.scrollIntoView({ block: "nearest" });
  }

  useLayoutEffect(() => {
    if (arriving && ordering) restFocus();
    if (!number) sound("chat");
    const standing = { headline: headline(session) };
    announce(number ? t("{headline}.", standing) : t("The battle begins. {headline}.", standing));
  }, []);
  useLayoutEffect(() => {
    if (over) enlarge(true);
  }, [over]);

  const shortcuts = {
    F: () => orders.commit(),
    T: () => orders.turn(cursor()),
    M: () => acting && pencil.mark(cursor()),
    E: toEnemy,
    Y: () => boards[near].current?.focusSquare(),
    S: () => announce(forcesInWords(session)),
    "/": () => commandBox.current?.focus(),
    "?": () => openKeys(abilities),
    ESCAPE: () => standDown(toEnemy),
  };
  useShortcuts(abilities, shortcuts, (ability) => {
    if (!ordering || !orders.choose(ability)) return;
    announce(t("{name}: {help}", { name: named(ability.name), help: ability.help }));
    if (ability === intel) questionBox.current?.focus();
    else toEnemy();
  });

  /** @type {(player: number, more?: Partial<import("../../board/board.js").Shown>) => import("./charts.js").Waters} */
  const waters = (player, more) => ({
    session,
    player,
    board: {
      boardRef: boards[player],
      position: positions[player],
      delay: news.filter((each) => each.waters === player).at(-1)?.delay,
      lit: lit.waters === player ? lit.squares : [],
      ...more,
    },
  });
  const { hits = [], misses = [], pieces = [] } = positions[far];
  const settled = [...hits, ...misses, ...pieces.map(({ square }) => square), ...view.guide.land];
  const notes = {
    pencil: acting ? without(pencil.marks, settled) : {},
    heat: without(coach.heat, settled),
    advised: coach.advised ?? lesson?.squares,
  };
  const farWaters = h(
    FarWaters,
    {
      ...waters(far, { ...(acting && orders.board), position: { ...positions[far], ...notes } }),
      aiming: orders.aiming,
      crowded: positions.some(({ areas = [] }) => areas.length > 1),
      note: !wide && !over && h(AfloatStrip, { view, player: far }),
    },
    acting &&
      h(IconButton, {
        icon: "pencil",
        label: t("Pencil"),
        tool: true,
        "aria-pressed": pencil.on,
        onClick: () => pencil.toggle(!pencil.on),
      }),
    coach.buttons,
  );
  const controls = h(
    "div",
    { class: "orders" },
    view.day ? daily && h(daily.Count, { view }) : h(Means, { session }),
    h(ActionBar, { orders, advised: lesson?.action }),
    h(Trigger, { orders, onTurn: shortcuts.T }),
  );
  const interlude = h(
    Interlude,
    { key: `${asked} ${Boolean(passing)}`, onLeave: restFocus },
    passing
      ? h(Passing, { session, onPass: () => passing.pass() })
      : h(Question, { session, peeking, onPeek: () => setPeekAt(peeking ? -1 : number) }),
  );
  const onDone = () => standDown(restFocus);
  const light = (/** @type {string[]} */ squares) => setLit({ waters: far, squares });
  const delay = news.at(-1)?.delay;

  return h(
    "div",
    {
      class: "battle",
      "data-watching": you === null || undefined,
      "data-lesson": lesson && "",
      "data-enlarged": (firedAt && (enlarged || peeking)) || undefined,
    },
    h("div", { class: "front" }, farWaters, ordering && controls, acting && !ordering && interlude),
    h(
      "div",
      { class: "desk" },
      over && h(Ending, { session, delay, Score: daily?.Score }),
      lesson?.card,
      acting &&
        intel &&
        h(Intel, {
          session,
          orders,
          name: intel.name,
          advised: lesson?.question,
          input: questionBox,
          onDone,
        }),
      h("p", { class: "notice alarm", role: "status" }, alarms(session)),
      coach.note,
    ),
    h(
      "div",
      { class: "home" },
      firedAt && h(NearWaters, { ...waters(near), large: enlarged || peeking, onEnlarge: enlarge }),
      h(Latest, { view, delay, quiet: over || (acting && !ordering) }),
      wide && h("div", { class: "card shelf" }, h(Forces, { session })),
    ),
    h(
      "div",
      { class: "papers" },
      acting && view.practice !== "first-game" && h(Tip, { view, onDismiss: restFocus }),
      h(Reports, { session, wide, onPoint: pointAt }),
      acting && h(CommandBox, { session, abilities, input: commandBox, light }),
    ),
  );
}
