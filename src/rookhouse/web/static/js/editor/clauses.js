// The special scores: each is a condition, a side, and an effect with its amount.

import { button, h } from "../dom.js";
import { reshaped } from "./cards.js";
import { picker, stepper } from "./fields.js";

/** @import { Choice } from "../types.js" */
/** @import { Answer, Part, Question } from "./types.js" */
/** @typedef {{when: string, who: string, effect: string, amount: number}} Clause */
/** @typedef {Choice & {least: number, most: number, usual: number}} Effect */

/** @param {Question} question @param {Answer} answer @returns {Part} */
export function clauses({ option, longest, parts }, answer) {
  const conditions = /** @type {Choice[]} */ (parts.when);
  const sides = /** @type {Choice[]} */ (parts.who);
  const effects = /** @type {Effect[]} */ (parts.effect);
  const first = { who: sides[0].value, effect: effects[0].value, amount: effects[0].usual };
  /** @param {string} when */
  const add = (when) => answer((all) => [...all, { when, ...first }]);

  /** @param {Clause} clause @param {number} place @param {(show: Part["show"]) => void} follow */
  function entry(clause, place, follow) {
    const name = `Special score ${place + 1}`;
    const effect = effects.find(({ value }) => value === clause.effect) ?? effects[0];
    /** @param {(clause: Clause, draft: any) => object} update */
    const change = (update) =>
      answer((/** @type {Clause[]} */ all, draft) =>
        all.map((each, at) => (at === place ? { ...each, ...update(each, draft) } : each)),
      );
    /** @template {Choice} T @param {"who" | "effect"} key @param {T[]} choices @param {(choice: T) => void} choose */
    function menu(key, choices, choose) {
      const label = `${name}: ${key}`;
      const options = choices.map(({ words }) => h("option", {}, words));
      const select = h("select", { "aria-label": label, "data-key": label }, options);
      select.addEventListener("change", () => choose(choices[select.selectedIndex]));
      follow(() => {
        select.selectedIndex = choices.findIndex(({ value }) => value === clause[key]);
      });
      return select;
    }
    const amount = stepper(
      `${name}: amount`,
      effect,
      () => (effect.usual < 10 ? 1 : 5),
      (update) => change((each, draft) => ({ amount: update(each.amount, draft) })),
    );
    follow((draft) => amount.set(draft.rules[option][place].amount));
    const remove = () =>
      answer((/** @type {Clause[]} */ all) => all.filter((_, at) => at !== place));
    return h(
      "div",
      { class: "one-card", role: "group", "aria-label": name },
      h(
        "div",
        { class: "card-head" },
        h("strong", {}, conditions.find(({ value }) => value === clause.when)?.words),
        button("Remove", remove, { class: "link", "aria-label": `Remove: ${name}` }),
      ),
      menu("who", sides, ({ value }) => change(() => ({ who: value }))),
      menu("effect", effects, ({ value, least, most, usual }) =>
        // An effect comes back with its own amount. A new one keeps the player's, if it can.
        change(({ when, who, amount }, { numbers }) => {
          const last = numbers[`${option} ${when} ${who} ${value}`]?.start;
          const kept = amount !== effect.usual && least <= amount && amount <= most;
          return { effect: value, amount: last ?? (kept ? amount : usual) };
        }),
      ),
      amount.element,
    );
  }

  return reshaped(
    ({ rules }) => rules[option].map((/** @type {Clause} */ { amount, ...rest }) => rest),
    ({ rules }, follow) => [
      .../** @type {Clause[]} */ (rules[option]).map((each, place) => entry(each, place, follow)),
      rules[option].length < longest && picker("A special score", conditions, add),
    ],
  );
}
