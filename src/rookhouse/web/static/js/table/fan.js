// Where each card of a hand goes: in a fan as large as the screen allows, or in two.

import { suitOf } from "../art/cards.js";

const TALL = 1.4;
// The share of a card's width, and of its height, that holds its rank, suit and coin.
const INDEX_WIDE = 0.46;
const INDEX_TALL = 0.78;
const SMALLEST_TARGET = 26;
const SMALLEST_CARD = 44;
// With less of a card's width in view than this, the number in its window would be cut in two.
const WINDOW_WIDE = 0.84;

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} widest The widest card that is wanted.
 * @property {number} enough Cards this wide need no further row.
 * @property {boolean} squat Whether the cards' feet may go off the screen.
 * @typedef {{across: number, most: number, card: number, tilt: number}} Size `across` is an even
 * share for a row, and `most` as many as can be read in one.
 */

/** The size of a fan with room for `count` cards. @param {number} count @param {Room} room @returns {Size} */
export function sizeFan(count, room) {
  const last = room.squat ? INDEX_TALL : 1;
  const tilt = room.width > 700 ? 0.13 : 0.07;
  const fits = [1, 2, 3, 4].map((rows) => {
    const across = Math.ceil(count / rows);
    const tall = TALL * (last + INDEX_TALL * (rows - 1));
    const corners = TALL * tilt;
    const card = Math.min(
      room.widest,
      room.width / (1 + corners + INDEX_WIDE * (across - 1)),
      (room.width - SMALLEST_TARGET * (across - 1)) / (1 + corners),
      Math.max(SMALLEST_CARD, room.height / tall),
    );
    const spare =
      (room.width - card * (1 + corners)) / Math.max(card * INDEX_WIDE, SMALLEST_TARGET);
    return { across, most: Math.max(across, 1 + Math.floor(spare)), card, tilt };
  });
  return fits.reduce((a, b) => (a.card < room.enough && b.card > a.card * 1.15 ? b : a));
}

/** Shares cards among rows, between suits where it can. @param {string[]} cards @param {Size} size */
export function rowsOf(cards, { across, most }) {
  if (cards.length <= most) return [cards];
  /** @type {string[][]} */
  const rows = [];
  for (let rest = cards; rest.length; ) {
    const left = Math.ceil(cards.length / across) - rows.length;
    const even = Math.ceil(rest.length / left);
    const fits = (/** @type {number} */ at) => at <= most && rest.length - at <= most * (left - 1);
    const betweenSuits = [even, even + 1, even - 1, even + 2, even - 2].find(
      (at) => fits(at) && at > 0 && at < rest.length && suitOf(rest[at - 1]) !== suitOf(rest[at]),
    );
    rows.push(rest.slice(0, betweenSuits ?? even));
    rest = rest.slice(betweenSuits ?? even);
  }
  return rows;
}

/** The fan's height, each card's place, and the part of it that shows. @param {string[][]} rows @param {Size} size @param {Room} room */
export function placeCards(rows, size, room) {
  const { card, tilt, across } = size;
  const rise = card * TALL * INDEX_TALL;
  const free = room.width - card * (1 + TALL * tilt);
  const stepFor = (/** @type {number} */ count) =>
    Math.min(card * 0.66, free / Math.max(1, count - 1));
  const step = stepFor(Math.max(...rows.map((row) => row.length)));
  const half = (stepFor(across) * Math.max(1, across - 1)) / 2;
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
