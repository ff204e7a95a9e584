// Where each card of a hand goes: in a fan as large as the screen allows, or in two.

import { suitOf } from "../art/cards.js";

const TALL = 1.4;
// The share of a card's width, and of its height, that holds its rank, suit and coin.
const INDEX_WIDE = 0.46;
const INDEX_TALL = 0.78;
const WIDEST_STEP = 0.66;
const SMALLEST_TARGET = 26;
const SMALLEST_CARD = 44;
// With less of a card's width in view than this, the number in its window would be cut in two.
const WINDOW_WIDE = 0.84;
// To keep each suit in one row, cards may shrink to this share of their size, if this much shows.
const SQUEEZE = 0.82;
const SQUEEZED_TARGET = 30;
const RED_AND_BLACK = ["spades", "hearts", "clubs", "diamonds"];

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} widest The widest card that is wanted.
 * @property {number} enough Cards this wide need no further row.
 * @property {number} strip Another row is worth having if less than this shows of each card.
 * @property {boolean} squat Whether the cards' feet may go off the screen.
 * @typedef {{across: number, most: number, squeezed: number, card: number, tilt: number}} Size
 * `across` is an even share for a row, `most` as many as can be read in one, and `squeezed` as
 * many if they are a little smaller.
 */

/** Trumps first, and then no red suit beside the other. @param {string[]} cards @param {string[]} trumps @param {string | null} trump */
export function arranged(cards, trumps, trump) {
  const first = Math.max(0, RED_AND_BLACK.indexOf(trump ?? ""));
  const order = [...RED_AND_BLACK.slice(first), ...RED_AND_BLACK.slice(0, first)];
  /** @param {string} code */
  const place = (code) => (trumps.includes(code) ? -2 : order.indexOf(suitOf(code) ?? ""));
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** The widest that cards can be with `count` in a row. @param {number} count @param {number} tilt @param {Room} room */
export function widestCard(count, tilt, { width }) {
  const corners = TALL * tilt;
  return Math.min(
    width / (1 + corners + INDEX_WIDE * (count - 1)),
    (width - SMALLEST_TARGET * (count - 1)) / (1 + corners),
  );
}

/** How much shows of each of `count` cards in a row. @param {number} count @param {Size} size @param {Room} room */
function stepOf(count, { card, tilt }, { width }) {
  return Math.min(card * WIDEST_STEP, (width - card * (1 + TALL * tilt)) / Math.max(1, count - 1));
}

/** The size of a fan with room for `count` cards. @param {number} count @param {Room} room @returns {Size} */
export function sizeFan(count, room) {
  const last = room.squat ? INDEX_TALL : 1;
  const tilt = room.width > 700 ? 0.13 : 0.07;
  const fits = [1, 2, 3, 4].map((rows) => {
    const across = Math.ceil(count / rows);
    const tall = TALL * (last + INDEX_TALL * (rows - 1));
    const card = Math.min(
      room.widest,
      widestCard(across, tilt, room),
      Math.max(SMALLEST_CARD, room.height / tall),
    );
    /** @param {number} wide @param {number} target */
    const inRow = (wide, target) => {
      const spare = room.width - wide * (1 + TALL * tilt);
      return Math.max(
        across,
        1 + Math.floor(spare / Math.max(wide * INDEX_WIDE, target, room.strip * 0.9)),
      );
    };
    const most = inRow(card, SMALLEST_TARGET);
    const squeezed = Math.max(most, inRow(card * SQUEEZE, SQUEEZED_TARGET));
    return { across, most, squeezed, card, tilt };
  });
  /** @param {Size} size */
  const strip = (size) => stepOf(size.across, size, room);
  return fits.reduce((a, b) => {
    const larger = a.card < room.enough && b.card > a.card * 1.15;
    const easier = strip(a) < room.strip && strip(b) > strip(a) * 1.15;
    return larger || easier ? b : a;
  });
}

/** Shares cards among rows, between suits where it can. @param {string[]} cards @param {Size} size */
export function rowsOf(cards, { across, most, squeezed }) {
  if (cards.length <= most) return [cards];
  /** @type {string[][]} */
  const rows = [];
  for (let rest = cards; rest.length; ) {
    const left = Math.ceil(cards.length / across) - rows.length;
    const even = Math.ceil(rest.length / left);
    const fits = (/** @type {number} */ at) =>
      at <= squeezed && rest.length - at <= squeezed * (left - 1);
    const betweenSuits = [0, 1, -1, 2, -2, 3, -3]
      .map((more) => even + more)
      .filter((at) => fits(at) && at > 0 && at < rest.length)
      .sort((a, b) => Math.abs(a - rest.length / left) - Math.abs(b - rest.length / left))
      .find((at) => suitOf(rest[at - 1]) !== suitOf(rest[at]));
    rows.push(rest.slice(0, betweenSuits ?? even));
    rest = rest.slice(betweenSuits ?? even);
  }
  return rows;
}

/** The fan's height, each card's place, and the part of it that shows. @param {string[][]} rows @param {Size} size @param {Room} room */
export function placeCards(rows, size, room) {
  const { card, tilt, across } = size;
  const rise = card * TALL * INDEX_TALL;
  const step = stepOf(Math.max(...rows.map((row) => row.length)), size, room);
  const half = (stepOf(across, size, room) * Math.max(1, across - 1)) / 2;
  const arc = room.squat ? 0 : ((half + card) * tilt) / 2;
  const last = card * TALL * (room.squat ? INDEX_TALL : 1);
  const height = Math.ceil(rise * Math.max(0, rows.length - 1) + last + arc);
  const places = rows.flatMap((row, level) =>
    row.map((code, column) => {
      const offset = step * (column - (row.length - 1) / 2);
      const angle = tilt * Math.max(-1, Math.min(1, offset / half));
      const y = rise * level + (room.squat ? 0 : (offset * angle) / 2);
      const end = column === row.length - 1;
      return {
        code,
        angle,
        x: (room.width - card) / 2 + offset,
        y,
        width: end ? card : step,
        height: level < rows.length - 1 ? rise : Math.floor(Math.min(card * TALL, height - y)),
        covered: !end && step < card * WINDOW_WIDE,
      };
    }),
  );
  return { height, places };
}
