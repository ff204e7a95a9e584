// The player's own cards. One tap lifts a card and a second plays it, or it can be dragged.

import { cardFace, cardName } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { toast } from "../dialog.js";
import { h } from "../dom.js";
import { recall } from "../storage.js";
import { counted } from "../words.js";
import { allowDragging } from "./drag.js";
import { arranged, placeCards, rowsOf, sizeFan, widestCard } from "./fan.js";
import { flyFrom } from "./motion.js";

/** @import { Room } from "./fan.js" */
/** @import { Table } from "./table.js" */

const TEACHER_HEIGHT = 30;
const FEW = 8;
// Two taps closer than this are one shaky tap.
const TREMOR = 250;

/** @param {Table} table */
export function toBury(table) {
  return table.view.steps_left.filter((step) => step === "bury").length;
}

/** How many cards the bidder must swap if any, or 0 for any number. @param {Table} table */
export function swapSize(table) {
  return Number(table.rules.table.swap) || 0;
}

/** Whether the nest's cards stand out in the hand. A suggestion has much the same tint. @param {Table} table */
export function tintsNest(table) {
  const advised = table.state.table.lesson || table.coach.hint;
  return toBury(table) > 0 && (swapSize(table) > 0 || !advised);
}

/** Stops a dialog short of the hand, by which its choice is made. @param {HTMLDialogElement} dialog */
export function keepHandInView(dialog) {
  const hand = document.querySelector(".hand") ?? document.body;
  const fit = () => dialog.style.setProperty("--hand", `${hand.clientHeight}px`);
  const observer = new ResizeObserver(fit);
  observer.observe(hand);
  dialog.addEventListener("close", () => observer.disconnect());
  dialog.classList.add("above-hand");
  fit();
}

