// A question to the table: may a card be taken back, or a seat handed back?

import { topDialog } from "../dialog.js";
import { button, h, paint } from "../dom.js";
import { listed } from "../words.js";
import { alertTurn } from "./alerts.js";

/** @import { OpenRequest } from "../types.js" */
/** @import { Table } from "./table.js" */

/** It takes a row of its own, so it covers nothing, in whatever is on top, so nothing covers it. */
export class Question {
  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    this.element = h("div", { class: "request", role: "alert" });
    this.alerted = "";
    // Dialogs come and go as children of the body.
    new MutationObserver(() => this.place()).observe(document.body, { childList: true });
  }

  place() {
    const home = topDialog() ?? this.stage.querySelector(".table") ?? this.stage;
    if (this.element.parentNode !== home) home.prepend(this.element);
  }

  /** @param {Table | null} table */
  paint(table) {
    const request = table?.state.table.request;
    this.place();
    if (!table || !request) return paint(this.element, null, () => null);
    const { you, table: about } = table.state;
    const asked = you !== null && request.waiting.includes(you);
    this.element.classList.toggle("asked", asked);
    if (asked && this.alerted !== request.id) alertTurn();
    if (asked) this.alerted = request.id;
    paint(this.element, [request, you, about.seats], () => {
      const [text, ...buttons] = (request.kind === "seat" ? forSeat : forCard)(table, request);
      const cancel = request.yours && button("Cancel", () => table.send("cancel"));
      const choices = asked ? answers(table, request) : [...buttons, cancel].filter(Boolean);
      return [h("p", {}, text), choices.length > 0 && h("div", {}, choices)];
    });
  }
}

/** Those who are away, and hold up a take-back. @param {Table} table */
export function missing(table) {
  const { request, seats } = table.state.table;
  return request?.kind === "take_back" ? request.waiting.filter((seat) => seats[seat].away) : [];
}

/** @param {Table} table @param {OpenRequest} request @param {boolean} agree */
function answer(table, request, agree) {
  return table.send("answer", { request: request.id, agree });
}

/** @param {Table} table @param {OpenRequest} request */
function answers(table, request) {
  return [
    button("No", () => answer(table, request, false)),
    button("Yes", () => answer(table, request, true), { class: "primary" }),
  ];
}

/** @param {Table} table @param {number[]} seats */
function awaited(table, seats) {
  const away = (/** @type {number} */ seat) => table.state.table.seats[seat].away;
  return seats.map((seat) => `${table.name(seat)}${away(seat) ? " (away)" : ""}`);
}

/** @typedef {[string, ...(HTMLElement | false)[]]} Words What is said, and the ways out of a wait. */

/** @param {Table} table @param {OpenRequest} request @returns {Words} */
function forCard(table, request) {
  const { you } = table.state;
  const wish = `${table.does(request.seat, "ask")} to take back a card.`;
  if (you !== null && request.waiting.includes(you)) return [wish];
  const text = `${wish} Waiting for ${listed(awaited(table, request.waiting))}.`;
  if (you === null) return [text];
  const away = missing(table);
  const standIn = () => Promise.all(away.map((seat) => table.send("stand_in", { seat })));
  const label =
    away.length > 1 ? "Let bots play for them" : `Let a bot play for ${table.names(away)}`;
  return [
    text,
    away.length > 0 && button(label, standIn),
    !request.yours && button("Say no", () => answer(table, request, false)),
  ];
}

/** @param {Table} table @param {OpenRequest} request @returns {Words} */
function forSeat(table, { seat, name, waiting, yours }) {
  const { you, table: about } = table.state;
  const someone = "Someone on another device says that they are";
  const what = about.status === "lobby" ? "seat" : "seat and its cards";
  if (seat === you) return [`${someone} you. Give them your ${what}?`];
  if (you !== null && waiting.includes(you))
    return [`${someone} ${name}, who is away. Give them that ${what}?`];
  const here = waiting.filter((other) => !about.seats[other].away);
  const whom = awaited(table, here.length ? here : waiting).join(" or ");
  if (!yours) return [`Someone asks for ${name}'s seat. Waiting for ${whom}.`];
  if (here.includes(seat))
    return [`Waiting for ${name}, who is here on another device. Say yes there, or close it.`];
  return [`You ask for ${name}'s seat. Waiting for ${whom} to agree.`];
}
