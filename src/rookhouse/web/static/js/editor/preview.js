// The deck, the deal and the points, as they stand.

import { cardFace, cardName } from "../art/cards.js";
import { h, paint } from "../dom.js";
import { counted, listed } from "../words.js";

/** @import { Draft } from "../types.js" */
/** @import { Part } from "./types.js" */

/** Every card, a suit to a row. @returns {Part} */
export function deckPicture() {
  const element = h("div", { class: "deck" });
  return {
    element,
    show({ deck: { trumps, suits, worth } }) {
      /** @param {string[]} codes */
      function row(codes) {
        const said = codes.map((code) => cardName(code) + (worth[code] ? ` (${worth[code]})` : ""));
        const faces = codes.map((code) => h("span", {}, cardFace(code, worth[code])));
        return h("div", { role: "img", "aria-label": listed(said) }, faces);
      }
      const rows = [trumps, ...Object.values(suits)].filter((codes) => codes.length);
      paint(element, [rows, worth], () => rows.map(row));
    },
  };
}

/** Three figures that say what game this is. @returns {Part} */
export function figures() {
  const element = h("span", { class: "figures" });
  return {
    element,
    show({ deck, rules }) {
      const { left_over: over } = deck;
      const nest = rules.nest_size ? `+${rules.nest_size}` : "";
      /** @type {[string | number, string, boolean?][]} */
      const shown = [
        [deck.cards, "cards"],
        [
          `${handsDealt(rules)}×${rules.hand_size}${nest}`,
          over > 0 ? `${over} left over` : over < 0 ? `${-over} short` : "the deal",
          over !== 0,
        ],
        [deck.points, "points"],
      ];
      paint(element, shown, () =>
        shown.map(([number, words, wrong]) =>
          h(
            "span",
            { class: wrong && "wrong" },
            h("b", {}, number),
            " ",
            h("small", {}, words),
            " ",
          ),
        ),
      );
    },
  };
}

/** The figures in a sentence. @param {Draft} draft */
export function dealInWords({ deck, rules }) {
  const nest = rules.nest_size ? `a nest of ${rules.nest_size}` : "no nest";
  const bonuses = deck.points - deck.counter_points;
  const parts = bonuses ? `: ${deck.counter_points} in counters and ${bonuses} for tricks` : "";
  return (
    `${counted(deck.cards, "card")}, for ${handsDealt(rules)} hands of ${rules.hand_size} and ${nest}. ` +
    `A hand has ${counted(deck.points, "point")}${parts}.`
  );
}

/** Where the rules differ from the preset that they are most like. @param {Draft} draft */
export function differenceList({ like, differences }) {
  const rows = differences.map(({ question, first, second }) =>
    h("li", {}, question, " ", h("strong", {}, second), " ", h("small", {}, `Was: ${first}`)),
  );
  return [
    h("h2", {}, `Changes from ${like}`),
    rows.length ? h("ul", { class: "differences" }, rows) : h("p", {}, "None yet."),
  ];
}

/** A dummy's among them. @param {import("./types.js").Options} rules */
function handsDealt({ players, dummy }) {
  return players === 2 && dummy ? 3 : players;
}
