import { followLanguage } from "./shell/language.js";
import { Masthead } from "./shell/masthead.js";
import { h, render } from "./shell/preact.js";
import { guardPresses } from "./shell/presses.js";
import { startRouter } from "./shell/router.js";

const links = () => import("./screens/friend/links.js");

const ROUTES = {
  "": () => import("./screens/start/index.js"),
  game: () => import("./screens/game/index.js"),
  watch: () => import("./screens/game/index.js"),
  join: links,
  seat: links,
  back: () => import("./screens/friend/back.js"),
  rules: () => import("./screens/workshop/index.js"),
  "first-game": () => import("./screens/first-game/index.js"),
  record: () => import("./screens/record/index.js"),
  me: () => import("./screens/record/link.js"),
  daily: () => import("./screens/daily/index.js"),
  review: () => import("./screens/review/index.js"),
};

guardPresses();
followLanguage().then(() => {
  render(h(Masthead), /** @type {HTMLElement} */ (document.querySelector(".masthead")));
  startRouter(ROUTES);
});
