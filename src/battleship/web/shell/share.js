/** Links for other people and other devices. All of it works on plain HTTP. */

import { api } from "./api.js";
import { Button, Field } from "./controls.js";
import { loadLater } from "./files.js";
import { useAnswer } from "./hooks.js";
import { toast } from "./notices.js";
import { h, useRef } from "./preact.js";
import { t } from "./text.js";

const QUIET_ZONE = 4;

/**
 * A screen's address as others can best reach it, with how far that is.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.path as in `join/abc/def`
 * @param {boolean} [props.qr] false leaves out the QR code
 */
export function ShareLink({ label, path, qr = true }) {
  const { answer, refusal } = useAnswer(() => loadLater(() => import("./reach.js")), []);
  if (!answer) return refusal ? h("p", { class: "problem" }, refusal.message) : null;

  /** @type {import("./reach.js").Draw} */
  function draw(base, input) {
    const url = `${base}#/${path}`;
    return [h(LinkField, { label, url, input }), qr && h(QrCode, { text: url })];
  }

  return h(answer.Reach, { draw });
}

/** @param {{label: string, url: string, input?: {current: HTMLInputElement | null}}} props */
export function LinkField({ label, url, input: given }) {
  const own = useRef(/** @type {HTMLInputElement | null} */ (null));
  const input = given ?? own;
  const onFocus = () => input.current?.select();
  return h(
    "div",
    { class: "entry" },
    h(Field, { label }, h("input", { ref: input, readOnly: true, value: url, onFocus })),
    h(CopyButtons, { box: input, shared: { url } }),
  );
}

/** @param {{box: {current: HTMLInputElement | HTMLTextAreaElement | null}, shared: ShareData}} props */
export function CopyButtons({ box, shared }) {
  async function copy() {
    box.current?.select();
    // Plain HTTP has no clipboard API, but the old command still works there.
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(box.current?.value ?? "").then(
        () => true,
        () => false,
      ));
    toast(copied ? t("Copied.") : t("It is selected. Copy it from the box."));
  }

  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share(shared).catch(() => {});
  return [
    h(Button, { onClick: copy }, t("Copy")),
    "share" in navigator && h(Button, { onClick: share }, t("Share")),
  ];
}

/** @param {{text: string}} props */
function QrCode({ text }) {
  /** @type {{answer?: import("../wire.js").QrCode}} */
  const { answer } = useAnswer(() => api("qr", { body: { text } }), [text]);
  if (!answer) return h("div", { class: "qr" });
  const runs = answer.rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = answer.rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return h(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": t("QR code of the link") },
    h("path", { d: runs.join("") }),
  );
}
