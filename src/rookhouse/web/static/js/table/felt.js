// The felt: the players round it, and the nest or the trick in the middle.

import { fill, h, paint } from "../dom.js";
import { recall } from "../storage.js";
import { card, playOrder } from "../widgets.js";
import { counted } from "../words.js";
import { tintsNest, toBury } from "./hand.js";
import { flyFrom, gatherTo, toss } from "./motion.js";
import { Seat } from "./seat.js";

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
const DEALING_ROUNDS = 4;

/** @param {number} least @param {number} value @param {number} most */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

export class Felt {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.seats = table.view.card_counts.map((_, seat) => new Seat(table, seat));
    this.slots = this.seats.map(() => h("div", { class: "slot" }));
    this.nest = h("div", { class: "nest" });
    this.middle = h("div", { class: "middle" }, this.nest, this.slots);
    this.far = h("div", { class: "far" });
    this.west = h("div", { class: "west" });
    this.east = h("div", { class: "east" });
    this.element = h("div", { class: "felt" }, this.west, this.far, this.east, this.middle);
    /** The player's own seat is beside their cards, off the felt. */
    this.near = h("div", { class: "near" });
    /** @type {Trick | null} */
    this.finished = null;
    this.places = "";
    // Container units would do this, on a newer phone.
    new ResizeObserver(() => this.fitSeats()).observe(this.element);
    new ResizeObserver(() => this.fitCards()).observe(this.middle);
  }

  /** @param {Trick | null} finished A whole trick to show before it is swept away. */
  paint(finished) {
    const { view, rules } = this.table;
    const trick = finished ?? view.trick;
    this.finished = finished;
    this.arrange();
    for (const [seat, slot] of this.slots.entries()) {
      const code = trick?.cards[playOrder(trick, rules.players).indexOf(seat)];
      slot.classList.toggle("winning", seat === (finished ? finished.winner : view.winning));
      paint(slot, code ? [code, this.table.faces[seat]] : null, () => {
        if (!code) return null;
        const face = card(code, this.table.worth()[code]);
        const label = `${this.table.name(seat)}: ${face.getAttribute("aria-label")}`;
        face.setAttribute("aria-label", label);
        // Among so many, a card's place does not say whose it is.
        if (rules.players > 4) face.append(this.table.face(seat));
        return face;
      });
    }
    this.paintNest();
    for (const seat of this.seats) seat.paint(finished);
  }

  arrange() {
    const { view, rules, state } = this.table;
    const you = state.you ?? 0;
    const dummy = view.dealer === you ? "east" : "west";
    const places = `${you} ${dummy} ${view.phase === "play"}`;
    if (this.places === places) return;
    this.places = places;
    for (const side of [this.far, this.west, this.east]) fill(side);
    const clockwise = PLACES[rules.players].map((_, step) => (you + step) % rules.players);
    if (this.seats.length > rules.players) clockwise.push(rules.players);
    for (const [step, seat] of clockwise.entries()) {
      const place = PLACES[rules.players][step] ?? dummy;
      const { element } = this.seats[seat];
      element.dataset.place = this.slots[seat].dataset.place = place;
      if (place === "south") fill(this.near, element);
      else if (/north|far/.test(place)) this.far.append(element);
      else (place.endsWith("west") ? this.west : this.east).append(element);
    }
    this.fitSeats();
  }

  get type() {
    return Number.parseFloat(getComputedStyle(this.element).fontSize);
  }

  fitSeats() {
    const { clientWidth: width, clientHeight: height, style, classList } = this.element;
    if (!width) return;
    const { type } = this;
    const side = clamp(4.25 * type, width * 0.185, 8 * type);
    const across = this.far.children.length;
    // On a long, low felt the far seats stand beside the trick, which gets all of the height.
    const low = height < 17 * type && width > Math.max(1.9 * height, 22 * type);
    const beside = low && across < 3 && this.table.view.phase === "play";
    const far = Math.min(beside ? width / 2 - height * 0.42 : width / across - 4, 14 * type);
    const lying = height < 17 * type || (height < 30 * type && width > 1.5 * height);
    const wanted = Math.min(width * 0.15, height * 0.18, lying ? far - 5 * type : far);
    const face = Math.round(clamp(2.1 * type, wanted, 5.2 * type));
    classList.toggle("roomy", width > 32 * type);
    style.setProperty("--face", `${face}px`);
    style.setProperty("--height", `${height}px`);
    style.setProperty("--side", `${side}px`);
    classList.toggle("beside", beside);
    classList.toggle("lying", lying);
    classList.toggle("tight", face < 2.9 * type);
    const letters = type * (face < 2.9 * type ? 0.85 : 0.95);
    for (const seat of this.seats) {
      const home = seat.element.parentElement;
      const room = home === this.far ? far - (lying ? face + 4 : 0) : side;
      seat.room = home === this.near ? 4.5 : (room - 10) / letters;
      seat.paint(this.finished);
    }
  }

  fitCards() {
    const { type } = this;
    const { style } = this.middle;
    const { players } = this.table.rules;
    const across = players === 3 ? 2.3 : 3.25;
    // Short of room, large cards overlap rather than shrink. Each rank and suit still shows.
    const down = recall("largeCards") ? 2.3 : 2.98;
    const { clientWidth: wide, clientHeight: tall } = this.middle;
    const size = clamp(26, Math.min(wide / across, (tall - 4) / down), 8 * type);
    style.setProperty("--card", `${size}px`);
    style.setProperty("--spread", `${Math.min(size * 0.88, (tall - 4 - size * 1.44) / 2)}px`);
  }

  paintNest() {
    const { view, rules } = this.table;
    if (view.phase === "bury" && view.turn === view.seat) return this.paintBurying();
    const waiting = !view.nest_taken && !view.trick && view.phase !== "over" && rules.nest_size > 0;
    const seen = view.nest.length === rules.nest_size;
    const justTaken = view.nest_taken && view.steps_left.length > 0 && seen;
    const shown = waiting || justTaken ? view.nest : [];
    const held = shown.some((code) => view.cards.includes(code));
    const tinted = held && tintsNest(this.table);
    paint(this.nest, [waiting, shown, held, tinted], () => {
      if (!waiting && !shown.length) return null;
      const backs = Array.from({ length: rules.nest_size - shown.length }, () =>
        h("i", { class: "card" }),
      );
      const faces = shown.map((code) => card(code, rules.worth[code]));
      // How many widths of a card the row takes.
      const length = 1 + backs.length * 0.18 + Math.max(0, faces.length - 1) * 0.46;
      this.nest.style.setProperty("--share", String(Math.min(1, 3.1 / length)));
      return [
        h("div", { class: tinted && "from-nest" }, backs, faces),
        h(
          "span",
          {},
          waiting ? `Nest of ${rules.nest_size}` : held ? "The nest, now yours" : "From the nest",
        ),
      ];
    });
  }

  /** The cards picked so far, where none hides another. */
  paintBurying() {
    const { picked } = this.table;
    const worth = this.table.worth();
    const size = toBury(this.table);
    const legend = !picked.length && this.table.view.nest_taken && tintsNest(this.table);
    paint(this.nest, [picked, legend], () => {
      const points = picked.reduce((sum, code) => sum + worth[code], 0);
      const gaps = Array.from({ length: size - picked.length }, () =>
        h("span", { class: "card gap" }),
      );
      this.nest.style.setProperty("--share", String(Math.min(1, 3.1 / (0.54 + size * 0.46))));
      return [
        h(
          "div",
          {},
          picked.map((code) => card(code, worth[code])),
          gaps,
        ),
        h("span", {}, legend ? "Nest cards are blue" : `To bury: ${counted(points, "point")}`),
      ];
    });
  }

  /** Flies the card that a seat just played onto the felt. @param {number} seat @param {DOMRect} [from] */
  play(seat, from) {
    const face = this.slots[seat].firstElementChild;
    if (face) flyFrom(face, from ?? this.seats[seat].place, 0, Boolean(from));
  }

  /** @param {number} winner @param {number} duration */
  sweep(winner, duration) {
    const top = this.slots[winner].getBoundingClientRect();
    for (const face of this.middle.querySelectorAll(".slot .card")) {
      gatherTo(face, top, this.seats[winner].place, duration);
    }
  }

  /** Sends a card's back flying from the middle to a seat. @param {number} seat @param {number} delay */
  send(seat, delay) {
    const back = h("i", { class: "card flying" });
    this.middle.append(back);
    toss(back, this.seats[seat].place, delay);
  }

  deal() {
    const { view, state } = this.table;
    const count = this.seats.length;
    for (let turn = 0; turn < DEALING_ROUNDS * count; turn++) {
      const seat = (view.dealer + 1 + turn) % count;
      if (seat !== state.you) this.send(seat, (turn * 170) / count);
    }
  }

  /** @param {number} seat */
  takeNest(seat) {
    for (let order = 0; order < this.table.rules.nest_size; order++) this.send(seat, order * 60);
  }

  /** Shows what a trick counted, rising from its winner. @param {number} seat @param {number} points */
  count(seat, points) {
    const gain = h("b", { class: "gain", "aria-hidden": "true" }, `+${points}`);
    this.seats[seat].portrait.append(gain);
    setTimeout(() => gain.remove(), 1100);
  }
}
