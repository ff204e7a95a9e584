// One step of a reviewed hand, with every card face up.

import { cardName, suitMark } from "../art/cards.js";
import { face } from "../art/faces.js";
import { fill, h, paint } from "../dom.js";
import { whole } from "../parts.js";
import { card, cardRow, playOrder } from "../widgets.js";
import { capitalised, DUMMY } from "../words.js";
import { cardSign, cardsOf } from "./shared.js";

/** @import { Mark, PlayedHand, Step } from "../types.js" */

/** @param {string} code */
function called(code) {
  return h("span", { role: "img", "aria-label": cardName(code) }, cardSign(code));
}

/** The bid, trump and the called cards. @param {string[]} names @param {Pick<Step, "bidder" | "bid" | "moon" | "trump" | "called">} step */
export function contract(names, step) {
  const bid =
    step.bidder === null ? "No bid yet" : `${names[step.bidder]}: ${step.moon ? "moon" : step.bid}`;
  return [
    h("span", {}, bid),
    step.trump && h("span", {}, suitMark(step.trump), capitalised(step.trump)),
    step.called.length > 0 && h("span", {}, "Called", step.called.map(called)),
  ];
}

export class Board {
  /** @param {PlayedHand} hand @param {string[]} faces */
  constructor(hand, faces) {
    this.faces = faces;
    this.hand = hand;
    this.contract = h("p", { class: "contract" });
    this.seats = hand.steps[0].held.map(() => h("li"));
    this.aside = h("div", { class: "aside" });
    this.element = h("div", { class: "board" }, this.contract, h("ul", {}, this.seats), this.aside);
  }

  /** @param {number} at @param {Mark | undefined} mark */
  paint(at, mark) {
    const { names, steps, worth } = this.hand;
    const step = steps[at];
    fill(this.contract, contract(names, step));
    const better = cardsOf(mark?.better ?? []);
    for (const [seat, row] of this.seats.entries()) {
      const { trick } = step;
      const played = trick?.cards[playOrder(trick, names.length).indexOf(seat)];
      const call = steps
        .slice(0, at + 1)
        .reverse()
        .find((each) => each.seat === seat);
      const said = step.stage === "Bidding" && call?.words.replace(/^(bid|shot the) /, "");
      const notes = this.notes(step, seat);
      const won = seat === trick?.winner;
      row.classList.toggle("mover", seat === step.seat);
      row.classList.toggle("won", won);
      paint(row, [step.held[seat], played, said, notes, better, won], () => [
        h(
          "p",
          {},
          this.faces[seat] && face(this.faces[seat]),
          h("strong", {}, whole(names[seat] ?? DUMMY)),
          h("small", {}, notes),
          won && h("span", { class: "unseen" }, "takes the trick"),
        ),
        cardRow(step.held[seat], worth),
        h(
          "div",
          { class: "played" },
          played && [h("span", { class: "unseen" }, "played"), card(played, worth[played])],
        ),
        said && h("span", { class: "said" }, capitalised(said)),
      ]);
      for (const each of row.querySelectorAll(".card")) {
        each.classList.toggle("suggested", better.includes(each.getAttribute("data-card") ?? ""));
      }
    }
    const aside = step.nest.length ? step.nest : step.buried;
    paint(this.aside, [aside, step.nest], () =>
      aside.length
        ? [h("small", {}, step.nest.length ? "Nest" : "Buried"), cardRow(aside, worth)]
        : [],
    );
  }

  /** @param {Step} step @param {number} seat */
  notes(step, seat) {
    if (step.stage === "The deal" || step.stage === "Bidding") return "";
    const partner = this.hand.bidders.includes(seat) && (step.trump || step.called.length);
    const role = seat === step.bidder ? "bidder" : partner ? "partner" : "";
    return [role, step.trick && `${step.taken[seat]} points`].filter(Boolean).join(" · ");
  }
}
