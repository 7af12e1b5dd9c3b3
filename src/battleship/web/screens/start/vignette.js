/** The corner of a chart that heads the start screen, drawn with the game's own marks. */

import { Layers } from "../../board/layers.js";
import { rose } from "../../board/marks.js";
import { rectangle } from "../../board/squares.js";
import { h } from "../../shell/preact.js";

const POSITION = {
  ships: [
    { squares: rectangle("B2", "H2") },
    { squares: rectangle("E4", "G4") },
    { squares: ["A4"] },
  ],
  hits: ["F2", "G2"],
  misses: ["F1", "C3", "I4"],
  outlines: [{ name: "", squares: ["F1", "F2"], pen: { ink: "#e0409a", line: 0 } }],
  areas: [{ squares: rectangle("D3", "H4"), label: "1", words: "" }],
};

export function Vignette() {
  const columns = Array.from({ length: 11 }, (_, x) => `M${x * 40} -8V168`);
  const rows = Array.from({ length: 5 }, (_, y) => `M-8 ${y * 40}H420`);
  return h(
    "svg",
    { class: "art vignette", viewBox: "-8 -8 496 176", "aria-hidden": true },
    h("path", { class: "graticule", d: [...columns, ...rows].join("") }),
    h(Layers, { position: POSITION }),
    h("g", { transform: "translate(412 80)" }, h("circle", { class: "disc", r: 60 }), rose(75)),
  );
}
