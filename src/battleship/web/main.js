import { buildMasthead } from "./shell/masthead.js";
import { startRouter } from "./shell/router.js";

const links = () => import("./screens/friend/links.js");

buildMasthead();
startRouter({
  "": () => import("./screens/start/index.js"),
  game: () => import("./screens/game/index.js"),
  watch: () => import("./screens/game/index.js"),
  join: links,
  seat: links,
  rules: () => import("./screens/workshop/index.js"),
  review: () => import("./screens/review/index.js"),
});
