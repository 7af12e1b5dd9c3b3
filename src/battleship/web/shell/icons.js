/** Line icons on a 24-unit grid. */

import { h } from "./preact.js";

/** @type {(x: number, y: number, r: number) => string} */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const SPEAKER = "M4 9.5v5h3.5l5 4v-13l-5 4z";
const BUBBLE = "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  bomb: `${ring(10.5, 14, 6.5)}M15 9l2.5-2.5M19 2.5v1.5M22 5.5h-1.5M7.5 13a3 3 0 0 1 2-2`,
  book: "M12 6.5C10 5 7 4.5 3 5v13.5c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5V20",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: `${BUBBLE}M8 9h8M8 12.5h5`,
  check: "M4 12.5l5 5L20 6.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.3v.4M12 11.8v.4M15.5 15.3v.4",
  download: "M12 4v11M7 10.5l5 5 5-5M4 20h16",
  expand: "M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6",
  file: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6",
  first: "M6 5v14M18 5l-7 7 7 7",
  flag: "M6 21V4c4-2 8 2 13 0v9c-5 2-9-2-13 0",
  globe: `${ring(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  heat: "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7.3 1.7 1 2.5 1.8 2.7C10 9 10 6 12 3z",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",
  last: "M18 5v14M6 5l7 7-7 7",
  layers: "M4 4h11v11H4zM9 9h11v11H9z",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  menu: "M4 7h16M4 12h16M4 17h16",
  mirror: "M12 3v2M12 8v2M12 13v2M12 18v3M8.5 7v11H2.5zM15.5 7v11h6z",
  minus: "M5 12h14",
  mute: `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`,
  pause: "M8.5 5v14M15.5 5v14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  play: "M8 5l11 7-11 7z",
  plus: "M5 12h14M12 5v14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  question: `${BUBBLE}M10 8.8a2 2 0 1 1 2.8 1.8q-.8.4-.8 1.1M12 14.2v.1`,
  rings: `${ring(12, 12, 9)}${ring(12, 12, 5)}M12 12v.1`,
  rose: "M12 1.5l2.3 8.2 8.2 2.3-8.2 2.3-2.3 8.2-2.3-8.2L1.5 12l8.2-2.3zM6 6l2 2M18 6l-2 2M6 18l2-2M18 18l-2-2",
  scan: `${ring(12, 12, 9)}M16.5 12A4.5 4.5 0 1 1 12 7.5M12 12l6-6.5`,
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  sight: `${ring(12, 12, 7)}M12 2v6M12 16v6M2 12h6M16 12h6M12 12v.1`,
  sliders: `M3 7h10M19 7h2M3 17h2M11 17h10${ring(16, 7, 3)}${ring(8, 17, 3)}`,
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12`,
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.4 1.3 6.3-5.6-3.2-5.6 3.2L7.7 14 3 9.6l6.3-.7z",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  turn: "M19.5 13A7.5 7.5 0 1 1 17.5 7l2 2M20 4v5.5h-5.5",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  upload: "M12 15V4M7 8.5l5-5 5 5M4 20h16",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  const path = h("path", { d: PATHS[name] });
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, path);
}
