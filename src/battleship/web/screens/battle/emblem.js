/** An ability's picture, made from what it does, since the page knows none by name. */

import { inked, patternPicture } from "../../board/marks.js";
import { star } from "../../board/paths.js";
import { Icon } from "../../shell/icons.js";
import { h } from "../../shell/preact.js";

/** @param {import("../../wire.js").Ability} ability */
export function emblem({ style, ink, orientations, sinks }) {
  if (style === "question") return h(Icon, { name: "question" });
  if (style === "volley") return h(Icon, { name: "bomb" });
  if (!orientations) return h(Icon, { name: "scan" });
  const [way] = orientations;
  if (sinks && way.length === 1) return inked(ink, [h("path", { d: star(4, 12, 4.5) })]);
  return patternPicture(way, ink);
}
