// Works out what happened between two views, for the screen reader and for the big moments.

import { cardName } from "../art/cards.js";
import { counted, listed } from "../words.js";

/** @import { View } from "../types.js" */
/** @import { Table } from "./table.js" */

/** Every card played this hand, with its seat. @param {View} view */
export function plays(view) {
  const tricks = view.trick ? [...view.tricks, view.trick] : view.tricks;
  return tricks.flatMap(({ leader, cards, winner }) =>
    cards.map((code, index) => ({
      code,
      seat: (leader + index) % view.scores.length,
      winner: index === cards.length - 1 ? winner : null,
    })),
  );
}

/** A hand's number, from 0. It stays the same once the hand is over. @param {View} view */
export function handNumber(view) {
  return view.hands_done - Number(view.phase === "over");
}

/** What to say aloud. @param {Table} table @param {View | null} before The same hand, earlier. */
export function narration(table, before) {
  const { view } = table;
  const lines = [];
  if (!before) {
    lines.push(`Hand ${handNumber(view) + 1}. ${table.does(view.dealer, "deal")}.`);
    if (view.cards.length) lines.push(`You hold ${listed(view.cards.map(cardName))}.`);
    if (!view.nest_taken && view.nest.length)
      lines.push(`Face up in the nest: ${listed(view.nest.map(cardName))}.`);
  }
  for (const { seat, action } of view.calls.slice(before?.calls.length)) {
    const [verb, amount] = action.split(" ");
    if (verb === "moon") lines.push(`${table.does(seat, "shoot")} the moon.`);
    else
      lines.push(
        `${table.does(seat, verb, verb === "pass" ? "passes" : undefined)}${amount ? ` ${amount}` : ""}.`,
      );
  }
  if (view.bidder !== null) {
    if (view.nest_taken && !before?.nest_taken) {
      const nest =
        view.seat === view.bidder && view.nest.length
          ? ` The nest held ${listed(view.nest.map(cardName))}.`
          : "";
      lines.push(`${table.does(view.bidder, "have", "has")} the bid at ${view.bid}.${nest}`);
    }
    if (view.trump && !before?.trump) lines.push(`Trump is ${view.trump}.`);
    for (const code of view.called.slice(before?.called.length)) {
      lines.push(`${table.does(view.bidder, "call")} ${cardName(code)}.`);
    }
  }
  const heard = before ? plays(before).length : view.tricks.length * view.scores.length;
  for (const { code, seat, winner } of plays(view).slice(heard)) {
    lines.push(`${table.does(seat, "play")} ${cardName(code)}.`);
    if (winner !== null) lines.push(`${table.does(winner, "take")} the trick.`);
  }
  return lines;
}

/**
 * The moment that this change deserves, if any.
 * @param {Table} table @param {View} before The same hand, earlier.
 * @returns {{title: string, text: string, card?: string} | null}
 */
export function momentOf(table, before) {
  const { view, rules } = table;
  if (view.bidder === null) return null;
  const bidder = table.name(view.bidder);
  if (view.moon && (!before.moon || before.bidder !== view.bidder)) {
    return {
      title: `${table.does(view.bidder, "shoot")} the moon!`,
      text:
        rules.table.moon === "all-points"
          ? `It needs all ${rules.total_points} points.`
          : `It needs all ${counted(rules.hand_size, "trick")}.`,
    };
  }
  const revealed = plays(view)
    .slice(plays(before).length)
    .find(({ code }) => view.called.includes(code));
  if (revealed) {
    const title =
      revealed.seat === view.bidder
        ? `${table.does(view.bidder, "have", "has")} the called card!`
        : `${table.does(revealed.seat, "are", "is")} the partner!`;
    const together =
      revealed.seat === view.bidder
        ? "It finds no partner."
        : `${table.names([view.bidder, revealed.seat])} play together.`;
    return { title, text: together, card: revealed.code };
  }
  const mine = view.called.slice(before.called.length).find((code) => view.cards.includes(code));
  if (mine && view.seat !== view.bidder) {
    return {
      title: "You are the secret partner",
      text: `${bidder} called your card. Only you know.`,
      card: mine,
    };
  }
  return null;
}
