// People's portraits, in a box of 100.

import { disc, element, group, line, mirrored, shape } from "./draw.js";

const DARK = "#2b1d19";
const SKINS = { fair: "#f9d5b8", warm: "#eeb98f", tan: "#cf9468", brown: "#94603f" };
const HAIRS = {
  white: "#f1eff0",
  grey: "#b9b6bd",
  black: "#262028",
  brown: "#5d3822",
  ginger: "#c9571f",
  fair: "#e8b84d",
};

/** What is behind the head, and what is over it. x = 0 is the middle of the face. */
const CUTS = {
  bun: [
    "M-11 25a13 12 0 1 1 22 0zM-28 50C-34 10 34 10 28 50z",
    "M-25 48C-28 12 28 12 25 48C20 38 8 38 0 30C-8 38-20 38-25 48z",
  ],
  bald: ["", "M-26 52C-30 40-26 32-19 29Q-23 40-21 52zM26 52C30 40 26 32 19 29Q23 40 21 52z"],
  curls: [
    "M-26 60a9 9 0 0 1-6-15a10 10 0 0 1 5-18a11 11 0 0 1 16-11a13 13 0 0 1 22 0a11 11 0 0 1 16 11a10 10 0 0 1 5 18a9 9 0 0 1-6 15z",
    "M-25 44C-24 14 24 14 25 44a8 8 0 0 1-10-8a9 9 0 0 1-15-3a9 9 0 0 1-15 3a8 8 0 0 1-10 8z",
  ],
  crop: ["", "M-25 48C-31 8 31 8 25 48L20 35Q0 28-20 35z"],
  long: [
    "M-29 88C-40 40-26 15 0 15S40 40 29 88z",
    "M-25 52C-28 10 28 10 25 52C23 42 14 38 8 29C0 40-18 40-25 52z",
  ],
  quiff: ["", "M-25 50C-32 26-20 15-6 16C6 7 24 12 23 23Q30 32 25 50L19 33Q0 40-18 34z"],
  bunches: [
    "M-24 38C-44 34-46 62-36 72C-34 60-24 58-24 38zM24 38C44 34 46 62 36 72C34 60 24 58 24 38z",
    "M-26 50C-31 8 31 8 26 50Q22 40 16 37Q0 41-16 37Q-22 40-26 50z",
  ],
  bob: [
    "M-30 72C-38 30-24 15 0 15S38 30 30 72Q0 80-30 72z",
    "M-25 50C-28 10 28 10 25 50L21 38H-21z",
  ],
};

/** @type {Record<string, (hair: string, shirt: string) => SVGElement[]>} */
const EXTRAS = {
  glasses: () => [
    ...mirrored(() => [disc(10, 50, 8, "#ffffff33", { stroke: DARK, "stroke-width": 1.8 })]),
    line("M-2 49q2-2 4 0M18 49h6M-18 49h-6", DARK, 1.8),
  ],
  moustache: (hair) => mirrored(() => [shape("M0 58q9-3 13 6q-8 2-13-2z", hair)]),
  beard: (hair) => [
    shape("M-24 52C-26 90 26 90 24 52Q20 62 12 61Q0 56-12 61Q-20 62-24 52z", hair),
    shape("M-8 64Q0 66 8 64Q6 72 0 72T-8 64z", "#8c2f2b"),
    shape("M-7 64.5Q0 66.3 7 64.5L6 67Q0 68.5-6 67z", "#fff"),
  ],
  earrings: () => mirrored(() => [disc(25, 61, 3, "#f7cf5c")]),
  freckles: () =>
    mirrored(() => [12, 15.5, 19].map((x, at) => disc(x, 57 + (at % 2) * 2, 0.9, "#b9683c"))),
  cap: (_, shirt) => [
    shape("M-26 37C-26 6 26 6 26 37z", shirt),
    shape("M-29 39Q0 26 29 39Q0 36-29 39z", DARK, { stroke: DARK, "stroke-width": 3 }),
  ],
  straw: () => [
    shape("M-21 28C-22 4 22 4 21 28z", "#e9c877"),
    shape("M-21 22H21V30H-21z", "#a8392c"),
    element("ellipse", { cy: 32, rx: 40, ry: 5.5, fill: "#dcb45c" }),
  ],
};

/**
 * Each one's background, shirt, skin, hair, cut and extras.
 * @type {Record<string, [string, string, keyof typeof SKINS, keyof typeof HAIRS, keyof typeof CUTS, ...string[]]>}
 */
export const PEOPLE = {
  rose: ["#e9a3b4", "#7a3f8f", "fair", "white", "bun", "glasses", "earrings"],
  walt: ["#8fbfe0", "#9c3b2e", "fair", "white", "bald", "glasses", "moustache"],
  june: ["#f5c969", "#1f7a78", "brown", "grey", "curls", "earrings"],
  otis: ["#9fd0a8", "#33508f", "brown", "white", "crop", "beard"],
  maya: ["#f4a67e", "#2c7a4b", "tan", "black", "long", "earrings"],
  theo: ["#b7b0ec", "#c9662a", "warm", "brown", "quiff", "beard"],
  ivy: ["#94d6cf", "#e0a526", "fair", "ginger", "bunches", "freckles"],
  gus: ["#a9d4f0", "#3c6ca8", "warm", "grey", "bald", "moustache", "straw"],
  nina: ["#a5c4f2", "#c23f55", "fair", "fair", "long"],
  sam: ["#f3d27a", "#c8372f", "warm", "brown", "crop", "freckles", "cap"],
  ada: ["#c8e08f", "#4a3f9c", "warm", "black", "bob", "glasses"],
  leo: ["#f2a9a0", "#1f6f9c", "brown", "black", "crop"],
};

/** @param {string} id One of `PEOPLE`. @returns {[string, SVGElement]} Its background and itself. */
export function person(id) {
  const [background, shirt, skinName, hairName, cut, ...extras] = PEOPLE[id];
  const [skin, hair, [behind, over]] = [SKINS[skinName], HAIRS[hairName], CUTS[cut]];
  const neck = "M-8 68H8V82Q0 90-8 82z";
  const drawing = group(
    "translate(50 -2) scale(1.08)",
    shape(behind, hair),
    shape("M-36 104C-36 84-18 79 0 79S36 84 36 104z", shirt),
    shape(neck, skin),
    shape(neck, "#0002"),
    ...mirrored(() => [disc(24, 53, 5, skin)]),
    element("ellipse", { cy: 50, rx: 24, ry: 27, fill: skin }),
    ...mirrored(() => [
      disc(15, 60, 4.5, "#e8605533"),
      disc(10, 50, 2.9, DARK),
      line("M6 43q4-2.5 8 0", hairName === "white" ? HAIRS.grey : hair, 1.8),
    ]),
    disc(-9, 49, 0.9, "#fff"),
    disc(11, 49, 0.9, "#fff"),
    line("M-2.5 57q2.5 2.5 5 0", "#0004", 1.6),
    shape("M-8 63Q0 65 8 63Q6 71 0 71T-8 63z", "#8c2f2b"),
    shape("M-7 63.5Q0 65.3 7 63.5L6 66Q0 67.5-6 66z", "#fff"),
    shape(over, hair),
    ...extras.flatMap((extra) => EXTRAS[extra](hair, shirt)),
  );
  return [background, drawing];
}
