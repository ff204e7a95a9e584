// Card faces. A fanned hand shows only x < 45, so all a player needs is in that strip;
// the picture stands in an arched window to its right.

import { birdHead, perchedBird } from "./bird.js";
import { portrait } from "./courts.js";
import {
  BRASS,
  disc,
  element,
  group,
  INDIGO,
  IVORY,
  line,
  mirrored,
  OLD_BRASS,
  PARCHMENT,
  shape,
} from "./draw.js";
import { lettering } from "./lettering.js";
import { inkOf, pip } from "./suits.js";

/** @type {Record<string, string>} */
const COLOURS = { R: "red", G: "green", Y: "yellow", B: "black" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack" };

const STRIP_X = 21;
const AT_WINDOW = "translate(70.2 7) scale(.91)";
const ARCH = "M-27 138V56C-27 30-16 12 0 1C16 12 27 30 27 56V138Z";
const INNER_ARCH = "M-24 135V56C-24 32-14 15 0 4.8C14 15 24 32 24 56V135Z";

/** Heights of the paired pips, then of the middle ones. @type {Record<string, number[][]>} */
const PIP_ROWS = {
  2: [[], [52, 106]],
  3: [[], [42, 76, 110]],
  4: [[60, 108], []],
  5: [[56, 114], [85]],
  6: [[56, 85, 114], []],
  7: [[60, 88, 116], [36]],
  8: [[54, 75, 96, 117], []],
  9: [[54, 75, 96, 117], [33]],
  10: [
    [50, 69, 100, 119],
    [32, 84.5],
  ],
};

/** The suit of a card, or null for the Rook. @param {string} code @returns {string | null} */
export function suitOf(code) {
  if (code === "ROOK") return null;
  return COLOURS[code.charAt(0)] ?? SUITS[code.slice(-1)] ?? null;
}

/** @param {string} code */
function isRookDeck(code) {
  return code.charAt(0) in COLOURS;
}

/** @param {string} code */
export function rankOf(code) {
  return isRookDeck(code) ? code.slice(1) : code.slice(0, -1);
}

/** A card as it is said aloud: "red 14", "ace of spades". @param {string} code */
export function cardName(code) {
  if (code === "ROOK") return "the Rook";
  const rank = rankOf(code);
  const suit = suitOf(code);
  return isRookDeck(code) ? `${suit} ${rank}` : `${RANK_NAMES[rank] ?? rank} of ${suit}`;
}

/**
 * A suit's shape, or an arrow for "high" and "low". Its ivory rim keeps it clear on the felt.
 * @param {string} suit
 * @returns {SVGSVGElement}
 */
export function suitMark(suit) {
  const [named, reversed] = suit.split("-");
  const rim = {
    stroke: IVORY,
    "stroke-width": 3,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
  };
  return element(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    ...(reversed
      ? [pip(named, 9, 9, 15, rim), pip("low", 17, 16, 12, rim)]
      : [pip(suit, 12, 12, 20, rim)]),
  );
}

/**
 * @param {string} code
 * @param {number} [worth] The points the card counts, shown on a coin.
 * @returns {SVGSVGElement}
 */
export function cardFace(code, worth = 0) {
  const suit = suitOf(code);
  const edge = { class: "paper", fill: IVORY, stroke: "#a89c80" };
  return element(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true" },
    element("rect", { x: 0.5, y: 0.5, width: 99, height: 139, rx: 8, ...edge }),
    ...(suit ? suited(code, suit) : theRook()),
    ...(worth > 0 ? coin(worth) : []),
  );
}

/** @param {string} code @param {string} suit */
function suited(code, suit) {
  const rank = rankOf(code);
  const picture = isRookDeck(code) ? numberWindow(rank, suit) : standardWindow(rank, suit);
  return [
    element("g", { class: "window", transform: AT_WINDOW }, ...picture),
    ...numeral(rank, rank.length > 1 ? 23.5 : STRIP_X, 24.5, 29, inkOf(suit)),
    pip(suit, STRIP_X, 63, 24),
  ];
}

/**
 * A rank, underlined if it is a 6 or a 9.
 * @param {string} rank @param {number} x @param {number} y
 * @param {number} height @param {string} ink
 */
function numeral(rank, x, y, height, ink) {
  const figure = lettering(rank, x, y, height, ink);
  if (rank !== "6" && rank !== "9") return [figure];
  return [figure, line(`M${x - 8} ${y + height * 0.5 + 7}h16`, ink, 2.6)];
}

/** @param {number} worth */
function coin(worth) {
  const text = String(worth);
  return [
    disc(21, 92, 14, "#f1cf7c", { stroke: OLD_BRASS, "stroke-width": 1.6 }),
    lettering(text, 21, 92, text.length > 1 ? 25 / text.length : 15, "#40290a"),
  ];
}

/** A pair of leafy branches rising from (0, y). @param {number} y @param {string} ink */
function laurel(y, ink) {
  const leaf = "M0 0Q-3.2-4 0-8.5Q3.2-4 0 0Z";
  const places = [
    [5, -1.5, 5],
    [7, -2.5, 92],
    [10.5, -5, -8],
    [12, -6.5, 70],
    [15, -10.5, 22],
  ];
  return mirrored(() => [
    line(`M-3 ${y + 1.5}Q11 ${y - 2} 15 ${y - 10.5}`, ink, 0.9),
    ...places.map(([x, rise = 0, turn]) =>
      shape(leaf, ink, { transform: `translate(${x} ${y + rise}) rotate(${turn})` }),
    ),
  ]);
}

/** @param {string} rank @param {string} suit */
function numberWindow(rank, suit) {
  const yellow = suit === "yellow";
  // A field can be a truer yellow than ink can, provided that what is on it is dark.
  const field = yellow ? "#f3bd2e" : inkOf(suit);
  const figure = yellow ? "#4d3000" : IVORY;
  const trim = yellow ? "#96620a" : "#efcd82";
  return [
    shape(ARCH, field),
    line(INNER_ARCH, trim, 0.9),
    pip(suit, 0, 37, 19, { fill: figure }),
    element(
      "g",
      { class: "window-number" },
      ...numeral(rank, 0, 78, rank.length > 1 ? 29 : 34, figure),
    ),
    ...laurel(127, trim),
  ];
}

/** @param {string} rank @param {string} suit */
function standardWindow(rank, suit) {
  const frame = shape(ARCH, PARCHMENT, { stroke: OLD_BRASS, "stroke-width": 0.9 });
  const rows = PIP_ROWS[rank];
  if (rows) {
    const [pairs = [], middles = []] = rows;
    const size = pairs.length === 0 ? 26 : pairs.length < 4 ? 20 : 17;
    return [
      frame,
      ...pairs.flatMap((y) => [pip(suit, -13, y, size), pip(suit, 13, y, size)]),
      ...middles.map((y) => pip(suit, 0, y, size)),
    ];
  }
  const picture =
    rank === "A"
      ? [
          pip(suit, 0, 76, 42),
          pip("yellow", 0, 36, 11, { fill: OLD_BRASS }),
          ...laurel(127, OLD_BRASS),
        ]
      : [group("translate(0 6)", ...portrait(rank, suit))];
  return [frame, line(INNER_ARCH, BRASS, 0.7), ...picture];
}

/** A sunrise rather than a night sky, so that it is never taken for a card's back. */
function theRook() {
  return [
    element("rect", { x: 4, y: 4, width: 92, height: 132, rx: 5, fill: "#f3c67a" }),
    disc(58, 70, 37.5, "#f8dca2"),
    disc(58, 70, 30, IVORY),
    line("M60 20q4-3 7 1q3-4 7-2M76 13q3-2 5 1q2-3 5-1.5", INDIGO, 1.2),
    shape("M4 124V131Q4 136 9 136H91Q96 136 96 131V118Q72 110 48 114T4 124Z", "#5f9468"),
    group("translate(17 44) scale(.8)", ...perchedBird()),
    shape("M4 9Q4 4 9 4H43V42L23.5 49L4 42Z", INDIGO),
    disc(23.5, 24, 17, IVORY, { stroke: BRASS, "stroke-width": 1.4 }),
    group("translate(7.4 11.5) scale(.51)", ...birdHead()),
  ];
}
