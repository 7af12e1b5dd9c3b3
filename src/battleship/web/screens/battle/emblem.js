/** An ability's picture, made from what it does, since the page knows none by name. */

import { inked, patternPicture } from "../../board/marks.js";
import { star } from "../../board/paths.js";
import { Icon } from "../../shell/icons.js";
import { h } from "../../shell/preact.js";

const TORPEDO = "M-15 -6l6 3H8a7 3.6 0 0 1 0 7.2H-9l-6 3 2-6.6z";

/** @param {import("../../wire.js").Ability} ability */
export function emblem({ style, measure, ink, orientations, sinks }) {
  if (style === "question") return h(Icon, { name: "question" });
  if (style === "volley") return h(Icon, { name: "bomb" });
  if (style === "run") return inked(ink, [h("path", { d: TORPEDO })]);
  if (measure === "distance") return h(Icon, { name: "rings" });
  if (!orientations) return h(Icon, { name: "scan" });
  const [way] = orientations;
  if (sinks && way.length === 1) return inked(ink, [h("path", { d: star(4, 12, 4.5) })]);
  return patternPicture(way, ink);
}
