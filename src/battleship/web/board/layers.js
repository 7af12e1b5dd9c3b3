/** A position as SVG. Drawings are kept from one position to the next, so only new ones animate. */

import { s, set } from "../shell/dom.js";
import { hull, twins, UNIT } from "./hulls.js";
import { at, border, glyph, outline, tiles } from "./marks.js";
import { bounds, pointOf } from "./squares.js";

/**
 * What there is to see in one player's waters. Any part may be left out.
 * @typedef {object} Position
 * @property {{squares: string[], twin?: number, state?: "sunk" | "chosen" | "wrong"}[]} [ships]
 * @property {string | null} [admiral]
 * @property {string | null} [struck] where the Admiral was struck
 * @property {string[]} [hits]
 * @property {string[]} [misses]
 * @property {string[]} [sunk] those hits that are known to be on a sunk ship
 * @property {{squares: string[], name: string, pen: import("./marks.js").Pen}[]} [outlines]
 * @property {{squares: string[], label: string, words: string, dim?: boolean}[]} [areas] oldest first
 * @property {string[]} [crossed] proved empty
 * @property {Record<string, "maybe" | "water">} [pencil]
 * @property {Record<string, number>} [heat] the chance of a ship, from 0 to 1
 * @property {string[]} [last] the squares of the latest action
 * @property {string[]} [advised] the squares of a hint
 */

/** @typedef {[key: string, draw: () => SVGElement]} Item */

/** @type {(kind: import("./marks.js").Glyph, squares: (string | null | undefined)[]) => Item[]} */
const glyphs = (kind, squares) =>
  squares.flatMap((square) => (square ? [[kind + square, () => at(square, glyph(kind))]] : []));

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
          : s("path", { d: tiles(squares), ...props });
      return [`${i} ${squares} ${dim}`, draw];
    }),

  heat: ({ heat = {} }) => {
    const most = Math.max(...Object.values(heat), 1e-9);
    return Object.entries(heat).map(([square, chance]) => {
      const wash = { d: "M-19 -19h38v38h-38z", "fill-opacity": 0.7 * (chance / most) ** 2 };
      const figure = `${chance < 0.005 ? "<1" : Math.round(chance * 100)}%`;
      const draw = () => at(square, s("path", wash), s("text", { y: 4 }, figure));
      return [`${square} ${chance} ${most}`, draw];
    });
  },

  ships: ({ ships = [] }) => {
    const order = twins(ships.map((ship) => ship.squares.length));
    return ships.map((ship, i) => {
      const { squares, state, twin = order[i] } = ship;
      const { x, y, height } = bounds(squares);
      const transform =
        height > 1
          ? `translate(${(x + 0.5) * UNIT} ${(y + height) * UNIT}) rotate(-90)`
          : `translate(${x * UNIT} ${(y + 0.5) * UNIT})`;
      const props = { class: `ship ${state ?? ""}`, transform };
      return [`${squares} ${state} ${twin}`, () => s("g", props, hull(squares.length, twin))];
    });
  },

  outlines: ({ outlines = [] }) =>
    outlines.map(({ squares, pen }, i) => [
      `${i} ${squares} ${pen.ink}`,
      () => outline(squares, pen),
    ]),

  notes: ({ crossed = [], pencil = {}, heat = {} }) => [
    ...glyphs(
      "crossed",
      crossed.filter((square) => !pencil[square] && !(square in heat)),
    ),
    ...Object.entries(pencil).flatMap(([square, kind]) => glyphs(kind, [square])),
  ],

  shots: ({ hits = [], misses = [], sunk = [], admiral, struck }) => [
    ...glyphs("miss", misses),
    ...hits.flatMap((square) => glyphs(sunk.includes(square) ? "sunk" : "hit", [square])),
    ...glyphs("struck", [struck]),
    ...glyphs("admiral", [admiral ?? struck]),
  ],

  last: ({ last = [] }) => (last.length ? [[`${last}`, () => brackets(last)]] : []),

  advice: ({ advised = [] }) =>
    advised.length ? [[`${advised}`, () => border(advised, 1, { class: "advised" })]] : [],

  counts: ({ areas = [] }) => {
    const taken = new Set();
    return areas.map(({ squares, label, dim }) => {
      const spots = corners(squares);
      const [x, y] = spots.find((spot) => !taken.has(`${spot}`)) ?? spots[0];
      taken.add(`${[x, y]}`);
      const props = { class: dim ? "count dim" : "count", transform: `translate(${x} ${y})` };
      const draw = () => s("g", props, s("circle", { r: 9 }), s("text", {}, label));
      return [`${x} ${y} ${label} ${dim}`, draw];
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
 * Corner brackets: round a compact shape as a whole, and round scattered squares one by one.
 * @param {string[]} squares
 */
function brackets(squares) {
  const whole = bounds(squares);
  const compact = whole.width * whole.height <= 2.5 * squares.length;
  const boxes = compact ? [whole] : squares.map((square) => bounds([square]));
  const d = boxes.map(({ x, y, width, height }) => {
    const [w, h] = [width * UNIT - 18, height * UNIT - 18];
    return `M${x * UNIT} ${y * UNIT + 9}v-9h9m${w} 0h9v9m0 ${h}v9h-9m${-w} 0h-9v-9`;
  });
  return s("path", { class: "brackets", d: d.join("") });
}

export class Layers {
  #layers = Object.entries(LAYERS).map(([name, items]) => ({
    items,
    group: s("g", { class: `layer-${name}` }),
    /** @type {Map<string, SVGElement>} */
    drawn: new Map(),
  }));

  element = s(
    "g",
    {},
    this.#layers.map((layer) => layer.group),
  );

  /**
   * @param {Position} position
   * @param {number} [delay] if given, what is new makes an entrance after so many milliseconds
   */
  draw(position, delay) {
    for (const { items, group, drawn } of this.#layers) {
      const wanted = new Map(items(position));
      for (const [key, drawing] of drawn) {
        if (wanted.has(key)) continue;
        drawing.remove();
        drawn.delete(key);
      }
      for (const [key, draw] of wanted) {
        if (drawn.has(key)) continue;
        const drawing = draw();
        if (delay !== undefined) set(drawing, { "data-new": true, "--delay": `${delay}ms` });
        drawn.set(key, drawing);
        group.append(drawing);
      }
    }
  }
}
