/** The oldest browsers that the page runs on, and what MDN's compatibility data says they lack. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** `web/launch.js` turns away anything older. */
const OLDEST = { safari: 15, safari_ios: 15, chrome: 93, chrome_android: 93, firefox: 91 };

/** Newer features that the page may use all the same, and why. */
const EXCUSED = {
  "supplied by web/fallbacks/": [
    "api.HTMLDialogElement.close",
    "api.HTMLDialogElement.showModal",
    "css.selectors.backdrop",
  ],
  "used only where it is found": [
    "api.Navigator.share",
    "api.Notification",
    "api.ServiceWorkerRegistration.getNotifications",
    "api.ServiceWorkerRegistration.showNotification",
  ],
  "the browser's own way will do": [
    "css.properties.accent-color",
    "css.properties.color-scheme",
    "css.properties.scrollbar-width",
    "css.properties.text-wrap",
    "css.selectors.focus-visible",
  ],
  "meaningless where it is missing": [
    "css.at-rules.media.forced-colors",
    "css.properties.cursor",
    "css.properties.forced-color-adjust",
    "css.properties.resize",
  ],
  "only an animation's flourish": ["css.properties.rotate", "css.properties.scale"],
  "the body's break-word stands in": ["css.properties.overflow-wrap.anywhere"],
  "a narrow board or a line of chat is then not centred or shrunk": [
    "css.properties.justify-content.safe",
    "css.properties.width.fit-content",
  ],
};
const excused = Object.values(EXCUSED).flat();

/**
 * Which of the oldest browsers lack a feature, in words; nothing if all have it, or it is excused.
 * @param {string} path in MDN's data, such as `css.selectors.has`
 * @param {string[]} [prefixes] under which it is written as well
 */
export function lack(path, prefixes = []) {
  const support = path.split(".").reduce((node, key) => node?.[key], data)?.__compat?.support;
  if (!support || excused.some((each) => `${path}.`.startsWith(`${each}.`))) return "";
  const has = (browser) =>
    [support[browser]].flat().some((told) => {
      const [added, removed] = [told.version_added, told.version_removed].map(version);
      const named = !told.alternative_name && (!told.prefix || prefixes.includes(told.prefix));
      return named && !told.flags && added <= OLDEST[browser] && removed > OLDEST[browser];
    });
  const lacking = Object.keys(OLDEST).filter((browser) => !has(browser));
  const names = lacking.map((browser) => `${data.browsers[browser].name} ${OLDEST[browser]}`);
  return names.length ? `${path} is not in ${names.join(", ")}` : "";
}

const version = (text) => Number.parseFloat(`${text}`.replace("≤", "")) || Infinity;
