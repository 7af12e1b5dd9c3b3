/** Shortcuts that work on any keyboard layout. */

/**
 * The key as a shortcut names it, in capitals: `T`, `?`, `ESCAPE`. On a layout with no Latin
 * letters, a key counts as the one in its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key = "", code = "", shiftKey }) {
  if (code === "Slash" && /^[^!-~]|^[.,]/.test(key)) return shiftKey ? "?" : "/";
  const [, place] = /^(?:Key|Digit)(.)$/.exec(code) ?? [];
  return place && /^[^ -~]|^Process$|^Dead$/.test(key) ? place : key.toUpperCase();
}
