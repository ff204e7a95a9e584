// What is a tap away: the auction, the last trick, the score sheet and the rules.

import { api, report } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, fill, h, paint } from "../dom.js";
import { card, dataRow, dataTable, pile, playOrder, ruleSheet } from "../widgets.js";
import { capitalised, figure, goalOf, shotName, signed } from "../words.js";
import { callLabel } from "./seat.js";

/** @import { Call, Row, Trick } from "../types.js" */
/** @import { Table } from "./table.js" */

/** A column for each seat, from the first to call. @param {Table} table @param {Call[]} calls */
export function auctionTable(table, calls) {
  if (!calls.length) return h("p", {}, "Nobody has called yet.");
  const { players } = table.rules;
  const seats = Array.from({ length: players }, (_, step) => (calls[0].seat + step) % players);
  /** @type {string[][]} */
  const rounds = [];
  let last = players;
  for (const { seat, action } of calls) {
    const column = seats.indexOf(seat);
    if (column <= last) rounds.push(seats.map(() => ""));
    rounds[rounds.length - 1][column] = callLabel(action);
    last = column;
  }
  const rows = rounds.map((round) =>
    h(
      "tr",
      {},
      round.map((text) => h("td", {}, text)),
    ),
  );
  return dataTable(
    "The auction",
    seats.map((seat) => table.shortName(seat, innerWidth < 500 ? 20 / players : 6)),
    rows,
  );
}

/** @param {Table} table @param {Trick} trick @param {Record<string, number>} worth */
export function trickRow(table, trick, worth, verb = "won") {
  const plays = trick.cards.map((code, index) => {
    const seat = playOrder(trick, table.rules.players)[index];
    const won = seat === trick.winner;
    const caption = h(
      "figcaption",
      {},
      table.shortName(seat, Math.min(5.2, 19 / trick.cards.length)),
      won && h("span", { class: "unseen" }, ` ${verb}`),
    );
    return h("figure", { class: won && "won" }, card(code, worth[code]), caption);
  });
  return h("div", { class: "trick-row" }, plays);
}

/** @param {Table} table */
export function openAuction(table) {
  const body = h("div");
  table.follow(openDialog("The auction", body), () => {
    const { calls, nest, buried, bidder, seat, phase, announced } = table.view;
    const seesAll = (seat === bidder && table.view.nest_taken) || phase === "over";
    paint(body, [calls, nest, buried, announced], () => [
      auctionTable(table, calls),
      pile(seesAll ? "The nest" : "Face up in the nest", nest, table.worth()),
      pile(seesAll ? "Buried" : "Buried face up", buried, table.worth()),
      announced?.words ? h("p", {}, `The bidder has buried ${announced.words}.`) : null,
    ]);
  });
}

/** @param {Table} table */
export function openLastTrick(table) {
  const trick = table.view.tricks.at(-1);
  if (!trick)
    return openDialog("The last trick", h("p", {}, "No trick has been taken yet this hand."));
  const points = trick.cards.reduce((sum, code) => sum + table.worth()[code], 0);
  const outcome = `${table.name(trick.leader)} led. ${table.name(trick.winner ?? 0)} took it, with ${points || "no"} points.`;
  return openDialog("The last trick", [trickRow(table, trick, table.worth()), h("p", {}, outcome)]);
}

/** @param {Table} table @param {(hand: number) => unknown} openHand */
export async function openScores(table, openHand) {
  /** @type {{start: number[], rows: Row[]} | void} */
  const sheet = await api(`/tables/${table.code}/sheet`).catch(report);
  if (!sheet) return;
  const body = h("div");
  const note = `Playing ${goalOf(table.rules)}.${sheet.rows.length ? " Tap a hand to look back at it." : ""}`;
  openDialog("Score sheet", [body, h("p", {}, note)]);
  // Names are cut only as far as it takes to show every column.
  for (const ems of [7, 4.8, 3.6, 2.7]) {
    const scores = scoreTable(table, sheet, ems, openHand);
    fill(body, scores);
    if (scores.scrollWidth <= scores.clientWidth) break;
  }
}

/**
 * @param {Table} table @param {{start: number[], rows: Row[]}} sheet
 * @param {number} ems The room for a name. @param {(hand: number) => unknown} openHand
 */
function scoreTable(table, sheet, ems, openHand) {
  const { columns } = table.rules;
  const rows = sheet.rows.map((row, index) => {
    const nobody = row.redealt ? "New deal" : "All passed";
    const who = row.bidder === null ? nobody : (row.by ?? table.shortName(row.bidder, ems + 0.7));
    const bid =
      row.bidder !== null &&
      `${row.shot ? capitalised(shotName(row)) : `bid ${row.bid}`}${row.made ? "" : ", set"}`;
    const cells = columns.map(([seat]) => [
      h("small", {}, row.changes[seat] ? signed(row.changes[seat]) : "–"),
      h("b", {}, figure(row.scores[seat])),
    ]);
    return dataRow(
      button(
        [h("u", {}, `${index + 1}. ${who}`), bid && h("small", { class: !row.made && "set" }, bid)],
        () => openHand(index),
        { class: "link hand-link" },
      ),
      cells,
    );
  });
  if (!rows.length || sheet.start.some(Boolean)) {
    rows.unshift(
      dataRow(
        "Start",
        columns.map(([seat]) => h("b", {}, figure(sheet.start[seat]))),
      ),
    );
  }
  const heads = columns.map((seats) => [
    h(
      "span",
      { class: "scorers" },
      seats.map((seat) => table.face(seat)),
    ),
    table.sideName(seats, ems),
  ]);
  const scores = dataTable("Scores after each hand", ["Hand", ...heads], rows);
  scores.classList.add("score-sheet");
  return scores;
}

/** @param {Table} table */
export function openRules(table) {
  const howTo = {
    title: "Using this table",
    lines: [
      "Drag a card onto the table to play it. Or tap it to lift it, and then tap it again or press Play.",
      "A crown marks each trump in your hand. A coin shows what a card counts.",
      "Blue marks your side, purple the bidder, D the dealer, and a glow whoever is to move.",
      "The bar at the top fills with each side's points. The bidders' must reach the notch.",
      "With a keyboard: Tab moves between the buttons, the arrow keys move along your cards, and Enter or Space taps.",
    ],
  };
  openDialog(
    table.rules.name,
    ruleSheet([...table.rules.sheet, howTo]),
    button("Print", () => print()),
  );
}
