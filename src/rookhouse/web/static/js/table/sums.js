// A finished hand as a sum: what each side took, against the bid, and the scores that follow.

import { h } from "../dom.js";
import { bullets } from "../widgets.js";
import { figure, shotName, signed, withMinusSigns } from "../words.js";

/** @import { Recap, Sum } from "../types.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table @param {number[]} seats */
export function faceRow(table, seats) {
  return h(
    "span",
    { class: "face-row" },
    seats.map((seat) => table.face(seat)),
  );
}

/** @param {string} label @param {string | number} value @param {string} [kind] */
function line(label, value, kind) {
  return h("tr", { class: kind }, h("th", { scope: "row" }, label), h("td", {}, value));
}

/** @param {Recap} recap @param {number} total */
function againstTheBid(recap, total) {
  const { shot, made, bid } = recap;
  if (shot) return line(`The ${shotName(recap)}`, made ? "made" : "missed");
  const margin = total > bid ? `${total - bid} over` : `${bid - total} short`;
  return line(`Against the bid of ${bid}`, total === bid ? "exactly" : margin);
}

/** @param {Table} table @param {Recap} recap @param {Sum} sum */
function sumTable(table, recap, { seats, bidding, parts, total }) {
  const items = recap.items
    .filter((item) => item.seats.some((seat) => seats.includes(seat)))
    .map((item) => {
      const some = seats.filter((seat) => item.seats.includes(seat));
      const label = some.length < seats.length ? `${table.names(some)}: ${item.label}` : item.label;
      return line(label, signed(item.points), `item ${item.points < 0 ? "down" : ""}`);
    });
  const rows = [
    ...parts.map(({ label, points }) => line(label, points)),
    parts.length > 1 && line("Total", total, "total"),
    bidding && againstTheBid(recap, total),
    ...items,
  ];
  const caption = h("span", {}, faceRow(table, seats), h("b", {}, table.names(seats)));
  return h("table", { class: "sum" }, h("caption", {}, caption), h("tbody", {}, rows));
}

/** @template T @param {Table} table @param {T[]} sides @param {(side: T) => number[]} seatsOf */
function oursFirst({ state }, sides, seatsOf) {
  const ours = (/** @type {T} */ side) => Number(seatsOf(side).includes(state.you ?? 0));
  return [...sides].sort((a, b) => ours(b) - ours(a));
}

/** @param {Table} table @param {Recap} recap */
export function sums(table, recap) {
  // Side by side, each stands under its own score.
  const ordered = oursFirst(table, recap.sums, ({ seats }) => seats);
  return h(
    "div",
    { class: "sums" },
    ordered.map((sum) => sumTable(table, recap, sum)),
  );
}

/** What the sums leave unsaid: a claim, a bot's bid, why the game ends or goes on. @param {Recap} recap */
export function remarks({ lines, notes, sums, by, winners }) {
  const [deed] = lines;
  const first = winners.length ? `The last hand: ${deed}` : by && deed;
  const said = sums.length ? [first || [], notes].flat() : lines;
  return bullets(said.map(withMinusSigns), "reasons");
}

/** Each side's score after a hand. @param {Table} table @param {Recap} recap */
export function totals(table, { scores, changes, winners }) {
  const { columns } = table.rules;
  const room = Math.min(9, (Math.min(innerWidth, 540) - 44) / 14.5 / columns.length);
  const tiles = oursFirst(table, columns, (seats) => seats).map((seats) => {
    const [seat] = seats;
    const mine = seats.includes(table.state.you ?? -1);
    const tile = h(
      "div",
      { class: `${mine ? "us" : ""} ${winners.includes(seat) ? "winner" : ""}` },
      h("dt", {}, table.sideName(seats, room)),
      h(
        "dd",
        {},
        h("b", {}, figure(scores[seat])),
        !winners.length &&
          h("small", {}, signed(changes[seat]), columns.length === 2 && " this hand"),
      ),
    );
    // At the end, several stand in order.
    if (winners.length && columns.length > 2)
      tile.style.order = String(
        winners.includes(seat) ? -1 : scores.filter((score) => score > scores[seat]).length,
      );
    return tile;
  });
  return h("dl", { class: "totals", "data-sides": columns.length }, tiles);
}
