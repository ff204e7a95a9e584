// Tapping in a real hand: a key for each card of the deck.

import { cardName } from "../art/cards.js";
import { toast } from "../dialog.js";
import { button, h, paint } from "../dom.js";
import { cardRow, segments } from "../widgets.js";
import { capitalised } from "../words.js";
import { cardSign } from "./shared.js";

/** @import { Deck } from "../types.js" */
/** @typedef {"cards" | "face_up" | "nest"} Pile */

const NAMES = { cards: "Hand", face_up: "Face up", nest: "Nest" };
const HELP = {
  cards: "Tap the cards that you were dealt.",
  face_up: "Tap what lies face up in the nest.",
  nest: "If you won the bid, tap the nest to learn what to bury.",
};

/** A key for each card. @param {Deck} deck @param {(code: string) => void} tap */
export function deckKeys(deck, tap) {
  const longest = Math.max(...Object.values(deck.suits).map((run) => run.length));
  const suits = Object.entries(deck.suits).map(([suit, run]) =>
    h(
      "div",
      { role: "group", "aria-label": capitalised(suit) },
      run.map((code) =>
        button(cardSign(code), () => tap(code), {
          "aria-label": cardName(code),
          "data-card": code,
        }),
      ),
    ),
  );
  const keys = h("div", { class: "keys" }, suits);
  keys.style.setProperty("--half", String(Math.ceil(longest / 2)));
  return keys;
}

export class Picker {
  /** @param {Deck} deck @param {() => void} onchange */
  constructor(deck, onchange) {
    this.deck = deck;
    this.onchange = onchange;
    this.sizes = { cards: deck.hand_size, face_up: deck.face_up, nest: deck.nest_size };
    /** The nest leaves out what is face up. @type {Record<Pile, string[]>} */
    this.piles = { cards: [], face_up: [], nest: [] };
    /** @type {Pile} */
    this.pile = "cards";
    this.order = Object.values(deck.suits).flat();
    this.tabs = h("div");
    this.shown = h("div", { class: "picked" });
    this.keys = deckKeys(deck, (code) => this.tap(code));
    this.element = h("div", { class: "stack picker" }, this.tabs, this.shown, this.keys);
    this.paint();
  }

  /** The cards in a pile, in the deck's order. @param {Pile} pile */
  held(pile) {
    const cards = pile === "nest" ? [...this.piles.nest, ...this.piles.face_up] : this.piles[pile];
    return this.order.filter((code) => cards.includes(code));
  }

  /** @param {string} code */
  tap(code) {
    const { pile } = this;
    if (this.held(pile).includes(code)) return this.set(pile, [code], false);
    if (this.piles.cards.includes(code))
      return toast(`${capitalised(cardName(code))} is in your hand.`);
    if (this.held(pile).length >= this.sizes[pile])
      return toast(`You have chosen ${this.sizes[pile]}. Tap one of them to put it back.`);
    this.set(pile, [code], true);
  }

  /** Takes cards out of every pile, and with `add` puts them in one. @param {Pile} pile @param {string[]} codes @param {boolean} add */
  set(pile, codes, add) {
    for (const each of /** @type {Pile[]} */ (Object.keys(NAMES))) {
      this.piles[each] = this.piles[each].filter((code) => !codes.includes(code));
    }
    if (add) this.piles[pile].push(...codes.filter((code) => this.order.includes(code)));
    this.paint();
    this.onchange();
  }

  clear() {
    this.pile = "cards";
    this.set("cards", this.order, false);
  }

  paint() {
    const piles = /** @type {Pile[]} */ (Object.keys(NAMES)).filter((pile) => this.sizes[pile]);
    const counts = piles.map((pile) => `${this.held(pile).length} of ${this.sizes[pile]}`);
    paint(this.tabs, [counts, this.pile], () =>
      segments(
        "Tap the cards in",
        piles.map((pile, n) => [pile, [NAMES[pile], h("small", {}, counts[n])]]),
        this.pile,
        (pile) => {
          this.pile = /** @type {Pile} */ (pile);
          this.paint();
        },
      ),
    );
    const held = this.held(this.pile);
    paint(this.shown, [held, this.pile], () =>
      held.length ? cardRow(held, this.deck.worth) : h("small", {}, HELP[this.pile]),
    );
    this.shown.style.setProperty("--count", String(Math.max(held.length, this.deck.hand_size)));
    const taken = Object.values(this.piles).flat();
    for (const key of this.keys.querySelectorAll("button")) {
      const code = key.dataset.card ?? "";
      key.setAttribute("aria-pressed", String(held.includes(code)));
      key.classList.toggle("elsewhere", taken.includes(code) && !held.includes(code));
    }
  }
}