export class Hand {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.element = h("div", { class: "hand", role: "group", "aria-label": "Your cards" });
    /** Buttons last as long as their cards, so that focus stays. @type {Map<string, HTMLButtonElement>} */
    this.buttons = new Map();
    this.pickedAt = 0;
    this.element.addEventListener("keydown", (event) => this.move(event));
    /** @type {string[][]} */
    this.rows = [];
    this.across = 0;
    this.longest = 0;
    addEventListener("resize", () => this.layOut());
    allowDragging(
      this.element,
      () => this.choosing,
      (code, out) => this.drop(code, out),
    );
  }

  get cards() {
    const { cards, trumps_held, trump } = this.table.view;
    return arranged(cards, trumps_held, trump);
  }

  get choosing() {
    const { myTurn, view } = this.table;
    return myTurn && (view.phase === "play" || view.phase === "bury");
  }

  /** @param {DOMRect | null} from Where new cards fly in from, if they do. */
  paint(from = null) {
    const { view, picked } = this.table;
    for (const [code, button] of this.buttons) {
      if (view.cards.includes(code)) continue;
      button.remove();
      this.buttons.delete(code);
    }
    const { choosing, cards } = this;
    const tinted = tintsNest(this.table);
    const fresh = cards.filter((code) => !this.buttons.has(code));
    for (const [place, code] of cards.entries()) {
      const button = this.buttons.get(code) ?? this.add(code);
      if (this.element.children[place] !== button) {
        this.element.insertBefore(button, this.element.children[place] ?? null);
      }
      const legal = choosing && this.isLegal(code);
      const worth = this.table.worth()[code];
      const trump = view.trumps_held.includes(code);
      const fromNest = !view.trick && view.nest_taken && view.nest.includes(code);
      if (button.dataset.worth !== String(worth)) {
        button.dataset.worth = String(worth);
        const marks = [h("i", { class: "crown" }), h("i", { class: "tick" }, icon("tick"))];
        button.replaceChildren(h("span", { class: "card" }, cardFace(code, worth), marks));
      }
      const marks = { legal, barred: choosing && !legal, trump, "from-nest": tinted && fromNest };
      for (const [mark, on] of Object.entries(marks)) button.classList.toggle(mark, on);
      const facts = [
        trump && "trump",
        worth > 0 && counted(worth, "point"),
        fromNest && "from the nest",
        marks.barred && "not allowed",
      ];
      button.setAttribute("aria-label", [cardName(code), ...facts.filter(Boolean)].join(", "));
      button.setAttribute("aria-pressed", String(legal && picked.includes(code)));
    }
    this.layOut();
    for (const [order, code] of fresh.entries()) {
      const button = this.buttons.get(code);
      // A new card has no old place to slide from.
      for (const slide of button?.getAnimations() ?? []) slide.finish();
      if (from && button?.firstElementChild) flyFrom(button.firstElementChild, from, order * 55);
    }
  }

  clear() {
    this.buttons.clear();
    this.element.replaceChildren();
  }

  /** @param {string} code */
  add(code) {
    const button = h("button", { type: "button", "data-card": code });
    button.addEventListener("click", (event) => this.tap(code, event.timeStamp));
    this.buttons.set(code, button);
    return button;
  }

  /** @param {string} code */
  actionOf(code) {
    return `${this.table.view.phase === "bury" ? "discard" : "play"} ${code}`;
  }

  /** @param {string} code */
  isLegal(code) {
    return this.table.view.legal.includes(this.actionOf(code));
  }

  /** A finger that only slid a little meant to lift the card, never to play it. @param {string} code @param {boolean} out */
  async drop(code, out) {
    const { table } = this;
    if (!this.choosing) return;
    if (out && table.view.phase === "play" && this.isLegal(code))
      await table.act([this.actionOf(code)]);
    else if (!table.picked.includes(code)) this.tap(code, performance.now());
  }

  /** @param {string} code @param {number} time */
  tap(code, time) {
    const { table } = this;
    const { view, picked } = table;
    if (!this.choosing) return;
    // The server knows why a card is not allowed, and says so when it refuses it.
    if (!this.isLegal(code))
      return void table.send("act", {
        version: table.state.version,
        actions: [this.actionOf(code)],
      });

    if (view.phase === "bury") {
      if (picked.includes(code)) table.pick(picked.filter((other) => other !== code));
      else if (picked.length < toBury(table)) table.pick([...picked, code]);
      else toast(`You have chosen ${picked.length}. Tap one of them to put it back.`);
    } else if (!picked.includes(code)) {
      this.pickedAt = time;
      table.pick([code]);
    } else if (!matchMedia("(pointer: coarse)").matches || time - this.pickedAt > TREMOR) {
      table.act([this.actionOf(code)]);
    }
  }

  /** @param {KeyboardEvent} event */
  move(event) {
    const buttons = [...this.element.querySelectorAll("button")];
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    /** @type {Record<string, number | undefined>} */
    const places = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 };
    const place = places[event.key];
    if (event.key === "Escape") this.table.pick([]);
    if (place === undefined) return;
    event.preventDefault();
    buttons.at(place)?.focus();
  }

  /** What the screen can spare. The rest is for the felt. @returns {Room} */
  room() {
    const { view, state } = this.table;
    const upright = innerHeight > innerWidth;
    const squat = !upright && innerHeight <= 540;
    const large = recall("largeCards") ? 1.3 : 1;
    const share = upright ? (innerHeight - 200) * 0.42 : innerHeight * (squat ? 0.27 : 0.245);
    const taught = upright && state.table.lesson ? TEACHER_HEIGHT : 0;
    // While cards are buried the felt is idle.
    const burying = upright && view.phase === "bury" && view.turn === view.seat;
    const height = (share - taught) * Math.max(large, burying ? 1.4 : 1);
    const width = this.element.clientWidth;
    return {
      width,
      height,
      squat,
      strip: burying ? 44 : 0,
      widest: Math.min(width * 0.26, 150) * large,
      enough: Math.max(74, width * 0.17) * large,
    };
  }

  layOut() {
    const { view, rules } = this.table;
    const room = this.room();
    // Sized for a full hand, so that cards keep their size as others are played.
    const full = sizeFan(Math.max(view.cards.length, rules.hand_size), room);
    // A few are better in one row, and a little smaller.
    const few = view.cards.length <= FEW && full.most < FEW && rules.hand_size > FEW;
    const size = few ? sizeFan(FEW, { ...room, widest: full.card }) : full;
    // A card keeps its row as others are played, until one row holds them all.
    const kept = this.rows.map((row) => row.filter((code) => view.cards.includes(code)));
    const { cards } = this;
    const same = kept.flat().join() === cards.join() && this.across === size.across;
    const keep = same && cards.length > size.most;
    this.rows = (keep ? kept : rowsOf(cards, size)).filter((row) => row.length);
    this.across = size.across;
    if (!keep) this.longest = Math.max(1, ...this.rows.map((row) => row.length));
    const card = Math.min(size.card, widestCard(this.longest, size.tilt, room));
    this.element.style.setProperty("--card", `${card}px`);
    const fan = placeCards(this.rows, { ...size, card }, room);
    this.element.style.height = view.seat === null ? "0" : `${fan.height}px`;
    for (const { code, angle, x, y, width, height, covered } of fan.places) {
      const button = this.buttons.get(code);
      if (!button) continue;
      button.classList.toggle("covered", covered);
      button.style.setProperty("--angle", `${angle}rad`);
      // A button covers only the part of its card that shows, so no two overlap.
      Object.assign(button.style, {
        translate: `${x}px ${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    }
  }
}
