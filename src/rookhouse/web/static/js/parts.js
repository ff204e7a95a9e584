// What the pages away from the table share. parts.css gives these their look.

import { face, faceOf, facesOf } from "./art/faces.js";
import { icon } from "./art/icons.js";
import { button, h } from "./dom.js";

/** @import { Someone } from "./art/faces.js" */
/** @import { IconName } from "./art/icons.js" */
/** @import { Children } from "./dom.js" */

/** @param {IconName} name */
export function emblem(name) {
  return h("span", { class: "emblem" }, icon(name));
}

/** A panel with an emblem by its heading. @param {IconName} name @param {string} title @param {...Children} content */
export function topic(name, title, ...content) {
  const heading = h("h2", { class: "topic" }, emblem(name), title);
  return h("section", { class: "panel" }, heading, ...content);
}

/** A name that keeps its "(2)" on its line. @param {string} name */
export function whole(name) {
  return name.replace(/ (\(\d+\))/g, "\u00a0$1");
}

/** @param {Someone} someone */
export function portrait(someone) {
  return face(faceOf(someone));
}

/** Some faces, close together. @param {Someone[]} company */
export function huddle(company) {
  return h("span", { class: "huddle" }, facesOf(company).map(face));
}

/**
 * A line in a list of ways onward.
 * @param {IconName} name @param {string} label @param {string | (() => unknown)} to An address, or what to do.
 * @param {Record<string, unknown>} [attributes]
 */
export function way(name, label, to, attributes = {}) {
  return typeof to === "string"
    ? h("a", { class: "button", href: to, ...attributes }, icon(name), label)
    : button([icon(name), label], to, { "data-key": label, ...attributes });
}

/** What stands in for a list with nothing in it. @param {IconName} name @param {...Children} words */
export function nothingYet(name, ...words) {
  return h("p", { class: "nothing-yet" }, icon(name), h("span", {}, ...words));
}
