/** A position as SVG. Drawings are kept from one position to the next, so only new ones animate. */

import { h, useMemo } from "../shell/preact.js";
import { hull, twins } from "./hulls.js";
import { at, border, entrance, glyph, land, outline, ring } from "./marks.js";
import { brackets, tiles, UNIT } from "./paths.js";
import { bounds, pointOf } from "./squares.js";

/**
 * What there is to see in one player's waters. Any part may be left out. `words` are what a screen
 * reader says of a mark, and `label` is what is written on it.
 * @typedef {object} Position
 * @property {string[]} [land]
 * @property {Ship[]} [ships]
 * @property {Piece[]} [pieces]
 * @property {string[]} [hits]
 * @property {string[]} [misses]
 * @property {string[]} [sunk] those hits that are known to be on a sunk ship
 * @property {Outline[]} [outlines]
 * @property {Area[]} [areas] oldest first
 * @property {Volley[]} [volleys] oldest first
 * @property {{square: string, label: string, words: string}[]} [tags]
 * @property {string[]} [crossed] proved empty
 * @property {Record<string, "maybe" | "water">} [pencil]
 * @property {Record<string, number>} [heat] the chance of a ship, from 0 to 1
 * @property {string[]} [last] the squares of the latest action
 * @property {string[]} [advised] the squares of a hint
 */

/** @typedef {{squares: string[], twin?: number, state?: "sunk" | "chosen" | "wrong"}} Ship */
/** @typedef {{kind: "admiral" | "mine" | "decoy", square: string, struck?: boolean}} Piece */
/** @typedef {{squares: string[], number: number, count: number}} Volley */

/**
 * @typedef {object} Outline
 * @property {string[]} squares
 * @property {string} name
 * @property {import("./marks.js").Pen} pen
 * @property {Run} [run]
 */

/** @typedef {{from: string, heading: import("./squares.js").Point}} Run */

/**
 * @typedef {object} Area
 * @property {string[]} squares
 * @property {string} label
 * @property {string} words
 * @property {boolean} [dim]
 * @property {{distance: number, squares: string[], words: string}} [ring] round its first square
 */

/** @typedef {[key: string, draw: () => import("./marks.js").Drawing]} Item */

/** @type {(kind: import("./marks.js").Glyph, squares: string[]) => Item[]} */
const glyphs = (kind, squares) =>
  squares.map((square) => [kind + square, () => at(square, glyph(kind))]);

/** @type {(squares: string[], draw: Item[1]) => Item[]} */
const whole = (squares, draw) => (squares.length ? [[`${squares}`, draw]] : []);

/** @type {(className: string, x: number, y: number, label: string | number) => import("./marks.js").Drawing} */
const badge = (className, x, y, label) =>
  h(
    "g",
    { class: className, transform: `translate(${x} ${y})` },
    h("circle", { r: 9 }),
    h("text", {}, label),
  );

