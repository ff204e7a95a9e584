// Every suit has a shape of its own, so that no one has to tell cards apart by colour.

import { shape } from "./draw.js";

const RED = "#c0242c";
const BLACK = "#1f1e26";

/** Shapes fill a 20-unit square about the origin. @type {Record<string, [string, string]>} */
const MARKS = {
  red: [RED, "M0-9.3A9.3 9.3 0 1 0 0 9.3A9.3 9.3 0 1 0 0-9.3Z"],
  green: ["#16733f", "M0-9.5L10 8.5H-10Z"],
  yellow: [
    "#b27500",
    "M0-10L3.2-3.8L10-2.6L5.2 2.4L6.2 9.3L0 6.2L-6.2 9.3L-5.2 2.4L-10-2.6L-3.2-3.8Z",
  ],
  black: [BLACK, "M-8.3-8.3H8.3V8.3H-8.3Z"],
  spades: [
    BLACK,
    "M0-10C3-5 9-2.5 9 2.3C9 7 3.5 8 1 4.5Q1.4 8.2 3.8 10H-3.8Q-1.4 8.2-1 4.5C-3.5 8-9 7-9 2.3C-9-2.5-3-5 0-10Z",
  ],
  hearts: [
    RED,
    "M0 9.7C-3 4.5-9.5 1-9.5-4C-9.5-10-1.8-10.8 0-5C1.8-10.8 9.5-10 9.5-4C9.5 1 3 4.5 0 9.7Z",
  ],
  diamonds: [RED, "M0-10Q3.5-4.5 8.2 0Q3.5 4.5 0 10Q-3.5 4.5-8.2 0Q-3.5-4.5 0-10Z"],
  clubs: [
    BLACK,
    "M-2-1.4A4.5 4.5 0 1 1 2-1.4A4.6 4.6 0 1 1 .9 3.6Q1.2 8 3.8 10H-3.8Q-1.2 8-.9 3.6A4.6 4.6 0 1 1-2-1.4Z",
  ],
  high: ["#3b3a8f", "M0-10L9 1H3.5V10H-3.5V1H-9Z"],
  low: ["#3b3a8f", "M0 10L9-1H3.5V-10H-3.5V-1H-9Z"],
};

/** @param {string} suit */
export function inkOf(suit) {
  return MARKS[suit]?.[0] ?? BLACK;
}

/**
 * A suit's shape, `size` across and centred on (x, y).
 * @param {string} suit @param {number} x @param {number} y @param {number} size
 * @param {import("./draw.js").Attributes} [more]
 */
export function pip(suit, x, y, size, more = {}) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  // Yellow ink must be dark to be read, so the star shows the true colour.
  const bright = suit === "yellow" &&
    !more.fill && {
      fill: "#ffd21f",
      stroke: "#8a5a00",
      "stroke-width": 1.3,
      "stroke-linejoin": "round",
    };
  return shape(MARKS[suit]?.[1] ?? "", inkOf(suit), { transform, ...more, ...bright });
}
