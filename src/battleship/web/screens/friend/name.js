/** What a player is called, which the browser remembers. */

import { Field, TextInput } from "../../shell/controls.js";
import { useStored } from "../../shell/hooks.js";
import { h } from "../../shell/preact.js";
import { recall } from "../../shell/storage.js";

const LONGEST = 30;

export const storedName = (stored = "name") => recall(stored, "").trim();

/** @param {{label: string, stored?: string, autofocus?: boolean}} props */
export function NameField({ label, stored = "name", autofocus }) {
  const [value, onInput] = useStored(stored, "");
  const input = h(TextInput, {
    value,
    onInput,
    limit: LONGEST,
    autocomplete: "nickname",
    autofocus,
  });
  return h(Field, { label }, input);
}
