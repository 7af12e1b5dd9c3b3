/** Beside the board: the budget of a designed fleet, and a line for each piece. */

import { hullPicture, twins } from "../../board/hulls.js";
import { glyphPicture } from "../../board/marks.js";
import { writeSquares } from "../../board/squares.js";
import { button, fill, h, refill, set } from "../../shell/dom.js";
import { icon, iconButton } from "../../shell/icons.js";
import { capital, counted } from "../../shell/words.js";
import { squaresOf } from "./draft.js";

/** More pips than this would be too small to count, so the budget becomes a plain bar. */
const MOST_PIPS = 40;

export class Dock {
  #deployment;
  #limits;
  #budget = h("div", { class: "budget" });
  #list = h("ul", { class: "plain", "aria-label": "Ships" });
  #add = button([icon("plus"), "Add a ship"], () => this.#deployment.add());
  element = h("div", { class: "dock" }, this.#budget, this.#list, this.#add);

  /**
   * @param {import("./deployment.js").Deployment} deployment
   * @param {import("../../wire.js").Guide["fleet"]} limits
   */
  constructor(deployment, limits) {
    this.#deployment = deployment;
    this.#limits = limits;
    this.#budget.hidden = this.#add.hidden = !limits.designed;
  }

  /** @param {import("./draft.js").Piece} piece */
  nameOf(piece) {
    if (piece.admiral) return "Admiral";
    const alike = this.#deployment.draft.ships.filter((ship) => ship.length === piece.length);
    const kinds = this.#limits.ships.filter((kind) => kind.length === piece.length);
    return capital(kinds[alike.indexOf(piece)]?.name ?? `ship of ${piece.length}`);
  }

  update() {
    const { draft, chosen } = this.#deployment;
    const { max_ships, max_squares, min_length } = this.#limits;
    const { ships, squares, pieces } = draft;
    const pips = max_squares > MOST_PIPS ? 1 : max_squares;
    refill(this.#budget, [squares, ships.length], () => [
      h("strong", {}, `${squares} of ${counted(max_squares, "square")}`),
      h("span", { class: "soft" }, `${ships.length} of ${counted(max_ships, "ship")}`),
      h("div", { class: "pips", "--spent": squares / max_squares, "--pips": pips }),
    ]);
    const full = ships.length >= max_ships || squares + min_length > max_squares;
    set(this.#add, { "aria-disabled": full });

    const controls = () => [...this.#list.querySelectorAll("button")];
    const focused = controls().findIndex((control) => control.matches(":focus"));
    const twin = twins(ships.map((ship) => ship.length));
    const rows = pieces.map((piece, i) => this.#row(piece, twin[i], piece === chosen));
    fill(this.#list, rows);
    if (focused >= 0) (controls()[focused] ?? this.#add).focus();
  }

  /** @type {(piece: import("./draft.js").Piece, twin: number, chosen: boolean) => HTMLElement} */
  #row(piece, twin, chosen) {
    const deployment = this.#deployment;
    const { designed, min_length, max_length, max_squares, min_ships } = this.#limits;
    const { draft } = deployment;
    const where = writeSquares(squaresOf(piece));
    /** @type {(name: "minus" | "plus" | "turn" | "trash", verb: string, act: () => void, barred: boolean) => HTMLElement} */
    const control = (name, verb, act, barred) =>
      iconButton(name, `${verb} ${where}`, act, { "aria-disabled": barred });
    const turn = () => deployment.changed(piece, draft.turn(piece));
    const longest = piece.length >= max_length || draft.squares >= max_squares;
    const design = designed && [
      control("minus", "Shorten", () => deployment.resize(piece, -1), piece.length <= min_length),
      control("plus", "Lengthen", () => deployment.resize(piece, 1), longest),
      control("trash", "Remove", () => deployment.remove(piece), draft.ships.length <= min_ships),
    ];
    const label = [
      piece.admiral ? glyphPicture("admiral") : hullPicture(piece.length, twin),
      h("span", {}, this.nameOf(piece), h("span", { class: "soft" }, ` ${where}`)),
    ];
    const choose = () => deployment.choose(chosen ? undefined : piece);
    return h(
      "li",
      {},
      button(label, choose, { class: "piece", "aria-pressed": chosen }),
      !piece.admiral && control("turn", "Turn", turn, piece.length === 1),
      !piece.admiral && design,
    );
  }
}
