/** What a game with a friend on another device needs at every stage: its listing, and a way back. */

import { api } from "../../shell/api.js";
import { Button } from "../../shell/controls.js";
import { Dialog, openDialog } from "../../shell/dialog.js";
import { useAnswer, usePolling } from "../../shell/hooks.js";
import { h, useEffect, useState } from "../../shell/preact.js";
import { TunnelButton, TunnelNews, useNetwork } from "../../shell/reach.js";
import { LinkField } from "../../shell/share.js";
import { t } from "../../shell/text.js";

/** @typedef {{session: import("../game/session.js").Session}} Props */

const RENEWAL_MS = 30_000;
const LONG_GONE_MS = 15_000;

/** @param {Props} props */
export function Distant({ session }) {
  const { view, rival, online } = session;
  const away = rival.joined && !rival.present && !view.over && online;
  return [
    !rival.joined && !view.over && h(KeepListed, { session }),
    away && h(Stranded, { session }),
    away && h(ShutOut),
    location.protocol === "https:" && h(Traveller, { session }),
  ];
}

/**
 * The lobby shows a game only while its host is there.
 * @param {Props} props
 */
function KeepListed({ session }) {
  const { answer } = useAnswer(() => session.request("links"), []);
  const lobby = Boolean(answer) && answer.listed !== null;
  useEffect(() => {
    if (!lobby) return;
    const renew = () => session.request("listing", {}, "PUT").catch(() => {});
    const timer = setInterval(renew, RENEWAL_MS);
    renew();
    return () => clearInterval(timer);
  }, [lobby]);
  return null;
}

/**
 * For the player whose opponent came by an address that has closed.
 * @param {Props} props
 */
function Stranded({ session }) {
  const [shown, setShown] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  const [{ answer }] = usePolling(
    () => /** @type {Promise<import("../../wire.js").WayBack>} */ (session.request("way-back")),
    ({ stranded }) => stranded !== null && (shown ? 500 : 3000),
  );
  if (!answer?.stranded || dismissed) return null;
  const name = session.rival.label;
  const path = answer.proof && `back/${session.id}/${answer.proof}`;
  const title = t("Bring {name} back", { name });
  const text = t("{name} was playing at an internet address that has closed.", { name });
  const link = h(WayBackLink, { key: path, path, name });
  return [
    h(
      Notice,
      { text, onDismiss: () => setDismissed(true) },
      h(Button, { kind: "small", onClick: () => setShown(true) }, title),
    ),
    shown && h(Dialog, { title, onClose: () => setShown(false) }, link),
  ];
}

/** For a host whose home network was not opened again at a restart. */
function ShutOut() {
  const { network, change } = useNetwork();
  const [dismissed, setDismissed] = useState(false);
  if (!network?.hosting?.lapsed || dismissed) return null;
  return h(
    Notice,
    { text: network.hosting.lapsed, onDismiss: () => setDismissed(true) },
    h(
      Button,
      { kind: "small", onClick: () => change("open", "POST") },
      t("Open to my home network"),
    ),
  );
}

/** @param {{text: string, onDismiss?: () => void, children?: import("../../shell/preact.js").Children}} props */
function Notice({ text, onDismiss, children }) {
  const dismiss = onDismiss && h(Button, { kind: "quiet small", onClick: onDismiss }, t("Dismiss"));
  return h(
    "div",
    { class: "page narrow notice row", role: "status" },
    h("p", null, text),
    h("div", { class: "row" }, children, dismiss),
  );
}

/** @param {{path: string | null, name: string}} props */
function WayBackLink({ path, name }) {
  const { network, change } = useNetwork();
  if (!network) return null;
  const { hosting, base } = network;
  const about = t(
    "Send this to {name}, to open in the browser that they were playing in. It holds no key to their seat, so it is of no use to anyone else.",
    { name },
  );
  const news = hosting && h(TunnelNews, { hosting });
  if (path && base && (!hosting || ["open", "lost"].includes(hosting.tunnel))) {
    const link = h(LinkField, { label: t("Link to the new address"), url: `${base}#/${path}` });
    return [news, h("p", null, about), link];
  }
  const first = t("First open Battleship to the internet again, on the machine that runs it.");
  return [
    news,
    h("p", null, first),
    hosting && h(TunnelButton, { hosting, change, kind: "primary" }),
  ];
}

/**
 * For a player who came through the tunnel, whose address will not last.
 * @param {Props} props
 */
function Traveller({ session }) {
  const { answer } = useAnswer(prepareWayBack, []);
  const [gone, setGone] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    setGone(false);
    const timer = session.online ? 0 : setTimeout(() => setGone(true), LONG_GONE_MS);
    return () => clearTimeout(timer);
  }, [session.online]);
  if (!answer?.tunnelled || session.view.over) return null;
  if (!gone && (answer.prepared || dismissed)) return null;

  const url = `${location.origin}${location.pathname}#/seat/${session.id}/${session.held.token}`;
  const showLink = () =>
    openDialog(t("Your seat link"), () => [
      h(
        "p",
        null,
        t(
          "Keep it, in case a new address asks you for it. Send it to nobody: it shows your fleet, and plays as you.",
        ),
      ),
      h(LinkField, { label: t("Seat link"), url }),
    ]);
  const warning = gone
    ? t(
        "This address is not answering. If it has changed, ask for a new link, and open that in this browser.",
      )
    : t(
        "This address is temporary, and this browser cannot carry your seat to the next. Keep its link.",
      );
  return h(
    Notice,
    { text: warning, onDismiss: gone ? undefined : () => setDismissed(true) },
    h(Button, { kind: "small", onClick: showLink }, t("Show my seat link")),
  );
}

/** Have the browser keep `back/`, the page that hands over a seat once this address has closed. */
async function prepareWayBack() {
  const { tunnelled } = await api("network");
  if (!tunnelled) return { tunnelled, prepared: false };
  const script = new URL("../../back/worker.js", import.meta.url);
  const kept = await navigator.serviceWorker?.register(script).catch(() => null);
  const worker = kept?.installing;
  if (worker) await new Promise((onstatechange) => Object.assign(worker, { onstatechange }));
  return { tunnelled, prepared: Boolean(kept?.active ?? kept?.waiting) };
}
