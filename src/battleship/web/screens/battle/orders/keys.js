/** Single-key shortcuts in battle. */

import { openDialog } from "../../../shell/dialog.js";
import { useListener } from "../../../shell/hooks.js";
import { keyOf } from "../../../shell/keys.js";
import { h } from "../../../shell/preact.js";
import { settings } from "../../../shell/settings.js";
import { t } from "../../../shell/text.js";
import { Terms } from "../../game/rules-text.js";

/** @typedef {import("../../../wire.js").Ability} Ability */

const fixedKeys = () => ({
  F: t("Fire, or scan, where you have aimed"),
  T: t("Turn a weapon"),
  M: t("Pencil a mark on the square"),
  E: t("Go to the enemy’s waters"),
  Y: t("Go to your waters"),
  S: t("Say how things stand"),
  "/": t("Type a move"),
  "?": t("Show these keys"),
  ESCAPE: t("Put the weapon away"),
});

/** @typedef {keyof ReturnType<typeof fixedKeys>} FixedKey */

/**
 * A key for each ability: the first letter of its name that is free, or failing that any.
 * @param {Ability[]} abilities
 */
export function actionKeys(abilities) {
  const taken = new Set(Object.keys(fixedKeys()));
  return abilities.map(({ name }) => {
    const letters = `${name.toUpperCase()}1234567890ABCDGHIJKLNOPQ`.match(/[A-Z0-9]/g);
    const key = letters?.find((letter) => !taken.has(letter)) ?? "";
    taken.add(key);
    return key;
  });
}

/**
 * @param {Ability[]} abilities
 * @param {Record<FixedKey, () => unknown>} fixed
 * @param {(ability: Ability) => void} choose
 */
export function useShortcuts(abilities, fixed, choose) {
  useListener(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const key = keyOf(event);
    const typing = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    if (key !== "ESCAPE" && (typing || !settings().shortcuts)) return;
    const ability = abilities[actionKeys(abilities).indexOf(key)];
    if (ability) choose(ability);
    else if (key in fixed) fixed[/** @type {FixedKey} */ (key)]();
    else return;
    event.preventDefault();
  });
}

/** @param {Ability[]} abilities */
export function openKeys(abilities) {
  const keys = actionKeys(abilities);
  const { ESCAPE, ...characters } = fixedKeys();
  const pairs = [
    [t("Arrows"), t("Move about a board; also Home, End, Page Up and Page Down")],
    [t("Enter"), t("Bomb the square; with any other action, aim, and again to confirm")],
    ...abilities.map(({ label }, i) => [keys[i], label]),
    ...Object.entries(characters),
    [t("Escape"), ESCAPE],
  ];
  openDialog(t("Keyboard shortcuts"), () =>
    h(Terms, { pairs: pairs.map(([key, deed]) => [h("kbd", null, key), deed]) }),
  );
}
