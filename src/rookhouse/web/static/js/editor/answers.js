// How each kind of question is answered.

import { button, h, paint } from "../dom.js";
import { counters, ranks, standingTrumps } from "./cards.js";
import { clauses } from "./clauses.js";
import { anyOf, oneOf, stepper, textField } from "./fields.js";

/** @import { Field } from "./fields.js" */
/** @import { Draft } from "../types.js" */
/** @import { Answer, Part, Question } from "./types.js" */

const YES_NO = [
  { value: true, words: "Yes" },
  { value: false, words: "No" },
];

/** @param {Question} question @param {Answer} answer @returns {Part} */
export function answerTo(question, answer) {
  const { option, kind, choices, least, most } = question;
  /** @param {Field} field @returns {Part} */
  const plain = ({ element, set }) => ({ element, show: ({ rules }) => set(rules[option]) });
  /** @param {{value: unknown, words: string}[]} among */
  const pick = (among) => plain(oneOf(option, among, (value) => answer(() => value)));

  if (kind === "text") return plain(textField(question.question, question.longest, answer));
  if (kind === "yes-no") return pick(YES_NO);
  if (kind === "choice") return pick(choices);
  if (kind === "any-of") return plain(anyOf(choices, answer));
  if (kind === "order") return order(question, answer);
  if (kind === "ranks") return ranks(question, answer);
  if (kind === "clauses") return clauses(question, answer);
  if (kind === "counters") return counters(question, answer);
  if (kind === "standing-trumps") return standingTrumps(question, answer);
  if (choices.length || most - least > 4) return number(question, answer);
  const few = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return pick(few.map((value) => ({ value, words: String(value) })));
}

/** A number, or a word in its place. @param {Question} question @param {Answer} answer @returns {Part} */
function number(question, answer) {
  const { option, choices, least, most } = question;
  /** @type {Draft["numbers"][string] | undefined} */
  let moves;
  const field = stepper(question.question, question, () => moves?.by ?? 1, answer);
  const which = oneOf(option, [...choices, { value: "number", words: "A set number" }], (value) =>
    answer((_, { numbers }) =>
      value === "number" ? (numbers[option]?.start ?? (most < 0 ? most : least)) : value,
    ),
  );
  return {
    element: h("div", { class: "stack" }, choices.length > 0 && which.element, field.element),
    show({ rules, numbers }) {
      const isNumber = typeof rules[option] === "number";
      moves = numbers[option];
      which.set(isNumber ? "number" : rules[option]);
      field.element.hidden = !isNumber;
      if (isNumber) field.set(rules[option]);
    },
  };
}

/** @param {Question} question @param {Answer} answer @returns {Part} */
function order({ option, choices }, answer) {
  const element = h("ol", { class: "order" });

  /** @param {string} step @param {number} place @param {string[]} steps */
  function row(step, place, steps) {
    const words = choices.find(({ value }) => value === step)?.words;
    const arrows = [-1, 1].map((way) => {
      const label = `${words}: ${way < 0 ? "earlier" : "later"}`;
      return button(way < 0 ? "↑" : "↓", () => answer((now) => moved(now, step, way)), {
        "aria-label": label,
        "data-key": label,
        "aria-disabled": !steps[place + way] && "true",
      });
    });
    return h("li", {}, h("span", {}, `${place + 1}. ${words}`), arrows);
  }
  return {
    element,
    show: ({ rules }) => paint(element, rules[option], () => rules[option].map(row)),
  };
}

/** @param {string[]} steps @param {string} step @param {number} way */
function moved(steps, step, way) {
  const others = steps.filter((other) => other !== step);
  others.splice(Math.max(0, steps.indexOf(step) + way), 0, step);
  return others;
}
