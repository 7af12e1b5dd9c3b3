/** Requests to the server that sent the page, wherever it is mounted. */

import { languageTag, t } from "./text.js";

const ROOT = new URL("../api/", import.meta.url);
const PATIENCE_MS = 60_000;
const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 5000;

export const offline = () => ({
  code: "offline",
  message: t("The server cannot be reached. Is it still running?"),
});

/** The server said no, or could not be reached (`offline`). The message is fit to show. */
export class Refusal extends Error {
  /** @param {import("../wire.js").Refused} said */
  constructor({ code, message, status = 503, suggestions = [], labels = [], problems = [] }) {
    super(message);
    this.code = code;
    this.status = status;
    this.offers = suggestions.map((text, i) => ({ text, label: labels[i] ?? text }));
    this.problems = problems;
  }

  /** Whether the same request may well succeed later. */
  get passing() {
    return this.code === "offline" || this.code === "busy";
  }
}

/** @typedef {{method?: string, body?: unknown, token?: string}} Request */

/** @param {string} path under `api/` */
export function apiUrl(path) {
  return new URL(path, ROOT);
}

/**
 * The answer's JSON, or a Blob if it is a file; or a thrown Refusal. A body makes it a POST.
 * @param {string} path under `api/`
 * @param {Request} [request]
 * @returns {Promise<any>}
 */
export async function api(path, { method, body, token } = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const answer = await fetch(apiUrl(path), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      // A refusal then comes as a 200, which browsers do not log as an error.
      "Battleship-Refusals": "inline",
      "Accept-Language": languageTag(),
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: patience.signal,
  })
    .then(read)
    .catch(() => ({ refusal: offline() }));
  clearTimeout(timer);
  if (answer.refusal) throw new Refusal(answer.refusal);
  return answer;
}

/** @param {Response} response */
async function read(response) {
  const json = response.headers.get("Content-Type")?.includes("json");
  if (response.ok) return json ? response.json() : response.blob();
  const said = json ? await response.json() : {};
  return { refusal: said.code ? { ...said, status: response.status } : offline() };
}

/**
 * A Refusal as a value, for what is expected to be refused often.
 * @template T
 * @param {Promise<T>} request
 * @returns {Promise<T | Refusal>}
 */
export function orRefusal(request) {
  return request.catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
}

/**
 * Make a request that is safe to repeat, again and again until the server is reached.
 * @template T
 * @param {() => Promise<T>} request
 * @param {object} [options]
 * @param {AbortSignal} [options.signal] gives up, with the last refusal
 * @param {(refusal: Refusal) => void} [options.onSetback] told of each try that fails
 * @returns {Promise<T>}
 */
export async function persist(request, { signal, onSetback } = {}) {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const answer = await orRefusal(request());
    if (!(answer instanceof Refusal)) return answer;
    if (!answer.passing || signal?.aborted) throw answer;
    onSetback?.(answer);
    await backOnline(wait, signal);
    if (signal?.aborted) throw answer;
  }
}

/** @type {Set<() => void>} what resumes each request that is waiting to be tried again */
const waiting = new Set();

/** The connection is back, so nothing need wait for its next try. */
export function retryNow() {
  for (const resume of waiting) resume();
}

addEventListener("online", retryNow);

/**
 * @param {number} milliseconds the longest to wait
 * @param {AbortSignal} [signal]
 */
function backOnline(milliseconds, signal) {
  return new Promise((resolve) => {
    const resume = () => resolve(waiting.delete(resume));
    waiting.add(resume);
    signal?.addEventListener("abort", resume);
    setTimeout(resume, milliseconds);
  });
}
