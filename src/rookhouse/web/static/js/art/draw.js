// Drawing helpers. Presentation attributes only, because the page's CSP forbids inline styles.

/** @typedef {Record<string, string | number>} Attributes */

export const IVORY = "#fffaec";
export const PARCHMENT = "#f6e7bf";
export const BRASS = "#e2b455";
export const OLD_BRASS = "#b48630";
export const INDIGO = "#27265e";

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {SVGElement[]} children
 */
export function element(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {string} d @param {string} fill @param {Attributes} [more] */
export function shape(d, fill, more = {}) {
  return element("path", { d, fill, ...more });
}

/** @param {string} d @param {string} stroke @param {number} width */
export function line(d, stroke, width) {
  return shape(d, "none", {
    stroke,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}

/**
 * @param {number} cx @param {number} cy @param {number} r
 * @param {string} fill @param {Attributes} [more]
 */
export function disc(cx, cy, r, fill, more = {}) {
  return element("circle", { cx, cy, r, fill, ...more });
}

/** @param {string} transform @param {SVGElement[]} children */
export function group(transform, ...children) {
  return element("g", { transform }, ...children);
}

/** A drawing and its reflection in x = 0. @param {() => SVGElement[]} half */
export function mirrored(half) {
  return [...half(), group("scale(-1 1)", ...half())];
}
