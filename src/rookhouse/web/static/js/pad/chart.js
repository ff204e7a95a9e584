// The race to the target, a line for each column.

import { element } from "../art/draw.js";
import { h } from "../dom.js";
import { figure, goalOf } from "../words.js";

/** @import { Pad } from "./pad.js" */

const [WIDTH, HEIGHT, LEFT, EDGE] = [300, 140, 40, 10];

/** @param {Pad} pad */
export function chart(pad) {
  const { columns, target, losing_score } = pad.rules;
  const { lines, start, scores } = pad.sheet;
  const steps = [start, ...lines.filter((line) => line.counts)].map((step) => step.scores);
  const lowest = Math.min(0, ...steps.flat());
  const sinking = losing_score !== null && lowest <= losing_score / 2;
  const bottom = sinking ? Math.min(lowest, losing_score) : lowest;
  const finish = pad.rules.table.play_to_target === false ? [] : [target];
  const top = Math.max(finish[0] ?? pad.rules.total_points, ...steps.flat());
  const x = (/** @type {number} */ step) =>
    LEFT + ((WIDTH - LEFT - EDGE) * step) / Math.max(4, steps.length - 1);
  const y = (/** @type {number} */ score) =>
    EDGE + ((HEIGHT - 2 * EDGE) * (top - score)) / (top - bottom);

  const marks = [...finish, 0, ...(sinking ? [losing_score] : [])].flatMap((score) => {
    const label = element("text", { x: LEFT - 5, y: y(score) + 4 });
    label.textContent = figure(score);
    return [element("path", { class: "mark", d: `M${LEFT} ${y(score)}H${WIDTH}` }), label];
  });
  const races = columns.map(([seat], column) => {
    const points = steps.map((step, number) => `${x(number)},${y(step[seat])}`).join(" ");
    return element(
      "g",
      { class: `ink-${column}` },
      element("polyline", { points }),
      element("circle", { cx: x(steps.length - 1), cy: y(scores[seat]), r: 3.5 }),
    );
  });
  const picture = element(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `The scores hand by hand, playing ${goalOf(pad.rules)}`,
    },
    ...marks,
    ...races,
  );
  const keys = columns.map((seats, column) => {
    const swatch = element(
      "svg",
      { viewBox: "0 0 28 8", class: `ink-${column}`, "aria-hidden": "true" },
      element("polyline", { points: "1,4 27,4" }),
    );
    return h(
      "li",
      {},
      swatch,
      h("span", {}, `${pad.who(seats)} `, h("b", {}, figure(scores[seats[0]]))),
    );
  });
  return [picture, h("ul", {}, keys)];
}
