// What the panes of the preview share.

/** @import {Child} from "./dom.js" */
/** @import {Address} from "./preview_types.js" */
import { fill, h, one } from "./dom.js";

export const SEVERITIES = ["error", "warning", "note"];

/** @param {string} id */
export function part(id) {
  return one(document, `#${id}`);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Leaves the element alone while its data is the same, and so keeps focus and selection.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Child | Child[])[]} draw
 * @returns {boolean} Whether it was drawn.
 */
export function redraw(element, data, draw) {
  const text = JSON.stringify([data]);
  if (drawnFrom.get(element) === text) return false;
  drawnFrom.set(element, text);
  fill(element, ...draw());
  return true;
}

/**
 * @param {Address} address
 * @param {(Child | Child[])[]} children
 */
export function linkTo({ file, line, serial }, ...children) {
  const href = `?${new URLSearchParams({ file, line: String(line) })}`;
  return h("a", { href, "data-address": JSON.stringify({ file, line, serial }) }, ...children);
}

/**
 * @param {string} text
 * @param {string} [look]
 */
export function badge(text, look = "") {
  return h("span", { class: `badge ${look}` }, text);
}
