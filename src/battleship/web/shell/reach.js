/** How far a link reaches; and for the host, opening the server to the home network or the internet. */

import { api } from "./api.js";
import { Button, Field } from "./controls.js";
import { askWhich, confirmed } from "./dialog.js";
import { usePolling, useStored } from "./hooks.js";
import { attempt, toast } from "./notices.js";
import { h, useRef, useState } from "./preact.js";
import { handFocus } from "./presses.js";
import { CopyButtons } from "./share.js";
import { t } from "./text.js";

/** @typedef {import("../wire.js").Reach} Network */
/** @typedef {import("../wire.js").Hosting} Hosting */
/** @typedef {(base: string, input: {current: HTMLInputElement | null}) => import("./preact.js").Children} Draw */
/** @typedef {(what: "open" | "tunnel", method: "POST" | "DELETE") => Promise<boolean>} Change */

/** What is open can close by itself, as at a restart. */
export function useNetwork() {
  const [heard, take] = usePolling(
    () => /** @type {Promise<Network>} */ (api("network")),
    ({ hosting, base }) => (hosting?.tunnel === "opening" ? 500 : Boolean(hosting && base) && 3000),
  );
  /** @type {Change} */
  async function change(what, method) {
    const answer = await attempt(() => api(`network/${what}`, { method, body: {} }));
    if (answer) take(answer);
    return Boolean(answer);
  }
  return { network: heard.answer, refusal: heard.refusal, change };
}

/** @param {{draw: Draw}} props `draw` shows the link, given the address that it is to have */
export function Reach({ draw }) {
  const { network, refusal, change } = useNetwork();
  const [usual, setUsual] = useStored("address", "");
  const [chosen, setChosen] = useState("");
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  if (!network) return refusal ? h("p", { class: "problem" }, refusal.message) : null;

  const { hosting, addresses, local_only, can_open } = network;
  const online = hosting && ["open", "lost"].includes(hosting.tunnel) ? network.base : null;
  const offered = hosting ? [...(online ? [online] : []), ...addresses] : [];
  const base =
    [chosen, online, usual].find((each) => each && offered.includes(each)) ?? network.base;

  /** @param {string} address */
  function choose(address) {
    setChosen(address);
    if (address !== online) setUsual(address);
  }

  async function openHome() {
    if (!(await change("open", "POST"))) return;
    toast(t("The link now works on your home network."));
    handFocus(input.current);
  }

  async function closeHome() {
    const outcome = t("Phones on your Wi-Fi cannot play until you open it again. No game is lost.");
    if (await confirmed(t("Stop sharing at home?"), outcome, t("Stop sharing"))) {
      await change("open", "DELETE");
    }
  }

  const kind = local_only ? "" : "quiet small";
  const buttons = hosting && [
    can_open &&
      h(Button, { kind: kind || "primary", onClick: openHome }, t("Open to my home network")),
    hosting.can_close && h(Button, { kind, onClick: closeHome }, t("Stop sharing at home")),
    h(TunnelButton, { hosting, change, kind }),
  ];
  const news = hosting && h(TunnelNews, { hosting });
  return h(
    "div",
    { class: "stack" },
    local_only && h(LocalOnly, { network }, h("div", { class: "row reach" }, buttons)),
    news,
    draw(base ?? location.origin + location.pathname, input),
    offered.length > 1 && h(AddressChoice, { offered, online, base, choose }),
    !local_only && buttons && h("div", { class: "row reach" }, buttons),
  );
}

/** @param {{network: Network, children?: import("./preact.js").Children}} props */
function LocalOnly({ network: { can_open, hosting }, children }) {
  const how = can_open
    ? t(
        "Open it to your home network for a phone on the same Wi-Fi, or to the internet for a distant friend.",
      )
    : t("To play across a home network, start the server with --lan.");
  return h(
    "div",
    { class: "notice stack" },
    h("p", null, h("strong", null, t("This link works on this machine only.")), " ", how),
    hosting?.lapsed && h("p", null, hosting.lapsed),
    children,
  );
}

/** @param {{offered: string[], online: string | null, base: string | null, choose: (address: string) => void}} props */
function AddressChoice({ offered, online, base, choose }) {
  const options = offered.map((value) => {
    const address = new URL(value).hostname;
    const label =
      value === online ? t("The internet") : t("Home network, at {address}", { address });
    return h("option", { key: value, value }, label);
  });
  return h(
    Field,
    { label: t("Where the link works") },
    h(
      "select",
      { value: base ?? "", onChange: (event) => choose(event.currentTarget.value) },
      options,
    ),
  );
}

/** @param {{hosting: Hosting, change: Change, kind: string}} props */
export function TunnelButton({ hosting: { tunnel, notice }, change, kind }) {
  async function open() {
    const title = t("Open to the internet?");
    if (!notice || (await askWhich(title, notice, [["yes", t("Open it"), "primary"]]))) {
      await change("tunnel", "POST");
    }
  }

  async function close() {
    const outcome = t(
      "The address stops working for good. No game is lost, but a distant friend will need a new link.",
    );
    if (await confirmed(t("Stop sharing online?"), outcome, t("Stop sharing"))) {
      await change("tunnel", "DELETE");
    }
  }

  const opens = ["closed", "failed", "opening"].includes(tunnel);
  return h(
    Button,
    { kind, onClick: opens ? open : close, "aria-disabled": tunnel === "opening" },
    opens ? t("Open to the internet") : t("Stop sharing online"),
  );
}

/** @param {{hosting: Hosting}} props */
export function TunnelNews({ hosting: { tunnel, problem, install } }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const news = {
    closed: null,
    opening: t("Asking Cloudflare for an address…"),
    open: t(
      "It is open to the internet, through Cloudflare. A new address can take a few seconds to start working.",
    ),
    lost: problem,
    failed: problem,
  }[tunnel];
  const command =
    install &&
    h(
      "div",
      { class: "entry" },
      h(
        Field,
        { label: t("Command") },
        h("textarea", { ref: box, readOnly: true, rows: 4, value: install }),
      ),
      h(CopyButtons, { box, shared: { text: install } }),
    );
  const look = news ? (problem ? "problem" : "soft") : "unseen";
  return [h("p", { role: "status", class: `tunnel-news ${look}` }, news), command];
}
