// Puts a state's events into words, for the screen reader and for brief messages.

import { cardName } from "../art/cards.js";
import { listed, shotName } from "../words.js";
import { momentOf } from "./moments.js";

/** @import { TableEvent } from "../types.js" */
/** @import { Table } from "./table.js" */

/** @param {string[]} codes */
export function spoken(codes) {
  return listed(codes.map(cardName));
}

/** What to say aloud. Of a hand that is told afresh, it leaves out the finished tricks. @param {Table} table */
export function narration(table) {
  const { events, fresh } = table.state;
  const past = fresh ? events.map(({ kind }) => kind).lastIndexOf("trick_taken") : -1;
  return events
    .filter(({ kind }, at) => at > past || (kind !== "card_played" && kind !== "trick_taken"))
    .flatMap((event) => {
      const moment = momentOf(table, event);
      return [sentences(table, event), moment ? [moment.title, moment.text] : []].flat();
    });
}

/** @param {Table} table @param {TableEvent} event @returns {string | string[]} */
function sentences(table, event) {
  switch (event.kind) {
    case "dealt":
      return [
        `Hand ${event.hand + 1}. ${table.does(event.seat, "deal")}.`,
        table.view.cards.length ? `You hold ${spoken(table.view.cards)}.` : "",
        event.face_up.length ? `Face up in the nest: ${spoken(event.face_up)}.` : "",
      ].filter(Boolean);
    case "bid":
      return `${table.does(event.seat, "bid")} ${event.amount}.`;
    case "passed":
      return `${table.does(event.seat, "pass", "passes")}.`;
    case "held":
      return `${table.does(event.seat, "hold")}.`;
    case "new_deal_asked":
      return `${table.does(event.seat, "ask")} for a new deal.`;
    case "conceded":
      return `${table.does(event.seat, "give")} up.`;
    case "auction_won":
      return `${table.does(event.seat, "have", "has")} the bid at ${event.moon ? `the ${shotName(table.view)}` : event.bid}.`;
    case "nest_shown":
    case "suit_named":
    case "buried_announced":
      return noticeOf(table, event);
    case "nest_taken":
      return event.seat === table.state.you ? `The nest held ${spoken(event.cards)}.` : [];
    case "trump_named":
      return `Trump is ${event.trump}.`;
    case "card_called":
      return `${table.does(event.seat, "call")} ${cardName(event.card)}.`;
    case "card_played":
      return `${table.does(event.seat, "play")} ${cardName(event.card)}.`;
    case "trick_taken":
      return `${table.does(event.seat, "take")} the trick.`;
    default:
      return [];
  }
}

/** What the others must not miss of a player's move, if this is any. @param {Table} table @param {TableEvent} event */
export function noticeOf(table, event) {
  if (!("seat" in event) || event.seat === table.state.you) return [];
  if (event.kind === "nest_shown") return [`The nest is shown: ${spoken(event.cards)}.`];
  if (event.kind === "suit_named")
    return [`${table.name(event.seat)} names ${event.suit} to follow.`];
  if (event.kind === "buried_shown") return [`Buried face up: ${spoken(event.cards)}.`];
  if (event.kind === "buried_announced")
    return [`${table.name(event.seat)} has buried ${event.words}.`];
  return [];
}
