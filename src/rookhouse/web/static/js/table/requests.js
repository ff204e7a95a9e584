// A question to the table: may a card be taken back, or a seat handed back?

import { button, h, paint } from "../dom.js";

/** @import { Table } from "./table.js" */

/** @param {HTMLElement} element @param {Table} table */
export function paintRequest(element, table) {
  const {
    you,
    table: { request },
  } = table.state;
  paint(element, [request, you], () => {
    if (!request) return null;
    const forSeat = request.kind === "seat";
    /** @param {boolean} agree */
    const answer = (agree) => table.send("answer", { request: request.id, agree });
    if (you !== null && request.waiting.includes(you)) {
      const question = forSeat
        ? `Someone on another device says that they are ${request.name}. Give them that seat and its cards?`
        : `${request.name} asks to take back a card.`;
      return [
        h("p", {}, question),
        button("No", () => answer(false)),
        button("Yes", () => answer(true), { class: "primary" }),
      ];
    }
    const wish = forSeat ? `hand back ${request.name}'s seat` : "take back a card";
    const mine = forSeat ? you === null : you === request.seat;
    return [
      h("p", {}, `Waiting for the table to agree to ${wish}.`),
      mine && button("Cancel", () => table.send("cancel")),
    ];
  });
}
