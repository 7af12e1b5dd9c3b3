/** A request whose answer is a run of server-sent events. `EventSource` cannot send a body. */

import { apiUrl, offline, Refusal } from "../../shell/api.js";

/**
 * Hear each event until the stream ends. If it is refused, breaks or is aborted, a Refusal is thrown.
 * @param {string} path under `api/`
 * @param {unknown} body
 * @param {AbortSignal} signal
 * @param {(event: any) => void} hear
 */
export async function stream(path, body, signal, hear) {
  const headers = { "Battleship-Refusals": "inline", "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body), signal };
  const broken = () => Promise.reject(new Refusal(offline()));
  const response = await fetch(apiUrl(path), request).catch(broken);
  if (!response.ok || !response.body) return broken();
  if (response.headers.get("Content-Type")?.includes("json")) {
    throw new Refusal((await response.json()).refusal);
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ; ) {
    const { value } = await reader.read().catch(broken);
    if (value === undefined) return;
    const events = (unread + value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) hear(JSON.parse(event.slice("data: ".length)));
  }
}
