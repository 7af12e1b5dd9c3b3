import { render } from "./preact.js";

/**
 * For screens that are still built by hand.
 * @param {import("./preact.js").Children} children
 */
export function island(children) {
  const holder = document.createElement("div");
  holder.style.display = "contents";
  render(children, holder);
  return holder;
}
