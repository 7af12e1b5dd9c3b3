/** As much of a modal `<dialog>` as shell/dialog.js uses. */

const CONTROLS =
  ":is(a[href], button, input, select, textarea, summary, [tabindex='0']):not(:disabled)";

/** @type {{dialog: HTMLElement, opener: Element | null}[]} the uppermost last */
let open = [];

/** @param {HTMLElement} dialog */
const controlsOf = (dialog) =>
  /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(CONTROLS)]).filter(
    (control) => control.getClientRects().length,
  );

/** @this {HTMLElement} */
function showModal() {
  open.push({ dialog: this, opener: document.activeElement });
  for (const [name, value] of [
    ["open", ""],
    ["role", "dialog"],
    ["aria-modal", "true"],
    ["data-fallback", ""],
  ]) {
    this.setAttribute(name, value);
  }
  const controls = controlsOf(this);
  (controls.find((control) => control.hasAttribute("autofocus")) ?? controls[0])?.focus();
}

/** @this {HTMLElement} */
function close() {
  const closing = open.find(({ dialog }) => dialog === this);
  if (!closing) return;
  open = open.filter((each) => each !== closing);
  this.removeAttribute("open");
  /** @type {HTMLElement | null} */ (closing.opener)?.focus({ preventScroll: true });
  setTimeout(() => this.dispatchEvent(new Event("close")));
}

/**
 * Escape closes the uppermost dialog, and Tab goes round inside it.
 * @param {KeyboardEvent} event
 */
function keyDown(event) {
  const dialog = open.at(-1)?.dialog;
  if (!dialog) return;
  if (event.key === "Escape") close.call(dialog);
  if (event.key !== "Tab") return;
  const controls = event.shiftKey ? controlsOf(dialog).reverse() : controlsOf(dialog);
  const { activeElement } = document;
  if (dialog.contains(activeElement) && activeElement !== controls.at(-1)) return;
  event.preventDefault();
  controls[0]?.focus();
}

export function supplyDialogs() {
  const prototype = Object.getPrototypeOf(document.createElement("dialog"));
  Object.assign(prototype, { showModal, close });
  // Preact listens for an event by its lower-case name only if the element has such a property.
  if (!("onclose" in prototype)) prototype.onclose = null;
  addEventListener("keydown", keyDown);
}
