import { buildMasthead } from "./shell/masthead.js";
import { startRouter } from "./shell/router.js";

const links = () => import("./friend/links.js");

buildMasthead();
startRouter({
  "": () => import("./start/index.js"),
  game: () => import("./game/index.js"),
  watch: () => import("./game/index.js"),
  join: links,
  seat: links,
  rules: () => import("./workshop/index.js"),
  review: () => import("./review/index.js"),
});
