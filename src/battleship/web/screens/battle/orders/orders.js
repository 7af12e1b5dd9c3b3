/** Giving an order: choosing an action, aiming it at the enemy's waters, and committing it. */

import { isLarge } from "../../../board/zoom.js";
import { announce, toast } from "../../../shell/notices.js";
import { useLayoutEffect, useState } from "../../../shell/preact.js";
import { t } from "../../../shell/text.js";
import { penOf } from "../../game/waters.js";
import { Aim } from "./aim.js";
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
  const { guide, sides, you, opponent } = session.view;
  const [own, enemy] = [sides[you ?? 0], sides[1 - (you ?? 0)]];
  const { abilities } = guide;
  const [bomb] = abilities;
  const [choice, setChoice] = useState(unaimed(bomb));
  const [asking, setAsking] = useState(false);
  const [pointed, point] = useState(/** @type {string | null} */ (null));
  const via = useVia();
  const bombed = [...enemy.hits, ...enemy.misses];
  const aim = new Aim(choice, { size: guide, bombed, bombs: own.bombs });
  const aiming = shown && aim.ability.kind !== "intel";
  /** A move made while the computer thinks waits for it. */
  const ready = session.due || opponent === "computer";
  const usable = (/** @type {Ability} */ { name }) => own.uses[name] !== 0;
  const instruct = (next = aim) => prompt(session, next, via, pencil.on);

  const withdrawn = !shown || !usable(aim.ability);
  useLayoutEffect(() => {
    if (!withdrawn) return;
    setAsking(false);
    if (!aim.plain) setChoice(unaimed(bomb));
  }, [withdrawn]);

  /** Whether it could be chosen; if not, the player is told why. */
  function choose(ability = bomb) {
    if (!usable(ability)) {
      toast(t("You have no {name} left.", { name: ability.name }));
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
    if (fired.lacking) return announce(instruct());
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
      const slip = double && !aim.salvo && !(aim.plain && by === "touch");
      if (!aiming || slip) return;
      setAsking(false);
      if (aim.plain && bombed.includes(square)) {
        return toast(t("{square} has been bombed already.", { square }));
      }
      if (aim.confirms(square)) return commit();
      const next = aim.pick(square);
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

  /** @type {(aim: Aim) => import("../../../board/chart.js").Aim} */
  const sights = ({ ability: { name, kind }, squares }) => ({
    squares,
    kind: kind === "scan" ? "scan" : "attack",
    pen: penOf(guide, name),
  });
  const pointing = aiming && via !== "touch" && !pencil.on && pointed !== aim.picks.at(-1);
  const previewed = pointing && pointed && !(aim.plain && bombed.includes(pointed));

  return {
    ...{ abilities, own, aim, aiming, ready, via, bombed, choose, turn, commit },
    asking: asking && shown,
    prompt: aiming || session.unsent ? instruct() : null,
    /** Back to the plain bomb, with the question box left open for the next question. */
    keepAsking: () => setChoice(unaimed(bomb)),
    board: {
      handlers,
      aim: aiming && aim.picks.length ? sights(aim) : null,
      preview: previewed ? sights(aim.preview(pointed)) : null,
    },
  };
}
