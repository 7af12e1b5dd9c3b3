/** The system's notifications, for a player who has asked for them and is looking elsewhere. */

import { Check } from "./controls.js";
import { useListener, useSettings } from "./hooks.js";
import { toast } from "./notices.js";
import { h, useLayoutEffect } from "./preact.js";
import { changeSettings, settings } from "./settings.js";
import { t } from "./text.js";

const inApp = (/** @type {string} */ name) => new URL(`../app/${name}`, import.meta.url).href;

/** Not over plain HTTP, nor in a tab of an iPhone's. */
const possible = () => "serviceWorker" in navigator && "Notification" in window;
const wanted = () => settings().notify && possible() && Notification.permission === "granted";

/** One deed at a time, or a slow withdrawal could close the notification that came after it. */
let inOrder = /** @type {Promise<unknown>} */ (Promise.resolve());

/** The worker's registration, once it is running. */
async function notifier() {
  const registration = await navigator.serviceWorker.register(inApp("notifier.js"));
  const { active, installing, waiting } = registration;
  if (!active) {
    await new Promise((resolve, reject) => {
      const worker = installing ?? waiting;
      worker?.addEventListener("statechange", () => {
        if (worker.state === "activated") resolve(null);
        if (worker.state === "redundant") reject(new Error("The service worker did not start"));
      });
    });
  }
  return registration;
}

/** @param {boolean} on */
async function choose(on) {
  changeSettings({ notify: false });
  if (!on) return;
  const allowed = (await Notification.requestPermission()) === "granted";
  const notify = allowed && (await notifier().then(Boolean, () => false));
  changeSettings({ notify });
  if (!notify)
    toast(t("The browser has blocked notifications. Allow them in its settings for this site."));
}

export function NotifySetting() {
  useSettings();
  const label = t("Notify me of my turn while I am in another tab");
  return possible() ? h(Check, { label, checked: wanted(), onChange: choose }) : null;
}

/**
 * Show one when there is news and the page is out of sight, until it is seen or is news no more.
 * @param {string} tag under which a later one replaces it
 * @param {{title: string, body: string} | null} news
 */
export function useNotification(tag, news) {
  const withNotifier = (/** @type {(shower: ServiceWorkerRegistration) => unknown} */ use) => {
    // The tab's title and icon tell of it too, so a failure is not worth a word.
    if (wanted())
      inOrder = inOrder
        .then(notifier)
        .then(use)
        .catch(() => {});
  };
  const withdraw = () =>
    withNotifier(async (shower) => {
      for (const shown of await shower.getNotifications({ tag })) shown.close();
    });
  useListener(document, "visibilitychange", () => document.hidden || withdraw());
  useLayoutEffect(() => {
    if (!document.hidden) return;
    if (!news) return withdraw();
    const options = {
      tag,
      body: news.body,
      icon: inApp("icon-192.png"),
      badge: inApp("badge.png"),
      data: location.href,
    };
    withNotifier((shower) => shower.showNotification(news.title, options));
  }, [news?.body]);
}
