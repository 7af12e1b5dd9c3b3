/** Links for other people and other devices. All of it works on plain HTTP. */

import { api } from "./api.js";
import { button, field, fill, h, s } from "./dom.js";
import { attempt, toast } from "./notices.js";

const QUIET_ZONE = 4;

/**
 * The full address of a screen, as others can best reach it.
 * @param {string} path as in `join/abc/def`
 */
export async function pageLink(path) {
  const { base } = await api("network");
  return `${base ?? location.origin + location.pathname}#/${path}`;
}

/**
 * @param {string} label
 * @param {string} url
 */
export function linkField(label, url) {
  const input = h("input", { readonly: true, value: url });
  input.addEventListener("focus", () => input.select());

  async function copy() {
    input.select();
    // Plain HTTP has no clipboard API, but the old command still works there.
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(url).then(
        () => true,
        () => false,
      ));
    toast(copied ? "Copied." : "The link is selected. Copy it from the box.");
  }

  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share({ url }).catch(() => {});
  const buttons = [button("Copy", copy), "share" in navigator && button("Share", share)];
  return h("div", { class: "entry" }, field(label, input), buttons);
}

/** @param {string} text */
async function qrCode(text) {
  /** @type {{rows: string[]}} */
  const { rows } = await api("qr", { body: { text } });
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const props = { class: "qr", viewBox, role: "img", "aria-label": "QR code of the link" };
  return s("svg", props, s("path", { d: runs.join("") }));
}

/**
 * A screen's link and its QR code.
 * @param {string} label
 * @param {string} path
 */
export function handOut(label, path) {
  return reach(async () => {
    const url = await pageLink(path);
    return [linkField(label, url), await qrCode(url)];
  });
}

/**
 * A link, with how far it reaches and the button that opens the server to the home network.
 * @param {() => Promise<Element[]>} draw called again if the address changes
 */
export async function reach(draw) {
  const element = h("div", { class: "stack" });

  /** @param {{local_only: boolean, can_open: boolean}} network */
  async function show({ local_only, can_open }) {
    const how = can_open
      ? "Open it to your home network, and any phone on the same Wi-Fi can use it."
      : "To play across a home network, start the server with --lan.";
    const warning = h(
      "div",
      { class: "notice stack" },
      h("p", {}, h("strong", {}, "This link works on this machine only. "), how),
      can_open && button("Open to my home network", open, { class: "button primary" }),
    );
    fill(element, local_only && warning, await draw());
  }

  async function open() {
    await attempt(async () => {
      await show(await api("network/open", { body: {} }));
      toast("The link now works on your home network.");
      element.querySelector("input")?.focus();
    });
  }

  await show(await api("network"));
  return element;
}
