// One player at the table: a face and a name, marked with their side, the deal and the bid.

import { icon } from "../art/icons.js";
import { h, paint } from "../dom.js";
import { capitalised, counted, figure, shotName } from "../words.js";

/** @import { Children } from "../dom.js" */
/** @import { Trick } from "../types.js" */
/** @import { Table } from "./table.js" */

const BACKS_SHOWN = 5;

/** A call as it is shown: "120", "Pass". @param {string} action */
export function callLabel(action) {
  return capitalised(action.replace("bid ", ""));
}

/** @param {string} kind @param {string} label @param {Children} content */
function badge(kind, label, content) {
  return h("span", { class: kind, role: "img", "aria-label": label, title: label }, content);
}

export class Seat {
  /** @param {Table} table @param {number} seat */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
    this.portrait = h("div", { class: "portrait" });
    this.plate = h("div", { class: "plate" });
    this.call = h("div", { class: "call" });
    this.element = h("div", { class: "seat", role: "group" }, this.portrait, this.plate, this.call);
    /** The room for the name, in ems. */
    this.room = 4;
  }

  /** @param {Trick | null} finished */
  paint(finished) {
    const { table, seat, element } = this;
    const { view, state } = table;
    const ally = view.allies[seat];
    element.setAttribute("aria-label", table.name(seat));
    element.dataset.side = ally === null ? "unknown" : ally ? "us" : "them";
    element.classList.toggle("to-move", seat === (finished ? finished.winner : view.turn));
    element.classList.toggle("away", Boolean(state.table.seats[seat]?.away));
    this.paintPortrait();
    this.paintPlate();
    const last = view.calls.filter((call) => call.seat === seat).at(-1);
    const said = view.phase === "auction" && last?.action;
    const kind = said === "pass" ? "passed" : seat === view.bidder ? "highest" : "";
    paint(
      this.call,
      [said, kind],
      () => said && h("b", { class: `said ${kind}` }, said === "pass" ? "Passed" : callLabel(said)),
    );
  }

  paintPortrait() {
    const { table, seat } = this;
    const { view, rules } = table;
    const held = view.card_counts[seat];
    const bidder = view.contract && view.bidder !== null && seat === view.bidder;
    const bid = view.moon ? capitalised(shotName(view)) : view.bid;
    const called = rules.sides === "called" && view.contract && !bidder && view.sides[seat] === 0;
    const facts = [table.faces[seat], held, bidder && bid, called, view.dealer];
    paint(this.portrait, facts, () => [
      badge(
        "backs",
        counted(held, "card"),
        Array.from({ length: Math.min(held, BACKS_SHOWN) }, () => h("i")),
      ),
      table.face(seat),
      view.dealer === seat && badge("dealer", "Dealer", "D"),
      bidder &&
        badge("role bidder", `Bidder: ${bid}`, [
          icon("bid"),
          h("span", {}, view.moon ? bid : `Bid ${bid}`),
        ]),
      called &&
        badge("role called", "The bidder's partner", [icon("people"), h("span", {}, "Called")]),
    ]);
  }

  paintPlate() {
    const { table, seat } = this;
    const { view, rules, state } = table;
    const { away, stand_in } = state.table.seats[seat] ?? {};
    const name = table.shortName(seat, this.room);
    // The contract bar has the points of each side, so only what it cannot show is here.
    const apart = rules.columns.length > 2 && rules.sides !== "called" && seat !== view.bidder;
    const { sides, taken, tricks } = table.counted;
    const unplaced = sides[seat] === null;
    const bonus =
      Number(rules.table.trick_bonus ?? 0) * tricks.filter(({ winner }) => winner === seat).length;
    const took = apart || unplaced ? taken[seat] + bonus : 0;
    const presence = stand_in ? "Bot plays" : away && "Away";
    // The toolbar has the player's own score, and both where there are two.
    const score = rules.columns.length > 2 && seat !== state.you && figure(view.scores[seat]);
    const ally = view.allies[seat] && seat !== state.you;
    const side = ally && (rules.sides === "called" && view.sides[seat] !== 0 ? "Ally" : "Partner");
    const shown = presence || score;
    paint(this.plate, [name, side, shown, took, unplaced], () => [
      h("strong", { title: table.name(seat) }, name),
      (side || shown) &&
        h(
          "span",
          { class: "figures" },
          side && badge("side", "On your side", side),
          presence
            ? h("span", { class: "presence" }, presence)
            : score && h("span", { class: "score" }, h("span", {}, "Score "), score),
        ),
      took > 0 && h("b", { class: unplaced ? "took unplaced" : "took" }, `Took ${took}`),
    ]);
  }

  /** Where cards fly from and to. */
  get place() {
    return this.portrait.getBoundingClientRect();
  }
}