/** @type {Record<string, (position: Position) => Item[]>} bottom layer first */
const LAYERS = {
  areas: ({ areas = [] }) =>
    areas.map(({ squares, dim }, i) => {
      const props = { class: dim ? "area dim" : "area" };
      const { width, height } = bounds(squares);
      const solid = squares.length === width * height;
      const draw = () =>
        solid
          ? border(squares, 2 + (i % 3) * 1.5, props)
          : h("path", { d: tiles(squares), ...props });
      return [`${i} ${squares} ${dim}`, draw];
    }),

  land: ({ land: squares = [] }) => whole(squares, () => land(squares)),

  rings: ({ areas = [] }) =>
    areas.flatMap(({ squares: [square], ring: { distance } = {}, dim }, i) => {
      if (distance === undefined) return [];
      const draw = () => h("g", { class: dim ? "ring dim" : "ring" }, ring(square, distance));
      return [[`${i} ${square} ${distance} ${dim}`, draw]];
    }),

  heat: ({ heat = {} }) => {
    const most = Math.max(...Object.values(heat), 1e-9);
    return Object.entries(heat).map(([square, chance]) => {
      const wash = { d: "M-19 -19h38v38h-38z", "fill-opacity": 0.7 * (chance / most) ** 2 };
      const figure = `${chance < 0.005 ? "<1" : Math.round(chance * 100)}%`;
      const draw = () => at(square, h("path", wash), h("text", { y: 4 }, figure));
      return [`${square} ${chance} ${most}`, draw];
    });
  },

  ships: ({ ships = [] }) => {
    const order = twins(ships.map((ship) => ship.squares.length));
    return ships.map(({ squares, state = "", twin }, i) => [
      `${squares} ${state} ${twin ?? order[i]}`,
      () => h("g", { class: `ship ${state}` }, hull(squares, twin ?? order[i])),
    ]);
  },

  outlines: ({ outlines = [] }) =>
    outlines.map(({ squares, pen, run }, i) => [
      `${i} ${squares} ${pen.ink}`,
      () => h("g", {}, outline(squares, pen), run && entrance(run.from, run.heading, pen)),
    ]),

  notes: ({ crossed = [], pencil = {}, heat = {}, volleys = [] }) => [
    ...glyphs(
      "crossed",
      crossed.filter(
        (square) =>
          !pencil[square] && !(square in heat) && !volleys.some((v) => v.squares.includes(square)),
      ),
    ),
    ...Object.entries(pencil).flatMap(([square, kind]) => glyphs(kind, [square])),
  ],

  shots: ({ hits = [], misses = [], sunk = [], pieces = [] }) => [
    ...glyphs("miss", misses),
    ...hits.flatMap((square) => glyphs(sunk.includes(square) ? "sunk" : "hit", [square])),
    ...pieces.flatMap(({ kind, square, struck }) => [
      ...glyphs("struck", struck && kind !== "decoy" ? [square] : []),
      ...glyphs(kind, [square]),
      ...glyphs("spoilt", struck && kind === "decoy" ? [square] : []),
    ]),
  ],

  volleys: ({ volleys = [], hits = [], misses = [], pieces = [], heat = {} }) => {
    const struck = pieces.map(({ square }) => square);
    const taken = new Set([...hits, ...misses, ...struck, ...Object.keys(heat)]);
    // A square counts only in the first volley that covers it.
    const first = new Map([...volleys].reverse().flatMap((v) => v.squares.map((at) => [at, v])));
    return [...first].map(([square, { number, count }]) => {
      const aside = taken.has(square);
      const [className, place] = aside ? ["volley aside", -12] : ["volley", -3];
      const figure = h("text", { class: className, x: place, y: place }, number);
      const look = count && !misses.includes(square) ? "tag scored" : "tag";
      const draw = () => at(square, figure, badge(look, 11, 11, count));
      return [`${square} ${number} ${count} ${aside} ${look}`, draw];
    });
  },

  tags: ({ tags = [] }) =>
    tags.map(({ square, label }) => [
      square + label,
      () => at(square, badge("tag", 11, 11, label)),
    ]),

  last: ({ last = [] }) => whole(last, () => h("path", { class: "brackets", d: brackets(last) })),

  advice: ({ advised = [] }) => whole(advised, () => border(advised, 1, { class: "advised" })),

  counts: ({ areas = [] }) => {
    const taken = new Set();
    return areas.map(({ squares, label, dim }, i) => {
      const spots = corners(squares);
      const [x, y] = spots.find((spot) => !taken.has(`${spot}`)) ?? spots[0];
      taken.add(`${[x, y]}`);
      return [
        `${i} ${x} ${y} ${label} ${dim}`,
        () => badge(dim ? "count dim" : "count", x, y, label),
      ];
    });
  },
};

/**
 * Where an area's count may stand, best first: in its own corners, then in those of its squares.
 * @param {string[]} squares
 */
function corners(squares) {
  const { width } = bounds(squares);
  const [near, far] = [9.5, UNIT - 9.5];
  /** @type {(square: string | undefined, dx: number, dy: number) => number[]} */
  const spot = (square = squares[0], dx, dy) => {
    const [x, y] = pointOf(square);
    return [x * UNIT + dx, y * UNIT + dy];
  };
  return [
    spot(squares[0], near, near),
    spot(squares[width - 1], far, near),
    spot(squares.at(-width), near, far),
    spot(squares.at(-1), far, far),
    ...squares.map((square) => spot(square, near, near)),
  ];
}

/**
 * Drawn once: its key says all that it depends on.
 * @param {{draw: Item[1], delay?: number}} props
 */
function Kept({ draw, delay }) {
  const fresh = { "data-new": true, style: { "--delay": `${delay}ms` } };
  return useMemo(() => h("g", delay === undefined ? null : fresh, draw()), []);
}

/**
 * @param {object} props
 * @param {Position} props.position
 * @param {number} [props.delay] if given, what is new makes an entrance after so many milliseconds
 */
export function Layers({ position, delay }) {
  return Object.entries(LAYERS).map(([name, items]) => {
    const drawings = [...new Map(items(position))].map(([key, draw]) =>
      h(Kept, { key, draw, delay }),
    );
    return h("g", { class: `layer-${name}` }, drawings);
  });
}
