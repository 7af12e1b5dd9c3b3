/** Drafts that have not been saved. Each stays in this browser until it is saved or discarded. */

import { recall, remember, storageWorks } from "../../../shell/storage.js";

/** @typedef {import("./types.js").Version & {edited: number}} Unsaved in seconds since the epoch */

export const DRAFTS = "rule-drafts";
/** Where version 1.0 kept its one draft. */
const LONE_DRAFT = "unsaved-rules";

export const newId = () => Math.random().toString(36).slice(2);

/** @returns {Unsaved[]} the latest first */
export function unsavedDrafts() {
  const draft = recall(LONE_DRAFT, null);
  const lone = draft ? [{ id: LONE_DRAFT, draft, path: "", edited: Date.now() / 1000 }] : [];
  return recall(DRAFTS, lone);
}

/** @param {import("./types.js").Version} version */
export function keepDraft(version) {
  store([{ ...version, path: "", edited: Date.now() / 1000 }, ...allBut(version.id)]);
}

/** @param {string} id */
export function discardDraft(id) {
  store(allBut(id));
}

const allBut = (/** @type {string} */ id) => unsavedDrafts().filter((each) => each.id !== id);

/** @param {Unsaved[]} drafts */
function store(drafts) {
  remember(DRAFTS, drafts);
  if (storageWorks()) remember(LONE_DRAFT, null);
}
