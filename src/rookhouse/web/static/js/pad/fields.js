// The controls of a pad's forms.

import { button, h } from "../dom.js";
import { segments } from "../widgets.js";
import { wholeNumber } from "../words.js";

/** @import { Children } from "../dom.js" */
/** @import { Host } from "./types.js" */

const LARGEST = 99_999_999;

/**
 * A box for a whole number, which gives null while it holds none. Any other text stays in it, and
 * keeps the form from being saved.
 * @param {Host} host @param {string} key @param {number | null} value
 * @param {(value: number | null) => void} onchange @param {Record<string, unknown>} attributes
 */
function numberBox(host, key, value, onchange, attributes) {
  host.jottings.unread ??= {};
  const { unread } = host.jottings;
  const input = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    class: "number",
    value: unread[key] ?? value,
    onfocus: () => input.select(),
    oninvalid: () => input.closest("details")?.setAttribute("open", ""),
    ...attributes,
  });
  function read() {
    const number = wholeNumber(input.value);
    const unclear = number === null && input.value.trim() && "Type a whole number, in figures.";
    const fault = Math.abs(number ?? 0) > LARGEST ? "That number is too large." : unclear;
    input.setCustomValidity(fault || "");
    if (fault) unread[key] = input.value;
    else delete unread[key];
    return fault ? null : number;
  }
  read();
  input.addEventListener("input", () => {
    onchange(read());
    host.edited();
  });
  return input;
}

/**
 * A number with a button for its sign, which a phone's number keys lack.
 * @param {Host} host @param {string} key @param {number} value @param {(value: number) => void} onchange
 * @returns {(label: string) => HTMLElement} Gives the same box each time, under a new label.
 */
export function signedBox(host, key, value, onchange) {
  let minus = value < 0;
  let size = Math.abs(value);
  function show() {
    sign.textContent = minus ? "−" : "+";
    sign.setAttribute("aria-pressed", String(minus));
  }
  /** @param {boolean} negative */
  function set(negative) {
    minus = negative;
    show();
    onchange(minus ? -size : size);
  }
  function flip() {
    set(!minus);
    host.edited();
  }
  /** @param {number | null} typed */
  function take(typed) {
    size = Math.abs(typed ?? 0);
    // A sign that is typed moves to the button.
    const signed = size > 0 && (typed !== size || input.value.normalize("NFKC").includes("+"));
    if (signed) input.value = String(size);
    set(signed ? typed !== size : minus);
  }
  const sign = button("", flip, { class: "sign" });
  const input = numberBox(host, key, size || null, take, { placeholder: "0" });
  const words = h("span");
  const box = h("div", { class: "amount" }, words, h("div", {}, sign, input));
  show();
  return (label) => {
    words.textContent = label;
    sign.setAttribute("aria-label", `Minus, for ${label}`);
    input.setAttribute("aria-label", label);
    return box;
  };
}

/**
 * A count, which is 0 while its box is empty.
 * @param {Host} host @param {string} label @param {number} value @param {(value: number) => void} onchange
 */
export function countBox(host, label, value, onchange) {
  const attributes = { "aria-label": label, placeholder: "0" };
  const input = numberBox(host, label, value || null, (typed) => onchange(typed ?? 0), attributes);
  return h("div", { class: "amount" }, h("span", {}, label), h("div", {}, input));
}

/**
 * A box for words. Too many are refused with the reason, where `maxlength` would cut them off.
 * @param {string} value @param {number} longest @param {(value: string) => void} onchange
 * @param {Record<string, unknown>} attributes
 */
export function textBox(value, longest, onchange, attributes) {
  const input = h("input", { type: "text", value, autocomplete: "off", ...attributes });
  function check() {
    const over = [...input.value.trim().normalize()].length - longest;
    input.setCustomValidity(over > 0 ? `There is room for ${longest} letters: ${over} fewer.` : "");
  }
  check();
  input.addEventListener("input", () => {
    check();
    onchange(input.value);
  });
  return input;
}

/**
 * Big choices that wrap onto as many lines as they need.
 * @template T
 * @param {string} legend @param {[T, Children][]} options @param {T} chosen
 * @param {(value: T) => void} onchange @param {string} [kind]
 */
export function choices(legend, options, chosen, onchange, kind = "names") {
  const keys = options.map(([value]) => JSON.stringify(value));
  const group = segments(
    legend,
    options.map(([, label], index) => [keys[index], label]),
    JSON.stringify(chosen),
    (key) => onchange(options[keys.indexOf(key)][0]),
  );
  group.classList.add("choices", kind);
  return group;
}

/**
 * A box for each side's share of a total. The one left empty shows the rest, and one that was
 * typed in is never touched.
 * @param {Host} host @param {string} legend @param {string[]} labels @param {string} unit
 * @param {number} total @param {(number | null)[]} shares Changed in place.
 * @param {(side: number, set: (value: number) => void) => Children} [extra]
 * @param {boolean} [apart] Some may go to no side, so each box must be filled in.
 */
export function shareBoxes(host, legend, labels, unit, total, shares, extra, apart) {
  /** @param {number} [typing] */
  function show(typing) {
    const given = shares.filter((share) => share !== null);
    const rest = given.reduce((left, share) => left - share, total);
    const known = given.length === shares.length - 1 && rest >= 0 && !apart;
    for (const [side, input] of inputs.entries()) {
      const empty = shares[side] === null && !input.validity.customError;
      input.classList.toggle("rest", empty);
      if (empty && side !== typing) input.value = known ? String(rest) : "";
    }
  }
  const inputs = labels.map((label, side) => {
    const name = `${label}: ${unit}`;
    const set = (/** @type {number | null} */ value) => {
      shares[side] = value;
      show(side);
    };
    return numberBox(host, `${unit} ${side}`, shares[side], set, {
      "aria-label": name,
      onblur: () => show(),
    });
  });
  show();
  const rows = labels.map((label, side) => {
    const more = extra?.(side, (value) => {
      inputs[side].value = String(value);
      inputs[side].dispatchEvent(new Event("input"));
    });
    return h("div", { class: "amount" }, h("span", {}, label), h("div", {}, inputs[side], more));
  });
  return h("fieldset", {}, h("legend", {}, legend), rows);
}
