// The controls of a pad's forms.

import { button, h } from "../dom.js";
import { segments } from "../widgets.js";
import { wholeNumber } from "../words.js";

/** @import { Children } from "../dom.js" */

/**
 * A box for a whole number. It gives null while it holds none.
 * @param {number | null} value @param {(value: number | null) => void} onchange
 * @param {Record<string, unknown>} attributes
 */
function numberBox(value, onchange, attributes) {
  const input = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 8,
    class: "number",
    value,
    onfocus: () => input.select(),
    ...attributes,
  });
  input.addEventListener("input", () => {
    const number = wholeNumber(input.value);
    const fits = number !== null || !input.value.trim();
    input.setCustomValidity(fits ? "" : "Type a whole number, in figures.");
    onchange(number);
  });
  return input;
}

/**
 * A number with a button for its sign, which a phone's number keys lack.
 * @param {string} label @param {number} value @param {(value: number) => void} onchange
 */
export function signedBox(label, value, onchange) {
  let minus = value < 0;
  let size = Math.abs(value);
  /** @param {boolean} negative */
  function set(negative) {
    minus = negative;
    sign.textContent = minus ? "−" : "+";
    sign.setAttribute("aria-pressed", String(minus));
    onchange(minus ? -size : size);
  }
  const sign = button(minus ? "−" : "+", () => set(!minus), {
    class: "sign",
    "aria-label": `Minus, for ${label}`,
    "aria-pressed": String(minus),
  });
  const input = numberBox(
    size || null,
    (typed) => {
      size = Math.abs(typed ?? 0);
      const typedMinus = (typed ?? 0) < 0;
      if (typedMinus) input.value = String(size);
      set(minus || typedMinus);
    },
    { "aria-label": label, placeholder: "0" },
  );
  return h("div", { class: "amount" }, h("span", {}, label), sign, input);
}

/**
 * A count, which is 0 while its box is empty.
 * @param {string} label @param {number} value @param {(value: number) => void} onchange
 */
export function countBox(label, value, onchange) {
  const attributes = { "aria-label": label, placeholder: "0" };
  const input = numberBox(value || null, (typed) => onchange(typed ?? 0), attributes);
  return h("div", { class: "amount" }, h("span", {}, label), input);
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
 * A box for each side's share of a total. The one left empty fills itself with the rest.
 * @param {string} legend @param {string[]} labels @param {string} unit @param {number} total
 * @param {(number | null)[]} shares Changed in place.
 * @param {() => void} onchange
 * @param {(side: number, set: (value: number) => void) => Children} [extra]
 * @param {boolean} [apart] Some may go to no side, so each box must be filled in.
 */
export function shareBoxes(legend, labels, unit, total, shares, onchange, extra, apart) {
  /** @param {number} side @param {number | null} value */
  function set(side, value) {
    shares[side] = value;
    if (shares.length === 2 && !apart) shares[1 - side] = null;
    show(side);
    onchange();
  }
  /** @param {number} [typing] */
  function show(typing) {
    const rest = shares.reduce((/** @type {number} */ left, share) => left - (share ?? 0), total);
    const known = shares.filter((share) => share === null).length === 1 && rest >= 0 && !apart;
    for (const [side, input] of inputs.entries()) {
      input.classList.toggle("rest", shares[side] === null);
      if (side === typing || shares[side] !== null) continue;
      input.value = known ? String(rest) : "";
      input.setCustomValidity("");
    }
  }
  const inputs = labels.map((label, side) =>
    numberBox(shares[side], (value) => set(side, value), { "aria-label": `${label}: ${unit}` }),
  );
  show();
  const rows = labels.map((label, side) => {
    const more = extra?.(side, (value) => {
      inputs[side].value = String(value);
      inputs[side].setCustomValidity("");
      set(side, value);
    });
    return h("div", { class: "amount" }, h("span", {}, label), inputs[side], more);
  });
  return h("fieldset", {}, h("legend", {}, legend), rows);
}
