/** Giving an order: choosing an action, aiming it at the enemy's waters, and committing it. */

import { isLarge } from "../../../board/zoom.js";
import { announce, toast } from "../../../shell/notices.js";
import { useLayoutEffect, useState } from "../../../shell/preact.js";
import { named, t } from "../../../shell/text.js";
import { penOf, runOf } from "../../game/waters.js";
import { Aim } from "./aim.js";
import { unusable } from "./means.js";
import { prompt, useVia } from "./prompt.js";

/** @typedef {import("../../../wire.js").Ability} Ability */
/** @typedef {ReturnType<typeof useOrders>} Orders */

/** @type {(ability: Ability) => import("./aim.js").Choice} */
const unaimed = (ability) => ({ ability, picks: [], turns: 0 });

/**
 * @param {import("../../game/session.js").BattleSession} session
 * @param {import("./pencil.js").Pencil} pencil
 * @param {boolean} shown false while something else takes the place of the orders
 */
export function useOrders(session, pencil, shown) {
  const { guide, sides, charts, you } = session.view;
  const [own, enemy] = [sides[you ?? 0], sides[1 - (you ?? 0)]];
  const { abilities } = guide;
  const [bomb] = abilities;
  const [choice, setChoice] = useState(unaimed(bomb));
  const [asking, setAsking] = useState(false);
  const [pointed, point] = useState(/** @type {string | null} */ (null));
  const via = useVia();
  const bombed = enemy.bombed ?? [...enemy.hits, ...enemy.misses];
  const closed = [...bombed, ...guide.land];
  const aim = new Aim(choice, { size: guide, closed, bombs: own.bombs });
  const aiming = shown && aim.ability.kind !== "intel";
  /** A move made while the computer thinks waits for it. */
  const ready = session.due || session.againstMachine;
  const usable = (/** @type {Ability} */ { name }) => charts[you ?? 0].usable[name];
  const instruct = (next = aim) => prompt(session, next, via, pencil.on);

  const withdrawn = !shown || !usable(aim.ability);
  useLayoutEffect(() => {
    if (!shown) setAsking(false);
    if (withdrawn && !aim.plain) setChoice(unaimed(bomb));
  }, [shown, withdrawn]);

  /** Whether it could be chosen; if not, the player is told why. */
  function choose(ability = bomb) {
    if (!usable(ability)) {
      toast(unusable(ability, own));
      return false;
    }
    setChoice(unaimed(ability));
    setAsking(ability.kind === "intel");
    pencil.toggle(false);
    return true;
  }

  /** @param {string} cursor where to say that it would lie, if it is not aimed yet */
  function turn(cursor) {
    if (!aim.turnable) return;
    const turned = aim.with({ turns: choice.turns + 1 });
    setChoice(turned.choice);
    const { squares } = turned.lacking ? turned.pick(cursor) : turned;
    announce(t("Turned: {squares}.", { squares: squares.join(" ") }));
  }

  async function commit(fired = aim) {
    if (!aiming) return;
    if (fired.lacking || !fired.squares.length) return announce(instruct());
    if (!(await session.play(fired.action)) || fired.plain) return;
    // Back to the plain bomb, so that the next tap cannot spend another of the same.
    setChoice((now) => (now === fired.choice ? unaimed(bomb) : now));
  }

  /** @type {import("../../../board/input.js").Handlers} */
  const handlers = {
    point,
    pick(square, by, double) {
      if (pencil.on) return pencil.mark(square);
      if (shown && !aiming) return toast(t("Ask your question, or pick another action."));
      // A slip of the finger must not aim and fire in one go. Two taps are how a finger bombs.
      const fires = aim.plain ? by !== "touch" : aim.picks.length > 0;
      const slip = double && !aim.salvo && fires;
      if (!aiming || slip) return;
      setAsking(false);
      if (aim.plain && bombed.includes(square)) {
        return toast(t("{square} has been bombed already.", { square }));
      }
      const next = aim.pick(square);
      const dry = aim.ability.damages && next.squares.every((at) => guide.land.includes(at));
      if (guide.land.includes(square) && (aim.plain || dry)) {
        return toast(t("{square} is land.", { square }));
      }
      if (aim.confirms(square)) return commit();
      if (!aim.salvo && !next.squares.length) {
        return toast(
          t("The {name} cannot reach {square}.", { name: named(aim.ability.name), square }),
        );
      }
      setChoice(next.choice);
      if (aim.plain && !aim.salvo && by !== "touch" && ready) commit(next);
      else announce(instruct(next));
    },
    other: (square) => (aiming && aim.turnable ? turn(square) : pencil.mark(square)),
    // On a board that pans, a finger's drag is needed for that: two taps give the corners.
    grabs: (_, by) => aiming && aim.area && !pencil.on && !(isLarge(guide) && by === "touch"),
    drag(from, to, done) {
      const dragged = aim.with({ picks: [from, to] });
      setChoice(dragged.choice);
      point(null);
      if (done) announce(instruct(dragged));
    },
  };

  /** @type {(aim: Aim) => import("../../../board/chart.js").Aim | null} */
  const sights = ({ ability: { name, damages }, squares, run }) =>
    squares.length
      ? {
          squares,
          kind: damages ? "attack" : "scan",
          pen: penOf(guide, name),
          run: run ? runOf(run.action) : undefined,
        }
      : null;
  const pointing = aiming && via !== "touch" && !pencil.on && pointed !== aim.picks.at(-1);
  const previewed = pointing && pointed && !(aim.plain && closed.includes(pointed));

  return {
    ...{ abilities, own, aim, aiming, ready, via, usable, choose, turn, commit },
    asking: asking && shown,
    prompt: aiming || session.unsent ? instruct() : null,
    /** Back to the plain bomb, with the question box left open for the next question. */
    keepAsking: () => setChoice(unaimed(bomb)),
    board: {
      handlers,
      aim: aiming ? sights(aim) : null,
      preview: previewed ? sights(aim.preview(pointed)) : null,
    },
  };
}
