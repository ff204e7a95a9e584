// The race to the target, a line for each score. Its look is in css/race.css.

import { element } from "./art/draw.js";
import { h } from "./dom.js";
import { figure, goalOf } from "./words.js";

/** @import { Rules } from "./types.js" */

// Of the chart's height: two labels any closer would overlap.
const LABEL_SHARE = 0.16;
const LINE_GAP = 2.5;

/**
 * @param {Rules} rules
 * @param {number[][]} steps Every seat's score, at the start and after each hand.
 * @param {(seats: number[]) => string} who
 */
export function race(rules, steps, who) {
  const { columns, table } = rules;
  const scores = steps[steps.length - 1];
  const lowest = Math.min(0, ...steps.flat());
  const losing = Number(table.losing_score);
  const floor = lowest <= losing / 2 ? [losing] : [];
  const finish = table.play_to_target === false ? [] : [rules.target];
  const top = Math.max(finish[0] ?? rules.total_points, ...steps.flat());
  const bottom = Math.min(lowest, ...floor);
  const x = (/** @type {number} */ step) => (100 * step) / Math.max(4, steps.length - 1);
  const y = (/** @type {number} */ score) => (100 * (top - score)) / (top - bottom);

  /** Lines that would hide one another run side by side. @param {number[]} step @param {number} seat */
  function height(step, seat) {
    const level = columns.map(([each]) => each).filter((each) => step[each] === step[seat]);
    const gap = step === steps[0] ? 0 : LINE_GAP;
    return y(step[seat]) + gap * (level.indexOf(seat) - (level.length - 1) / 2);
  }

  const marks = [...finish, 0, ...floor];
  const labels = marks
    .filter((score, at) => !at || marks[at - 1] - score > LABEL_SHARE * (top - bottom))
    .map((score) => {
      const label = h("span", {}, figure(score));
      label.style.top = `${y(score)}%`;
      return label;
    });
  const lines = columns.map(([seat], column) =>
    element(
      "g",
      { class: `ink-${column}` },
      element("polyline", {
        points: steps.map((step, at) => [x(at), height(step, seat)]).join(" "),
      }),
      element("path", { class: "end", d: `M${x(steps.length - 1)} ${height(scores, seat)}h0.01` }),
    ),
  );
  // Only the lines stretch to fit, so the words keep their size on any screen.
  const picture = element(
    "svg",
    {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": `The scores hand by hand, playing ${goalOf(rules)}`,
    },
    ...marks.map((score) => element("path", { class: "mark", d: `M0 ${y(score)}H100` })),
    ...lines,
  );
  const keys = columns.map((seats, column) => {
    const swatch = element(
      "svg",
      { viewBox: "0 0 28 8", class: `ink-${column}`, "aria-hidden": "true" },
      element("polyline", { points: "1,4 27,4" }),
    );
    const score = h("b", {}, figure(scores[seats[0]]));
    return h("li", {}, swatch, h("span", {}, `${who(seats)} `, score));
  });
  const axis = h("div", { class: "race-axis", "aria-hidden": "true" }, labels);
  return h("figure", { class: "race" }, axis, picture, h("ul", {}, keys));
}
