/**
 * A finished game's reports, checked against the fleets that were hashed. It repeats a part of the
 * referee on purpose: a proof that asked the server would prove nothing.
 */

import { bounds, pointOf, rectangle } from "../../board/squares.js";
import { abilityOf, sideOf } from "./waters.js";

/** @typedef {import("../../wire.js").Report} Report */
/** @typedef {import("../../wire.js").Ability} Ability */

/** @type {(some: string[], others: string[]) => boolean} */
const same = (some, others) => `${[...some].sort()}` === `${[...others].sort()}`;

/** @type {(squares: string[], set: string[]) => string[]} */
const within = (squares, set) => squares.filter((square) => set.includes(square));

/** @type {(squares: string[], set: string[]) => string[]} */
const outside = (squares, set) => squares.filter((square) => !set.includes(square));

/**
 * `A1-E1`, `A1+B1+B2` or `A1 C3`.
 * @param {string} text
 * @param {number} [most] two ends that span more squares than this are those of a diagonal
 */
function readSquares(text, most = Infinity) {
  return text.split(/[+ ]/).flatMap((part) => {
    const [corner, opposite] = part.split("-");
    const spanned = rectangle(corner, opposite);
    const slanting = (/** @type {string} */ square) => {
      const { width, height } = bounds([corner, square]);
      return width === height;
    };
    return spanned.length > most ? spanned.filter(slanting) : spanned;
  });
}

/** One player's true waters, as the game goes on. */
class Waters {
  /** @type {string[]} */
  bombed = [];

  /**
   * @param {string} fleet as it was hashed: `A1-E1, B5, admiral J10, mine C7`
   * @param {import("../../wire.js").FleetGuide} rules
   * @param {(string | null)[]} names of its ships
   */
  constructor(fleet, rules, names) {
    const parts = fleet.split(", ").map((part) => part.split(" "));
    const ships = parts.filter((words) => words.length === 1);
    this.ships = ships.map(([text], i) => ({ name: names[i], squares: readSquares(text) }));
    this.hulls = this.ships.flatMap((ship) => ship.squares);
    this.pieces = parts.filter((words) => words.length === 2);
    this.lead = rules.admiral_lead;
  }

  get damage() {
    return within(this.hulls, this.bombed).length;
  }

  /** @param {string} kind */
  unstruck(kind) {
    const squares = this.pieces.flatMap(([word, square]) => (word === kind ? square : []));
    return outside(squares, this.bombed);
  }
}

/**
 * The number of the first report that is not true of the fleets, or -1. Intel's answers and
 * sinkings that went untold are left to the referee's replay.
 * @param {import("./waters.js").Story} story
 * @param {import("../../wire.js").Layout[]} layouts
 */
export function firstLie(story, layouts) {
  const { guide, reports } = story;
  const sides = layouts.map(({ fleet, ships }, player) => {
    const names = ships.map((ship) => ship.name);
    return new Waters(fleet, sideOf(guide, player).fleet, names);
  });
  return reports.findIndex((report, number) => {
    const ability = abilityOf(story, number);
    if (!ability || ability.kind === "intel") return false;
    const [own, enemy] = [sides[report.player], sides[1 - report.player]];
    const run = ability.runs.find(({ action }) => action === report.action);
    const target = report.action.slice(ability.name.length + 1);
    const aimed = run?.squares ?? readSquares(target, ability.orientations?.[0].length);
    if (!ability.damages) return !scanAgrees(report, ability, aimed, enemy);
    const exposed = !enemy.lead || own.damage - enemy.damage >= enemy.lead;
    const admiral = exposed ? enemy.unstruck("admiral") : [];
    const reached = run ? untilStopped(aimed, enemy, admiral) : outside(aimed, guide.land);
    return !attackAgrees(report, reached, enemy, admiral);
  });
}

/** @type {(path: string[], waters: Waters, admiral: string[]) => string[]} */
function untilStopped(path, waters, admiral) {
  const things = [waters.hulls, waters.unstruck("mine"), waters.unstruck("decoy"), admiral].flat();
  const [stop] = outside(within(path, things), waters.bombed);
  return stop ? path.slice(0, path.indexOf(stop) + 1) : path;
}

/**
 * It also enters the damage.
 * @type {(report: Report, reached: string[], waters: Waters, admiral: string[]) => boolean}
 */
function attackAgrees(report, reached, waters, admiral) {
  const { hits = [], misses = [], mines = [], decoys = [], names = {}, sunk = [] } = report;
  const fatal = report.admiral ? [report.admiral] : [];
  const rest = outside(reached, [...mines, ...decoys, ...fatal]);
  const struck = within(rest, waters.hulls);
  const piecesAgree =
    same(mines, within(reached, waters.unstruck("mine"))) &&
    same(decoys, within(reached, waters.unstruck("decoy"))) &&
    same(fatal, within(reached, admiral));
  const hitsAgree = report.squares
    ? same(report.squares, rest) && report.count === outside(struck, waters.bombed).length
    : same(hits, struck) && same(misses, outside(rest, struck));

  waters.bombed = [...waters.bombed, ...reached, ...sunk.flatMap((ship) => ship.squares ?? [])];
  const met = waters.ships.filter(({ squares }) => within(squares, struck).length);
  const namesAgree = Object.entries(names).every(([square, name]) =>
    met.some((ship) => ship.name === name && ship.squares.includes(square)),
  );
  const down = met.filter(({ squares }) => !outside(squares, waters.bombed).length);
  const sinkingsAgree = sunk.every(({ name, squares }) =>
    down.some(
      (ship) =>
        (!name || !ship.name || ship.name === name) && same(squares ?? ship.squares, ship.squares),
    ),
  );
  return piecesAgree && hitsAgree && namesAgree && sinkingsAgree && sunk.length <= down.length;
}

/** @type {(report: Report, ability: Ability, aimed: string[], waters: Waters) => boolean} */
function scanAgrees({ count, answer, distance }, { measure }, aimed, waters) {
  const decoys = waters.unstruck("decoy");
  const shapes = [...waters.ships.map((ship) => ship.squares), ...decoys.map((decoy) => [decoy])];
  const seen = shapes.map((squares) => within(squares, aimed)).filter((part) => part.length);
  if (measure === "ships") return count === seen.length;
  if (measure === "squares") return count === seen.flat().length;
  if (measure === "any") return answer === seen.length > 0;
  if (measure !== "distance") return true;
  const [x, y] = pointOf(aimed[0]);
  const echoes = outside(shapes.flat(), waters.bombed).map(pointOf);
  return (
    distance === Math.min(...echoes.map(([ex, ey]) => Math.max(Math.abs(ex - x), Math.abs(ey - y))))
  );
}
