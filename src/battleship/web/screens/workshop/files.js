/** Files that people open. They go to the server as bytes, whatever their encoding. */

import { Refusal } from "../../shell/api.js";
import { useListener } from "../../shell/hooks.js";
import { useMemo } from "../../shell/preact.js";
import { t } from "../../shell/text.js";

/** What the server takes in one request, less the third that base 64 adds. */
const MOST_BYTES = 1500 * 1024;

/**
 * A file's bytes in base 64.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    const refuse = (/** @type {string} */ message) =>
      reject(new Refusal({ code: "bad-file", message }));
    if (file.size > MOST_BYTES) return refuse(t("The file is too large. Is it the right one?"));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => refuse(t("The file could not be read."));
    reader.readAsDataURL(file);
  });
}

/**
 * Take files that are chosen, or dropped anywhere on the page.
 * @param {(file: File) => unknown} take
 * @returns {() => void} opens the chooser
 */
export function useFileChooser(take) {
  // No `accept`: a phone would grey out every file whose extension it does not know.
  const input = useMemo(() => Object.assign(document.createElement("input"), { type: "file" }), []);
  useListener(input, "change", () => {
    if (input.files?.length) take(input.files[0]);
    input.value = "";
  });
  useListener(document, "dragover", (/** @type {DragEvent} */ event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useListener(document, "drop", (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
  return () => input.click();
}
