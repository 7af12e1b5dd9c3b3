/** Requests to the server that sent the page, wherever it is mounted. */

const ROOT = new URL("../api/", import.meta.url);
const PATIENCE_MS = 60_000;
const OFFLINE = { code: "offline", message: "The server cannot be reached. Is it still running?" };

/** The server said no, or could not be reached (`offline`). The message is fit to show. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, status?: number, suggestions?: string[], problems?: any[]}} said */
  constructor({ code, message, status = 503, suggestions = [], problems = [] }) {
    super(message);
    this.code = code;
    this.status = status;
    this.suggestions = suggestions;
    this.problems = problems;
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
  const answer = await fetch(apiUrl(path), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      // A refusal then comes as a 200, which browsers do not log as an error.
      "Battleship-Refusals": "inline",
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then(read)
    .catch(() => ({ refusal: OFFLINE }));
  if (answer.refusal) throw new Refusal(answer.refusal);
  return answer;
}

/** @param {Response} response */
async function read(response) {
  const json = response.headers.get("Content-Type")?.includes("json");
  if (response.ok) return json ? response.json() : response.blob();
  const said = json ? await response.json() : {};
  return { refusal: said.code ? { ...said, status: response.status } : OFFLINE };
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
