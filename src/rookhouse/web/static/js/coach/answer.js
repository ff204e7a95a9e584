// The adviser's answer.

import { suitMark } from "../art/cards.js";
import { h } from "../dom.js";
import { cardRow, dataRow, dataTable } from "../widgets.js";
import { capitalised } from "../words.js";
import { bidChart } from "./charts.js";
import { paragraphs, percent } from "./shared.js";

/** @import { Children } from "../dom.js" */
/** @import { Advice } from "../types.js" */

/** @param {string} label @param {Children} value */
function figure(label, value) {
  return h("div", {}, h("dt", {}, label), h("dd", {}, value));
}

/** @param {Advice} advice @param {Record<string, number>} worth */
export function answer(advice, worth) {
  const { trump, calls, bury, moon_lines, chances } = advice;
  const rows = chances.map(({ bid, chance, error }) =>
    dataRow(bid, [percent(chance), `±${Math.max(1, Math.round(200 * error))}`]),
  );
  const most = Math.max(1, ...advice.trumps.map(({ points }) => points));
  const trumps = advice.trumps.map(({ trump, points }) => {
    const row = h(
      "li",
      {},
      suitMark(trump),
      `${capitalised(trump)} `,
      h("b", {}, Math.round(points)),
    );
    row.style.setProperty("--share", `${(100 * points) / most}%`);
    return row;
  });
  return [
    h("h2", { class: "headline", tabindex: -1 }, advice.headline),
    h(
      "dl",
      { class: "figures" },
      figure("Trump", [suitMark(trump), capitalised(trump)]),
      calls.length > 0 && figure("Call", cardRow(calls, worth)),
      moon_lines.length > 0 && figure("Moon", percent(advice.moon)),
    ),
    bury.length > 0 && h("div", { class: "bury" }, h("h3", {}, "Bury"), cardRow(bury, worth)),
    ...paragraphs(advice.lines),
    h("h3", {}, "The chance of making each bid"),
    bidChart(chances, advice.bid),
    h(
      "details",
      {},
      h("summary", {}, "As a table"),
      dataTable("The chance of making each bid", ["Bid", "Chance", "Give or take"], rows),
    ),
    moon_lines.length > 0 && h("h3", {}, "The moon"),
    ...paragraphs(moon_lines),
    h("h3", {}, "Points with each trump"),
    h("ul", { class: "trumps" }, trumps),
    h(
      "small",
      {},
      `From about ${advice.deals.toLocaleString("en")} deals, played out with no seat seeing another's cards.`,
    ),
  ];
}
