// The end of a hand: how it was scored, what was in the nest, and every card that was played.

import { api, report } from "../api.js";
import { doneTyping, openDialog } from "../dialog.js";
import { button, h, linkButton, paint } from "../dom.js";
import { cardRow, pile } from "../widgets.js";
import { shotName } from "../words.js";
import { podium, story } from "./finale.js";
import { celebrate } from "./motion.js";
import { openSeats } from "./seating.js";
import { auctionTable, trickRow } from "./sheets.js";
import { sound } from "./sounds.js";
import { remarks, sums, totals } from "./sums.js";

/** @import { Recap, ScoreSheet } from "../types.js" */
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
    const sit = () => {
      done?.();
      openSeats(table);
    };
    return [
      you === null ? button("Take a seat", sit) : button("Next hand", next, { class: "primary" }),
    ];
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
  return `${by ? `${by} was` : table.does(bidder, "were", "was")} set ${shot ? `on the ${shotName({ sun })}` : `at ${bid}`}`;
}

/** Whether it went this player's way. Null for a watcher, or if nothing was played. @param {Table} table @param {Recap} recap */
function isGood({ state: { you } }, { winners, bidder, bidders, made }) {
  if (you === null || bidder === null) return null;
  return winners.length ? winners.includes(you) : bidders.includes(you) === made;
}

/** @param {Table} table @param {Recap} recap */
function portrait(table, { winners, bidder, shot, made }) {
  if (winners.length) return podium(table, winners);
  if (shot && made) return h("img", { class: "moon", src: "/static/img/moon.svg", alt: "" });
  return bidder === null ? null : table.face(bidder);
}

/** @param {Table} table @param {number} hand Counted from 0. */
export async function openRecap(table, hand, justEnded = false) {
  const { you } = table.state;
  const reader = you === null ? "" : `?you=${you}`;
  /** @type {Recap | void} */
  const recap = await api(`/tables/${table.code}/hands/${hand}${reader}`).catch(report);
  if (!recap) return;
  /** @type {ScoreSheet | void} */
  const sheet = recap.winners.length
    ? await api(`/tables/${table.code}/sheet`).catch(report)
    : undefined;
  await doneTyping();
  const worth = table.worth(recap.trump);
  const over = recap.winners.length > 0;
  const piles = [pile("The nest", recap.nest, worth), pile("Buried", recap.buried, worth)];
  const scoring = [
    sums(table, recap),
    !over && remarks(recap),
    h("div", { class: "piles" }, piles),
  ];
  const details = h("details", {}, h("summary", {}, over ? "The last hand" : "The whole hand"));
  // Most recaps are never unfolded, and a whole hand is a hundred drawings.
  const unfold = () => details.append(h("div", {}, over && scoring), wholeHand(table, recap));
  details.addEventListener("toggle", unfold, { once: true });

  const review = `/review/${table.code}/${hand + 1}${reader}`;
  const actions = h("div", { class: "buttons" });
  for (const old of document.querySelectorAll("dialog.recap")) {
    if (old instanceof HTMLDialogElement) old.close();
  }
  const dialog = openDialog(
    headline(table, recap),
    [
      h("h3", { class: "totals-title" }, over ? "Final score" : `Score after hand ${hand + 1}`),
      totals(table, recap),
      ...(sheet ? [story(table, sheet, recap.winners), remarks(recap)] : scoring),
      details,
    ],
    [recap.tricks.length > 0 && linkButton("Review", review), actions],
  );
  const good = isGood(table, recap);
  dialog.classList.add("recap", over ? "finale" : "hand-over");
  // The others making their bid is no disaster.
  dialog.dataset.mood = good ? "good" : good === false && (over || !recap.made) ? "bad" : "";
  dialog.querySelector(".dialog-head")?.prepend(portrait(table, recap) ?? "");
  if (over && justEnded && good !== false) {
    sound("won");
    celebrate(dialog);
  }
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
