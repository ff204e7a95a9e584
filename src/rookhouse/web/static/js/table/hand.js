// The player's own cards. One tap lifts a card, and a second plays it.

import { cardFace, cardName } from "../art/cards.js";
import { toast } from "../dialog.js";
import { h } from "../dom.js";
import { recall } from "../storage.js";
import { counted } from "../words.js";
import { flyFrom } from "./motion.js";

/** @import { Table } from "./table.js" */

const TALL = 1.4;
// The share of a card's width, and of its height, that holds its rank, suit and crown.
const INDEX_WIDE = 0.46;
const ROW_SHOWN = 0.74;
const SMALLEST_TARGET = 26;
const SMALLEST_CARD = 46;
// With less of a card's width in view than this, the number in its window would be cut in two.
const WINDOW_WIDE = 0.84;
// The share of the screen's height that a hand may take from the felt.
const TALLEST = 0.305;
const TALLEST_TO_BURY = 0.39;
const TEACHER_HEIGHT = 60;
// Two taps closer than this are one shaky tap.
const TREMOR = 250;

/** @param {Table} table */
export function toBury(table) {
  return table.view.steps_left.filter((step) => step === "bury").length;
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
    addEventListener("resize", () => this.layOut());
  }

  /** @param {DOMRect | null} from Where new cards fly in from, if they do. */
  paint(from = null) {
    const { view, myTurn, picked } = this.table;
    for (const [code, button] of this.buttons) {
      if (view.cards.includes(code)) continue;
      button.remove();
      this.buttons.delete(code);
    }
    const choosing = myTurn && (view.phase === "play" || view.phase === "bury");
    const fresh = view.cards.filter((code) => !this.buttons.has(code));
    for (const [place, code] of view.cards.entries()) {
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
        button.replaceChildren(h("span", { class: "card" }, cardFace(code, worth)));
      }
      // In a swap it matters which cards came from the nest.
      const swapping = view.phase === "bury" && Number(this.table.rules.table.swap) > 0;
      const marks = { legal, barred: choosing && !legal, trump, "from-nest": swapping && fromNest };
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
    if (!from) return;
    for (const [order, code] of fresh.entries()) {
      const face = this.buttons.get(code)?.firstElementChild;
      if (face) flyFrom(face, from, order * 55);
    }
  }

  clear() {
    this.buttons.clear();
    this.element.replaceChildren();
  }

  /** @param {string} code */
  add(code) {
    const button = h("button", { type: "button", "data-card": code });
    button.addEventListener("click", (event) => this.tap(code, event));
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

  /** @param {string} code @param {MouseEvent} event */
  tap(code, event) {
    const { table } = this;
    const { view, picked } = table;
    if (!table.myTurn || (view.phase !== "play" && view.phase !== "bury")) return;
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
      this.pickedAt = event.timeStamp;
      table.pick([code]);
    } else if (
      !matchMedia("(pointer: coarse)").matches ||
      event.timeStamp - this.pickedAt > TREMOR
    ) {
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

  /** Fans the cards in as few rows as leave each one readable and easy to hit. */
  layOut() {
    const { view, rules, state } = this.table;
    const room = this.element.clientWidth;
    const count = view.cards.length;
    const large = recall("largeCards");
    const upright = innerHeight > innerWidth;
    const widest = Math.min(innerHeight * (upright ? 0.105 : 0.15), room * 0.19, 112);
    const full = Math.max(widest, SMALLEST_CARD) * (large ? 1.35 : 1);
    const narrowest = large ? full * 0.85 : 52;
    const taught = upright && state.table.lesson ? TEACHER_HEIGHT : 0;
    const tallest = innerHeight * (view.phase === "bury" ? TALLEST_TO_BURY : TALLEST) - taught;
    // With the nest in hand the felt is idle, so each row can show what its cards count.
    const shown = count > rules.hand_size && upright ? 0.97 : ROW_SHOWN;

    // Sized for a full hand, so that the table does not shift as cards are played.
    const fits = [1, 2, 3, 4].map((rows) => {
      const across = Math.ceil(Math.max(count, rules.hand_size) / rows);
      const width = Math.min(
        full,
        room / (1 + INDEX_WIDE * (across - 1)),
        room - SMALLEST_TARGET * (across - 1),
        Math.max(SMALLEST_CARD, tallest / (TALL * (1 + shown * (rows - 1)))),
      );
      return { rows, across, width };
    });
    const best =
      fits.find(({ width }) => width >= Math.min(narrowest, full)) ??
      fits.reduce((a, b) => (b.width > a.width ? b : a));
    const { rows, across: most, width } = best;
    const rowsUsed = Math.max(1, Math.ceil(count / most));
    const across = Math.ceil(count / rowsUsed);
    const step = Math.min(width * 0.9, (room - width) / Math.max(1, across - 1));
    const rise = width * TALL * shown;
    this.element.style.setProperty("--card", `${width}px`);
    this.element.style.height = view.seat === null ? "0" : `${width * TALL + rise * (rows - 1)}px`;

    for (const [place, code] of view.cards.entries()) {
      const row = Math.floor(place / across);
      const inRow = Math.min(across, count - row * across);
      const column = place % across;
      const covered = column < inRow - 1 && step < width * WINDOW_WIDE;
      this.buttons.get(code)?.classList.toggle("covered", covered);
      // A button covers only the part of its card that shows, so no two overlap.
      Object.assign(this.buttons.get(code)?.style ?? {}, {
        left: `${(room - width - step * (inRow - 1)) / 2 + step * column}px`,
        top: `${rise * (row + rows - rowsUsed)}px`,
        width: `${column === inRow - 1 ? width : step}px`,
        height: `${row === rowsUsed - 1 ? width * TALL : rise}px`,
      });
    }
  }
}
