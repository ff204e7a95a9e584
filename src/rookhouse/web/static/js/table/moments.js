// The big moments of a hand: a moon, a partner found, a bid made or set.

import { h } from "../dom.js";
import { card } from "../widgets.js";
import { counted, shotName } from "../words.js";
import { bidIsOurs } from "./contract.js";
import { celebrate } from "./motion.js";
import { sound } from "./sounds.js";

/** @import { TableEvent } from "../types.js" */
/** @import { Table } from "./table.js" */
/**
 * @typedef {object} Moment
 * @property {"moon" | "partner" | "good" | "bad"} kind Good and bad are so for this player.
 * @property {string} title
 * @property {string} text
 * @property {string} [card]
 * @property {boolean} [grand]
 */

const SHOWN = 2800;

/**
 * The banner that an event deserves, if any.
 * @param {Table} table @param {TableEvent} event
 * @returns {Moment | null}
 */
export function momentOf(table, event) {
  const { rules } = table;
  if (event.kind === "moon_shot") {
    return {
      kind: "moon",
      title: `${table.does(event.seat, "shoot")} the moon!`,
      text:
        rules.table.moon === "all-points"
          ? `It needs all ${rules.total_points} points.`
          : `It needs all ${counted(rules.hand_size, "trick")}.`,
    };
  }
  if (event.kind === "sun_shot") {
    const text = "It needs every point and every trick.";
    return { kind: "moon", title: `${table.does(event.seat, "shoot")} the sun!`, text };
  }
  if (event.kind === "partner_revealed") {
    const { seat, bidder, card } = event;
    return seat === bidder
      ? {
          kind: "partner",
          title: `${table.does(seat, "have", "has")} the called card!`,
          text: "It finds no partner.",
          card,
        }
      : {
          kind: "partner",
          title: `${table.does(seat, "are", "is")} the partner!`,
          text: `${table.names([bidder, seat])} play together.`,
          card,
        };
  }
  if (event.kind === "card_called" && event.yours) {
    return {
      kind: "partner",
      title: "You are the secret partner",
      text: `${table.name(event.seat)} called your card. Only you know.`,
      card: event.card,
    };
  }
  return null;
}

/** The banner for a bid whose fate is certain. @param {Table} table @returns {Moment | null} */
export function outcomeOf(table) {
  const { contract, bidder, moon, bid } = table.view;
  if (!contract?.outcome || bidder === null) return null;
  const made = contract.outcome === "made";
  const good = (bidIsOurs(table) ?? true) === made;
  const aim = moon ? `the ${shotName(table.view)}` : bid;
  return {
    kind: good ? "good" : "bad",
    title: made ? (moon ? `The ${shotName(table.view)} is made!` : "Bid made!") : "Set!",
    text: made
      ? `${table.name(bidder)} bid ${aim}, and got there.`
      : `${table.name(bidder)} cannot make ${aim}.`,
    grand: good && made && moon,
  };
}

/** @param {HTMLElement} element The table's. @param {Moment} moment */
export function showMoment(element, { kind, title, text, card: code, grand }) {
  const banner = h(
    "div",
    { class: `moment ${kind}` },
    code && card(code),
    kind === "moon" && h("img", { src: "/static/img/moon.svg", alt: "" }),
    h("p", {}, h("strong", {}, title), text),
  );
  element.querySelector(kind === "partner" ? ".moment.partner" : ".moment:not(.partner)")?.remove();
  element.append(banner);
  sound(kind);
  if (grand) celebrate(element);
  setTimeout(() => banner.remove(), SHOWN);
}
