// The end of a hand: how it was scored, what was in the nest, and every card that was played.

import { api, report } from "../api.js";
import { doneTyping, openDialog } from "../dialog.js";
import { button, h, linkButton, paint } from "../dom.js";
import { bullets, cardRow, pile } from "../widgets.js";
import { figure, shotName, signed, withMinusSigns } from "../words.js";
import { auctionTable, trickRow } from "./sheets.js";
import { columnName } from "./status.js";

/** @import { Recap } from "../types.js" */
/** @import { Table } from "./table.js" */

/** The ways on from a finished hand. @param {Table} table @param {() => void} [done] */
export function afterHandButtons(table, done) {
  const {
    you,
    table: { status },
  } = table.state;
  if (status === "playing") {
    const next = () => {
      done?.();
      table.send("next", { version: table.state.version });
    };
    return [you !== null && button("Next hand", next, { class: "primary" })];
  }
  const started = Boolean(table.state.table.rematch);
  function rematch() {
    if (!started) return table.send("rematch");
    done?.();
    return table.joinRematch();
  }
  return [
    linkButton("Home", "/"),
    (you !== null || started) &&
      button(started ? "Join the rematch" : "Rematch", rematch, { class: "primary" }),
  ];
}

/** @param {Table} table @param {Recap} recap */
function headline(table, { winners, bidder, shot, made, bid, sun, redealt, by }) {
  if (winners.length) return `${table.names(winners)} won the game!`;
  if (bidder === null) return redealt ? "A new deal" : "Everyone passed";
  const who = by ?? table.name(bidder);
  if (shot && made) return `${who} made the ${shotName({ sun })}!`;
  if (made) return `${who} made the bid of ${bid}`;
  return `${by ? `${by} was` : table.does(bidder, "were", "was")} set`;
}

/** @param {Table} table @param {number} hand Counted from 0. */
export async function openRecap(table, hand) {
  const { you } = table.state;
  const reader = you === null ? "" : `?you=${you}`;
  /** @type {Recap | void} */
  const recap = await api(`/tables/${table.code}/hands/${hand}${reader}`).catch(report);
  if (!recap) return;
  await doneTyping();
  const worth = table.worth(recap.trump);
  const totals = table.rules.columns.map((seats) =>
    h(
      "div",
      {
        class: recap.winners.includes(seats[0]) ? "winner" : recap.changes[seats[0]] < 0 && "down",
      },
      h("dt", {}, columnName(table, seats)),
      h(
        "dd",
        {},
        h("b", {}, figure(recap.scores[seats[0]])),
        h("small", {}, recap.changes[seats[0]] ? signed(recap.changes[seats[0]]) : "–"),
      ),
    ),
  );
  const piles = [pile("The nest", recap.nest, worth), pile("Buried", recap.buried, worth)];
  const details = h("details", {}, h("summary", {}, "The whole hand"));
  // Most recaps are never unfolded, and a whole hand is a hundred drawings.
  details.addEventListener("toggle", () => details.append(wholeHand(table, recap)), { once: true });

  const review = `/review/${table.code}/${hand + 1}${reader}`;
  const actions = h("div", { class: "buttons" });
  for (const old of document.querySelectorAll("dialog.recap")) {
    if (old instanceof HTMLDialogElement) old.close();
  }
  const dialog = openDialog(
    headline(table, recap),
    [
      recap.shot && recap.made && h("img", { class: "moon", src: "/static/img/moon.svg", alt: "" }),
      h("dl", { class: "totals" }, totals),
      bullets(recap.lines.map(withMinusSigns), "reasons"),
      h("div", { class: "piles" }, piles),
      details,
    ],
    [linkButton("Review", review), actions],
  );
  dialog.classList.add("recap");
  table.follow(dialog, () => {
    // Someone else may deal the next hand while this one is still being read.
    const latest = table.view.phase === "over" && table.view.hands_done === hand + 1;
    paint(actions, [latest, table.state.table.rematch], () => {
      const onward = latest ? afterHandButtons(table, () => dialog.close()).filter(Boolean) : [];
      return onward.length
        ? onward
        : button("Back to the table", () => dialog.close(), { class: "primary" });
    });
  });
}

/** @param {Table} table @param {Recap} recap */
function wholeHand(table, recap) {
  const worth = table.worth(recap.trump);
  return h(
    "div",
    {},
    recap.deal.flatMap((cards, seat) => [
      h("h3", {}, `Dealt to ${seat === table.state.you ? "you" : table.name(seat)}`),
      cardRow(cards, worth),
    ]),
    h("h3", {}, "The auction"),
    auctionTable(table, recap.calls),
    recap.trump && h("p", {}, `Trump was ${recap.trump}.`),
    recap.tricks.flatMap((trick, index) => [
      h("h3", {}, `Trick ${index + 1}`),
      trickRow(table, trick, worth),
    ]),
  );
}
