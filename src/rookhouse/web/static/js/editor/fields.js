// The controls that answers are made of. Each is built once, so typing and focus are never lost.

import { button, h } from "../dom.js";
import { wholeNumber, withMinusSigns } from "../words.js";
import { typed } from "./typing.js";

/** @import { Choice } from "../types.js" */
/** @import { Answer } from "./types.js" */
/** @typedef {{element: HTMLElement, set: (value: any) => void}} Field */
/** @typedef {{least: number, most: number}} Range */

/** @param {string} label @param {number} longest @param {Answer} answer */
export function textField(label, longest, answer) {
  const attributes = { "aria-label": label, autocomplete: "off" };
  const input =
    longest > 100
      ? h("textarea", { rows: 3, ...attributes })
      : h("input", { type: "text", ...attributes });
  return typed(input, (text) => {
    const { length } = [...text.trim()];
    if (length > longest) return `That is ${length} characters, and the limit is ${longest}.`;
    return answer(() => text);
  });
}

/** @param {string} label @param {Range} range @param {Answer} answer */
export function numberField(label, { least, most }, answer) {
  const attributes = { "aria-label": label, "data-key": label, autocomplete: "off" };
  const input = h("input", { type: "text", inputmode: "numeric", class: "number", ...attributes });
  input.addEventListener("focus", () => input.select());
  return typed(input, (text) => {
    const read = wholeNumber(text.trim() || "0") ?? Number.NaN;
    // A phone's number pad has no minus sign.
    const number = most < 0 ? -Math.abs(read) : read;
    if (least <= number && number <= most) return answer(() => number);
    const [from, to] = [least, most].map((end) => withMinusSigns(end.toLocaleString("en")));
    return `Type a whole number from ${from} to ${to}.`;
  });
}

/**
 * A number to type, or to move by taps.
 * @param {string} label @param {Range} range @param {() => number} by @param {Answer} answer
 * @returns {Field}
 */
export function stepper(label, range, by, answer) {
  const field = numberField(label, range, answer);
  const [less, more] = [-1, 1].map((way) => {
    /** @param {number} value */
    function moved(value) {
      const next = (way > 0 ? Math.floor(value / by()) + 1 : Math.ceil(value / by()) - 1) * by();
      return Math.min(range.most, Math.max(range.least, next));
    }
    const name = `${way > 0 ? "More" : "Less"}: ${label}`;
    const attributes = { "aria-label": name, "data-key": name };
    function tap() {
      field.finish();
      field.drop();
      answer(moved);
    }
    return button(way > 0 ? "+" : "−", tap, attributes);
  });
  return {
    element: h("div", { class: "stepper" }, less, field.element, more),
    set(value) {
      field.set(value);
      less.setAttribute("aria-disabled", String(value <= range.least));
      more.setAttribute("aria-disabled", String(value >= range.most));
    },
  };
}

/**
 * Choices of which one is taken: side by side if their words are short.
 * @param {string} name
 * @param {{value: unknown, words: string}[]} choices
 * @param {(value: any) => void} choose
 * @returns {Field}
 */
export function oneOf(name, choices, choose) {
  const inputs = choices.map(({ value }) =>
    h("input", { type: "radio", name, onchange: () => choose(value) }),
  );
  return {
    element: tiles(choices, inputs),
    set(value) {
      for (const [index, input] of inputs.entries()) input.checked = choices[index].value === value;
    },
  };
}

/** Choices of which any are taken. @param {Choice[]} choices @param {Answer} answer @returns {Field} */
export function anyOf(choices, answer) {
  const inputs = choices.map(({ value }) => {
    const input = h("input", { type: "checkbox" });
    input.addEventListener("change", () => {
      const { checked } = input;
      answer((taken) =>
        choices
          .map((choice) => choice.value)
          .filter((other) => (other === value ? checked : taken.includes(other))),
      );
    });
    return input;
  });
  return {
    element: tiles(choices, inputs),
    set(taken) {
      for (const [index, input] of inputs.entries()) {
        input.checked = taken.includes(choices[index].value);
      }
    },
  };
}

/** @param {{words: string}[]} choices @param {HTMLInputElement[]} inputs */
function tiles(choices, inputs) {
  const short = choices.every(({ words }) => words.length < 13);
  const labels = choices.map(({ words }, at) => h("label", {}, inputs[at], h("span", {}, words)));
  return h("div", { class: short ? "segments" : "options-list" }, h("div", {}, labels));
}

/**
 * A menu that does something when an entry is picked, and then shows its prompt again.
 * @param {string} prompt @param {Choice[]} choices @param {(value: string) => void} pick
 */
export function picker(prompt, choices, pick) {
  const select = h(
    "select",
    { "aria-label": prompt },
    h("option", { value: "" }, `${prompt}…`),
    choices.map(({ value, words }) => h("option", { value }, words)),
  );
  const field = typed(select, () => "Tap Add to add it, or Undo.");
  // Not on change: arrow keys change a closed menu, and each would pick a card.
  const add = button(
    "Add",
    () => {
      if (select.value) pick(select.value);
      else select.focus();
      field.drop();
    },
    { "aria-label": `Add: ${prompt}`, "data-key": prompt },
  );
  return h("div", { class: "pair" }, select, add);
}
