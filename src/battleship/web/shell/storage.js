/** What this browser remembers. Where storage is barred or full, it lasts until the tab closes. */

const PREFIX = "battleship.1.";

/** @param {() => Storage} storage a function, since merely naming a barred storage throws */
function shelf(storage) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();

  /** @type {<T>(key: string, fallback: T) => T} */
  function recall(key, fallback) {
    try {
      return JSON.parse(unsaved.get(key) ?? storage().getItem(PREFIX + key) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** @type {(key: string, value: unknown) => void} null forgets it */
  function remember(key, value) {
    try {
      if (value === null) storage().removeItem(PREFIX + key);
      else storage().setItem(PREFIX + key, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, JSON.stringify(value));
    }
    dispatchEvent(new CustomEvent("remembered", { detail: key }));
  }

  return { recall, remember, unsaved };
}

const lasting = shelf(() => localStorage);
export const { recall, remember } = lasting;

/** What is wanted through a reload, but not in other tabs or on another day. */
export const tab = shelf(() => sessionStorage);

/** Whether what is remembered will outlast a reload. */
export function storageWorks() {
  try {
    localStorage.setItem(`${PREFIX}probe`, "1");
    localStorage.removeItem(`${PREFIX}probe`);
    return lasting.unsaved.size === 0;
  } catch {
    return false;
  }
}

/** @param {string} start of the keys that are wanted */
export function storedKeys(start) {
  const keys = [...lasting.unsaved.keys()];
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    keys.push(...own.map((key) => key.slice(PREFIX.length)));
  } catch {
    // Storage is barred, so there are only the unsaved ones.
  }
  return keys.filter((key) => key.startsWith(start));
}
