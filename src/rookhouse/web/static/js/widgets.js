// The pieces that pages share.

import { cardFace, cardName } from "./art/cards.js";
import { fill, h } from "./dom.js";

/** @import { Children } from "./dom.js" */
/** @import { Section } from "./types.js" */

/** An ordinary page: a way home, a heading and its content. @param {string} title @param {...Children} content */
export function page(title, ...content) {
  document.title = `${title} · Rookhouse`;
  const logo = h("img", { src: "/static/img/icon.svg", alt: "", width: 32, height: 32 });
  return [
    h("header", { class: "masthead" }, h("a", { href: "/" }, logo, "Rookhouse")),
    h("main", { class: "page" }, h("h1", {}, title), ...content),
  ];
}

/** A page that says why there is nothing to show. @param {string} title @param {string} reason @param {HTMLElement} wayOut */
export function deadEnd(title, reason, wayOut) {
  return page(title, h("div", { class: "panel" }, h("p", { role: "alert" }, reason), wayOut));
}

/** Takes the place of the page, for a device that is outside its room. @param {string} reason */
export function shutOut(reason) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  root.className = "";
  const note = h("div", { class: "panel" }, h("p", { role: "alert" }, `${reason}.`));
  fill(root, page("A private room", note));
}

/** @param {string} title @param {...Children} content */
export function panel(title, ...content) {
  return h("section", { class: "panel" }, h("h2", {}, title), ...content);
}

/** @param {string[]} lines @param {string} [kind] */
export function bullets(lines, kind) {
  const items = lines.map((line) => h("li", {}, line));
  return h("ul", { class: kind }, items);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} onchange */
export function toggle(label, checked, onchange) {
  const input = h("input", { type: "checkbox", checked, "data-key": label });
  input.addEventListener("change", () => onchange(input.checked));
  return h("label", { class: "toggle" }, input, label);
}

/**
 * A row of choices, of which one is taken.
 * @param {string} legend
 * @param {[string, Children][]} options Each value with its label.
 * @param {string | null} chosen
 * @param {(value: string) => unknown} onchange
 */
export function segments(legend, options, chosen, onchange) {
  const choices = options.map(([value, label]) => {
    const input = h("input", {
      type: "radio",
      name: legend,
      value,
      checked: value === chosen,
      "data-key": `${legend} ${value}`,
      onchange: () => onchange(value),
    });
    return h("label", {}, input, h("span", {}, label));
  });
  return h("fieldset", { class: "segments" }, h("legend", {}, legend), h("div", {}, choices));
}

/** Leaves a legend to screen readers, where the choices speak for themselves. @param {HTMLElement} fieldset */
export function unlabelled(fieldset) {
  fieldset.querySelector("legend")?.classList.add("unseen");
  return fieldset;
}

/** A card to look at. @param {string} code @param {number} [worth] */
export function card(code, worth = 0) {
  const attributes = {
    class: "card",
    role: "img",
    "aria-label": cardName(code),
    "data-card": code,
  };
  return h("span", attributes, cardFace(code, worth));
}

/** @param {string[]} codes @param {Record<string, number>} worth */
export function cardRow(codes, worth) {
  return h(
    "div",
    { class: "card-row" },
    codes.map((code) => card(code, worth[code])),
  );
}

/** Cards under a heading, if there are any. @param {string} title @param {string[]} codes @param {Record<string, number>} worth */
export function pile(title, codes, worth) {
  return codes.length > 0 && h("div", {}, h("h3", {}, title), cardRow(codes, worth));
}

/** @param {Section[]} sections @param {"h2" | "h3"} [heading] */
export function ruleSheet(sections, heading = "h3") {
  const parts = sections.map(({ title, lines }) =>
    h("section", {}, h(heading, {}, title), bullets(lines)),
  );
  return h("div", { class: "rule-sheet" }, parts);
}

/**
 * A table that can scroll sideways on a phone.
 * @param {string} label @param {Children[]} heads @param {HTMLTableRowElement[]} rows
 */
export function dataTable(label, heads, rows) {
  const head = h(
    "tr",
    {},
    heads.map((text) => h("th", { scope: "col" }, text)),
  );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
  return h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, table);
}

/** A row whose first cell is its heading. @param {Children} head @param {Children[]} cells */
export function dataRow(head, cells) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, head),
    cells.map((cell) => h("td", {}, cell)),
  );
}

/** The seats in the order that they play to a trick. @param {{leader: number, seats?: number[] | null}} trick @param {number} players */
export function playOrder({ leader, seats }, players) {
  return seats ?? Array.from({ length: players }, (_, place) => (leader + place) % players);
}
