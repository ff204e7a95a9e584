// Builds elements. Text only ever goes in as text, so a name cannot become markup.

import { resolved } from "./address.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[]} Children */

/**
 * An element. Keys that start with "on" are listeners; false, null and undefined are left out.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...Children} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== null && value !== undefined) {
      const text = value === true ? "" : String(value);
      element.setAttribute(name, name === "href" || name === "src" ? resolved(text) : text);
    }
  }
  return fill(element, ...children);
}

/**
 * Replaces what is in an element.
 * @template {Element} T
 * @param {T} element
 * @param {...Children} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @param {Children} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  const key = typeof label === "string" ? label : null;
  return h("button", { type: "button", "data-key": key, onclick, ...attributes }, label);
}

/** A link that looks like a button. @param {string} label @param {string} href @param {Record<string, unknown>} [attributes] */
export function linkButton(label, href, attributes = {}) {
  return h("a", { class: "button", href, ...attributes }, label);
}

/** A form that the page handles itself. @param {Record<string, unknown>} attributes @param {() => unknown} submit @param {...Children} children */
export function form(attributes, submit, ...children) {
  const element = h("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/**
 * Rebuilds an element only if `facts` changed, and keeps focus on the child with the same
 * `data-key`. Others coming and going must not move a screen reader's place.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Children} build
 */
export function paint(element, facts, build) {
  const signature = JSON.stringify(facts);
  if (painted.get(element) === signature) return;
  painted.set(element, signature);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  fill(element, build());
  const again = key ? element.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** Loads style sheets from css/, and settles when they apply. @param {...string} names */
export function useStyles(...names) {
  return Promise.all(
    names.map(
      (name) =>
        new Promise((settle) => {
          const href = `/static/css/${name}.css`;
          document.head.append(
            h("link", { rel: "stylesheet", href, onload: settle, onerror: settle }),
          );
        }),
    ),
  );
}

/** @param {number} ms */
export function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
