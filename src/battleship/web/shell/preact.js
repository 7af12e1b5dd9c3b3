/** Preact and its hooks, with an `h` whose attributes and handlers are checked tag by tag. */

import { h as anyElement } from "../vendor/preact/preact.js";

export * from "../vendor/preact/hooks.js";
export { Fragment, render } from "../vendor/preact/preact.js";

/** @typedef {import("../vendor/preact/preact.js").ComponentChildren} Children */
/** @typedef {import("../vendor/preact/preact.js").VNode<any>} VNode */
/** @typedef {import("../vendor/preact/preact.js").JSX.IntrinsicElements} Tags */
/**
 * @template {keyof Tags} Tag
 * @typedef {Tags[Tag] & {[data: `data-${string}`]: unknown}} Props
 */

/**
 * @type {{
 *   <Tag extends keyof Tags>(tag: Tag, props?: Props<Tag> | null, ...children: Children[]): VNode,
 *   <P>(
 *     component: import("../vendor/preact/preact.js").FunctionComponent<P>,
 *     props?: (NoInfer<P> & {key?: unknown}) | null,
 *     ...children: Children[]
 *   ): VNode,
 * }}
 */
export const h = /** @type {any} */ (anyElement);
