// The facts that are always in view: the bid, trump, the called card and the teams' scores.

import { cardName, suitMark } from "../art/cards.js";
import { cardSign } from "../coach/shared.js";
import { h, paint } from "../dom.js";
import { capitalised, figure, shotName } from "../words.js";

/** @import { Children } from "../dom.js" */
/** @import { Table } from "./table.js" */

/** @param {string} label @param {Children} value @param {string} kind */
function fact(label, value, kind) {
  return h("div", { class: `fact ${kind}` }, h("dt", {}, label), h("dd", {}, value));
}

/** A card small enough for a line of text. @param {string} code */
function cardInText(code) {
  const label = { role: "img", "aria-label": cardName(code) };
  return h("span", label, cardSign(code));
}

/** The heading of a column of scores. @param {Table} table @param {number[]} seats */
export function columnName(table, seats) {
  const { you } = table.state;
  if (seats.length === 1 || you === null) return table.names(seats);
  if (seats.includes(you)) return "Us";
  return table.rules.columns.length === 2 ? "Them" : table.names(seats);
}

/** @param {HTMLElement} element @param {Table} table */
export function paintStatus(element, table) {
  const { view, rules } = table;
  const bidder = view.bidder === null ? null : table.name(view.bidder);
  const bid = view.moon ? capitalised(shotName(view)) : view.bid || "–";
  const teams = rules.sides === "teams" ? rules.columns : [];
  const scores = teams.map((seats) => [columnName(table, seats), figure(view.scores[seats[0]])]);
  paint(element, [bidder, bid, view.trump, view.called, scores], () => [
    fact(bidder ? `Bid · ${bidder}` : "Bid", bid, "bid"),
    fact("Trump", view.trump ? [suitMark(view.trump), capitalised(view.trump)] : "–", "trump"),
    rules.sides === "called" &&
      fact("Called", view.called.length ? view.called.map(cardInText) : "–", "called"),
    ...scores.map(([name, score]) => fact(name, score, "team")),
  ]);
}
