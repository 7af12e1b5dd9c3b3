/** A request whose answer is a run of messages, over a socket: a tunnel carries no other stream. */

import { apiUrl, offline, Refusal } from "../../shell/api.js";
import { languageTag } from "../../shell/text.js";

/** The server takes no message over 4 KiB. */
const PIECE_BYTES = 4000;
const ENDED = 1000;

/**
 * Hear each message until the end. If it is refused, breaks or is aborted, a Refusal is thrown.
 * @param {string} path under `api/`
 * @param {unknown} body
 * @param {AbortSignal} signal
 * @param {(message: any) => void} hear
 * @returns {Promise<void>}
 */
export function stream(path, body, signal, hear) {
  const url = apiUrl(`${path}?language=${encodeURIComponent(languageTag())}`);
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  socket.onopen = () => {
    if (signal.aborted) return socket.close();
    const bytes = new TextEncoder().encode(JSON.stringify(body));
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      socket.send(bytes.slice(at, at + PIECE_BYTES));
    }
    socket.send("");
  };
  return new Promise((resolve, reject) => {
    const broken = () => reject(new Refusal(offline()));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.refusal) reject(new Refusal(message.refusal));
      else hear(message);
    };
    socket.onclose = ({ code }) => (code === ENDED ? resolve() : broken());
    signal.addEventListener("abort", () => {
      // To close one that is still connecting is logged as an error, so that is left to `onopen`.
      if (socket.readyState === WebSocket.OPEN) socket.close();
      broken();
    });
  });
}
