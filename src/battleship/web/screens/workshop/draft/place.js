/**
 * One part of the draft, which is all that a field needs: its value, its problems, a way to set it.
 * @template T
 */
export class Place {
  #editor;
  #path;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {PropertyKey[]} [path]
   */
  constructor(editor, path = []) {
    this.#editor = editor;
    this.#path = path;
    this.key = path.join(".");
  }

  /** @returns {T} */
  get value() {
    return this.#path.reduce((/** @type {any} */ whole, step) => whole?.[step], this.#editor.draft);
  }

  get problems() {
    return this.#editor.problems.filter(({ key }) => key === this.key);
  }

  get warnings() {
    return this.#editor.warnings.filter(({ key }) => key === this.key);
  }

  /** Whether it, or any part of it, has a problem. */
  get faulty() {
    return this.#editor.problems.some(({ key }) => `${key}.`.startsWith(`${this.key}.`));
  }

  /** The whole of which this is a part. */
  get draft() {
    return this.#editor.draft;
  }

  /**
   * Whether the form has the fields of a mechanic.
   * @param {import("./mechanics.js").Key} mechanic
   */
  shows(mechanic) {
    return this.draft.mechanics?.includes(mechanic) ?? false;
  }

  /**
   * @template {keyof NonNullable<T>} Step
   * @param {Step} step
   * @returns {Place<NonNullable<T>[Step]>}
   */
  at(step) {
    return new Place(this.#editor, [...this.#path, step]);
  }

  /** @param {T} value */
  set(value) {
    this.#editor.edit(replaced(this.#editor.draft, this.#path, value));
  }

  /**
   * As `set`, for typing and drawing: a run of these in one place is undone as one.
   * @param {T} value
   */
  adjust(value) {
    this.#editor.edit(replaced(this.#editor.draft, this.#path, value), this.key);
  }

  /** Have its field, or another, take the focus once the form has been drawn again. */
  focus(key = this.key) {
    this.#editor.wanted = key;
  }
}

/** @type {(whole: any, path: PropertyKey[], value: unknown) => any} */
function replaced(whole, [step, ...rest], value) {
  if (step === undefined) return value;
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  return Object.assign(copy, { [step]: replaced(whole?.[step], rest, value) });
}

/** @type {<T>(list: {value?: T[], set(list: T[]): void}, index: number) => void} */
export function removeAt(list, index) {
  list.set((list.value ?? []).filter((_, each) => each !== index));
}
