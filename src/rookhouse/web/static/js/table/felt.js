// The felt: the players round it, and the nest or the trick in the middle.

import { h, paint } from "../dom.js";
import { card, playOrder } from "../widgets.js";
import { capitalised, counted, figure } from "../words.js";
import { flyFrom, flyTo } from "./motion.js";

/** @import { Trick } from "../types.js" */
/** @import { Table } from "./table.js" */

/** Where each seat sits, clockwise from the player's own. @type {Record<number, string[]>} */
const PLACES = {
  2: ["south", "north"],
  3: ["south", "north-west", "north-east"],
  4: ["south", "west", "north", "east"],
  5: ["south", "south-west", "north-west", "north-east", "south-east"],
  6: ["south", "south-west", "far-west", "north", "far-east", "south-east"],
};

/** A call as it is shown: "120", "Pass". @param {string} action */
export function callLabel(action) {
  return capitalised(action.replace("bid ", ""));
}

/** A name that shrinks to fit its longest word, so that Grandma is not taken for Grandpa. @param {string} name */
function nameTag(name) {
  const tag = h("strong", { title: name }, name);
  const letters = Math.max(...name.split(" ").map((word) => word.length));
  tag.style.setProperty("--letters", String(letters));
  return tag;
}

export class Felt {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.plates = table.view.card_counts.map(() => h("li", { class: "seat" }));
    this.slots = this.plates.map(() => h("div", { class: "slot" }));
    this.nest = h("div", { class: "nest" });
    this.middle = h("div", { class: "middle" }, this.nest, this.slots);
    this.element = h(
      "div",
      { class: "felt" },
      h("ul", { "aria-label": "Players" }, this.plates),
      this.middle,
    );
  }

  /** @param {Trick | null} finished A whole trick to show before it is swept away. */
  paint(finished) {
    const { view, rules, state } = this.table;
    const trick = finished ?? view.trick;
    for (const [seat, plate] of this.plates.entries()) {
      const you = state.you ?? 0;
      const dealersRight = view.dealer === you ? "east" : "west";
      const step = (seat - you + rules.players) % rules.players;
      const place = seat < rules.players ? PLACES[rules.players][step] : dealersRight;
      const slot = this.slots[seat];
      plate.dataset.place = slot.dataset.place = place;
      plate.classList.toggle("to-move", seat === (finished ? finished.winner : view.turn));
      plate.classList.toggle("away", Boolean(state.table.seats[seat]?.away));
      this.paintPlate(seat);

      const code = trick?.cards[playOrder(trick, rules.players).indexOf(seat)];
      slot.classList.toggle("winning", seat === (finished ? finished.winner : view.winning));
      paint(slot, code ?? null, () => {
        if (!code) return null;
        const face = card(code, this.table.worth()[code]);
        face.setAttribute(
          "aria-label",
          `${this.table.name(seat)}: ${face.getAttribute("aria-label")}`,
        );
        return face;
      });
    }
    this.paintNest();
  }

  /** @param {number} seat */
  paintPlate(seat) {
    const { view, rules, state } = this.table;
    const { away, stand_in } = state.table.seats[seat] ?? {};
    const name = this.table.name(seat);
    const lastCall = view.calls.filter((call) => call.seat === seat).at(-1);
    const said = view.phase === "auction" && lastCall ? callLabel(lastCall.action) : null;
    const role = this.roleOf(seat);
    const tricks = view.tricks.filter(({ winner }) => winner === seat).length;
    const took = tricks > 0 && `Took ${view.taken[seat]}`;
    const score = rules.sides !== "teams" && seat < rules.players && figure(view.scores[seat]);
    const presence = stand_in ? "Bot plays" : away && "Away";
    const held = view.card_counts[seat];
    const dealer = view.dealer === seat;

    paint(
      this.plates[seat],
      [name, said, role, took, tricks, score, presence, held, dealer],
      () => [
        h(
          "span",
          { class: "backs", role: "img", "aria-label": counted(held, "card") },
          Array.from({ length: Math.min(held, 5) }, () => h("i")),
        ),
        h(
          "div",
          { class: "plate" },
          nameTag(name),
          role && h("span", { class: `role ${role.toLowerCase()}` }, role),
          h(
            "span",
            { class: "figures" },
            score && h("span", { class: "score" }, h("span", { class: "unseen" }, "Score "), score),
            presence
              ? h("span", { class: "presence" }, presence)
              : took && h("span", { class: "took", title: counted(tricks, "trick") }, took),
          ),
          dealer &&
            h(
              "span",
              { class: "dealer", role: "img", "aria-label": "Dealer", title: "Dealer" },
              "D",
            ),
        ),
        said && h("span", { class: `said ${lastCall?.action === "pass" ? "passed" : ""}` }, said),
      ],
    );
  }

  /** @param {number} seat */
  roleOf(seat) {
    const { view, rules, state } = this.table;
    const settled = view.phase !== "auction" && view.bidder !== null;
    if (settled && seat === view.bidder) return "Bidder";
    if (rules.sides === "called") {
      if (!settled || view.sides[seat] !== 0) return null;
      const unplayed = view.called.some((code) => view.cards.includes(code));
      return seat === state.you && unplayed ? "Secret partner" : "Partner";
    }
    const mine =
      state.you !== null && seat !== state.you && view.sides[seat] === view.sides[state.you];
    return mine ? "Partner" : null;
  }

  paintNest() {
    const { view, rules } = this.table;
    const waiting = !view.nest_taken && !view.trick && view.phase !== "over" && rules.nest_size > 0;
    const seen = view.nest.length === rules.nest_size;
    const justTaken = view.nest_taken && view.steps_left.length > 0 && seen;
    const shown = waiting || justTaken ? view.nest : [];
    paint(this.nest, [waiting, shown], () => {
      if (!waiting && !shown.length) return null;
      const backs = Array.from({ length: rules.nest_size - shown.length }, () =>
        h("i", { class: "card" }),
      );
      const faces = shown.map((code) => card(code, rules.worth[code]));
      return [
        h("div", {}, backs, faces),
        h("span", {}, waiting ? `Nest of ${rules.nest_size}` : "From the nest"),
      ];
    });
  }

  /** @param {number} seat */
  placeOf(seat) {
    return this.plates[seat].getBoundingClientRect();
  }

  /** Flies the card that a seat just played onto the felt. @param {number} seat @param {DOMRect} [from] */
  play(seat, from = this.placeOf(seat)) {
    const face = this.slots[seat].firstElementChild;
    if (face) flyFrom(face, from);
  }

  /** @param {number} winner @param {number} duration */
  sweep(winner, duration) {
    for (const face of this.middle.querySelectorAll(".slot .card")) {
      flyTo(face, this.placeOf(winner), duration);
    }
  }

  deal() {
    const from = this.middle.getBoundingClientRect();
    for (const [order, back] of [...this.element.querySelectorAll(".backs i")].entries()) {
      flyFrom(back, from, (order % 5) * 110);
    }
  }
}
