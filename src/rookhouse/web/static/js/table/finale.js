// The end of a game: its winners, and the story of the score.

import { icon } from "../art/icons.js";
import { h } from "../dom.js";
import { race } from "../race.js";
import { counted, shotName } from "../words.js";
import { faceRow } from "./sums.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { ScoreSheet } from "../types.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table @param {number[]} winners */
export function podium(table, winners) {
  return h("div", { class: "podium" }, h("i", { class: "crown" }), faceRow(table, winners));
}

/** What a family would tell of the game afterwards. @param {Table} table @param {ScoreSheet} sheet @param {number[]} winners */
function highlights(table, { start, rows }, winners) {
  const played = rows.filter(({ bidder }) => bidder !== null);
  const behind = Math.max(
    ...[start, ...played.map(({ scores }) => scores)].map(
      (scores) => Math.max(...scores) - Math.max(...winners.map((seat) => scores[seat])),
    ),
  );
  const made = played.filter((row) => row.made);
  const [moon] = made.filter(({ shot }) => shot).slice(-1);
  const [boldest] = made.filter(({ shot }) => !shot).sort((a, b) => b.bid - a.bid);
  /** @param {typeof boldest} row */
  const who = (row) => row.by ?? table.name(row.bidder ?? 0);
  const sets = played.length - made.length;
  const champions = winners.includes(table.state.you ?? -1)
    ? "you"
    : winners.length > 1
      ? "the winners"
      : "the winner";
  const how = behind ? `came from ${behind} behind` : "never trailed";
  /** @type {([IconName, string] | undefined)[]} */
  const lines = [
    [
      "trophy",
      `${counted(played.length, "hand")}${played.length > 1 ? `, and ${champions} ${how}` : ""}`,
    ],
    moon && ["moon", `${who(moon)} made the ${shotName(moon)}`],
    boldest && ["bid", `${who(boldest)} made the best bid, ${boldest.bid}`],
    ["flag", `${counted(made.length, "bid")} made, ${sets || "none"} set`],
  ];
  const items = lines.map((line) => line && h("li", {}, icon(line[0]), h("span", {}, line[1])));
  return h("ul", { class: "highlights" }, items);
}

/** @param {Table} table @param {ScoreSheet} sheet @param {number[]} winners */
export function story(table, sheet, winners) {
  const played = sheet.rows.filter(({ bidder }) => bidder !== null);
  const steps = [sheet.start, ...played.map(({ scores }) => scores)];
  const chart = race(table.rules, steps, (seats) => table.sideName(seats, 8));
  return h("div", { class: "story" }, chart, highlights(table, sheet, winners));
}
