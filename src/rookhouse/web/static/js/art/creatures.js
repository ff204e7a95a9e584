// The bots' birds, and the animals that people may choose, in a box of 100.

import { disc, element, group, line, mirrored, shape } from "./draw.js";

const DARK = "#231c22";
const WHITE = "#fffaf0";
const BODY = "M-38 104C-42 50-28 18 0 18S42 50 38 104z";

/** @param {number} x @param {number} y @param {number} size @param {string} [ring] */
function eyes(x, y, size, ring = WHITE) {
  return [-x, x].flatMap((at) => [
    disc(at, y, size * 1.45, ring),
    disc(at, y, size, DARK),
    disc(at + size * 0.35, y - size * 0.35, size * 0.33, "#fff"),
  ]);
}

/** @param {string} colour @param {number} [length] */
function beak(colour, length = 14) {
  const lower = `M-6 57H6L0 ${58 + length}z`;
  return [
    shape(lower, colour),
    shape(lower, "#0003"),
    shape(`M-9 56Q0 47 9 56L0 ${53 + length}z`, colour),
  ];
}

/** Each one's background and parts. @type {Record<string, [string, () => SVGElement[]]>} */
export const BIRDS = {
  wren: [
    "#bfe0a2",
    () => [
      shape("M18 40L26 6L40 12L30 46z", "#6f4425"),
      line("M25 17l11 4M23 25l10 4", "#c99a66", 2),
      shape(BODY, "#9a6238"),
      shape("M-27 104C-30 72-16 62 0 62S30 72 27 104z", "#f0d9b0"),
      ...mirrored(() => [
        line("M7 37q10-6 20 2", "#f8ebcf", 3.5),
        line("M8 82l3 3 3-3", "#b98a58", 2),
      ]),
      ...eyes(15, 48, 4.8),
      ...beak("#f0b550"),
    ],
  ],
  finch: [
    "#8fc6ee",
    () => [
      shape(BODY, "#fbd230"),
      shape("M-22 28Q0 8 22 28Q14 42 0 44Q-14 42-22 28z", DARK),
      ...mirrored(() => [
        shape("M38 68Q24 80 27 104H42z", DARK),
        line("M31 84l8 2", WHITE, 2.5),
        disc(24, 61, 5, "#f59a3c88"),
      ]),
      ...eyes(15, 49, 4.8),
      ...beak("#f07f3c"),
    ],
  ],
  robin: [
    "#f8e2a6",
    () => [
      line("M0 20q-2-8-8-9M1 20q1-8 7-11", "#6b5847", 3.5),
      shape(BODY, "#6b5847"),
      shape("M0 38C-14 26-32 40-28 60C-36 84-20 98 0 98S36 84 28 60C32 40 14 26 0 38z", "#ea6a2c"),
      shape("M-20 104Q0 78 20 104z", WHITE),
      ...eyes(14, 48, 4.8),
      ...beak("#fbd467"),
    ],
  ],
  lark: [
    "#f3b0b9",
    () => [
      shape("M-10 22Q-6 6 12 5Q7 10 8 14Q14 10 22 12Q14 16 14 24z", "#9c7248"),
      shape(BODY, "#c9a072"),
      element("ellipse", { cy: 54, rx: 28, ry: 22, fill: "#fbe58a" }),
      ...mirrored(() => [
        line("M5 83v5M14 80l1 5M22 77l2 5M10 92v5M20 90l1 5", "#7a5533", 2.4),
        disc(21, 60, 4.5, "#f59a3c66"),
      ]),
      ...eyes(14, 48, 4.8),
      ...beak("#e8914a"),
    ],
  ],
  jay: [
    "#fbd08e",
    () => [
      shape("M-18 28L-14 8L-5 16L3 2L9 15L19 9L19 28z", "#2f63c0"),
      shape(BODY, "#3f7fdc"),
      shape("M0 44C-12 30-30 38-28 58Q-26 76 0 80Q26 76 28 58C30 38 12 30 0 44z", WHITE),
      shape("M-22 104Q-22 84 0 84T22 104z", "#dfe8f5"),
      line("M-30 60Q-26 81 0 82Q26 81 30 60", DARK, 4),
      ...eyes(14, 50, 4.8),
      ...beak("#43404d"),
    ],
  ],
  heron: [
    "#6fc2b4",
    () => [
      line("M8 18Q30 8 40 24M10 22Q28 18 34 34", "#27335c", 3.5),
      shape("M-34 104Q-30 84-13 80V56H13V80Q30 84 34 104z", "#9db0c8"),
      element("ellipse", { cy: 43, rx: 27, ry: 26, fill: "#eef2f8" }),
      ...mirrored(() => [shape("M4 18Q26 20 27 42Q18 28 5 33z", "#27335c")]),
      ...eyes(13, 44, 4.2, "#fbd467"),
      ...beak("#f3b53c", 36),
    ],
  ],
};

/** @type {typeof BIRDS} */
export const ANIMALS = {
  fox: [
    "#a8d8c0",
    () => [
      shape("M-30 104Q-28 76 0 76T30 104z", "#cf5f1e"),
      ...mirrored(() => [
        shape("M8 28L32 8L35 46z", "#e8752a"),
        shape("M18 29L29 18L30 38z", DARK),
      ]),
      shape("M-38 58C-32 14 32 14 38 58Q22 80 0 84Q-22 80-38 58z", "#ef8433"),
      ...mirrored(() => [shape("M38 58Q10 50 0 76V84Q22 80 38 58z", WHITE)]),
      ...eyes(14, 50, 4, "none"),
      element("ellipse", { cy: 73, rx: 5.5, ry: 4, fill: DARK }),
    ],
  ],
  cat: [
    "#f5c6a0",
    () => [
      shape("M-28 104Q-26 76 0 76T28 104z", "#6c7285"),
      ...mirrored(() => [
        shape("M8 28L30 11L33 46z", "#858ca1"),
        shape("M17 29L27 20L28 38z", "#f3b0b9"),
      ]),
      element("ellipse", { cy: 54, rx: 35, ry: 30, fill: "#959cb1" }),
      line("M0 27v9M-8 28l1 6M8 28l-1 6", "#5d6378", 3),
      element("ellipse", { cy: 69, rx: 15, ry: 11, fill: WHITE }),
      ...eyes(15, 51, 4.2, "#d3e87f"),
      shape("M-4.5 61h9L0 66z", "#e0788a"),
      ...mirrored(() => [line("M0 66q2 7 8 3M20 63l18-2M20 68l17 4", DARK, 1.4)]),
    ],
  ],
  bear: [
    "#a9c8f0",
    () => [
      shape("M-36 104Q-34 74 0 74T36 104z", "#7a4c2c"),
      ...mirrored(() => [disc(25, 27, 12, "#8f5c36"), disc(25, 27, 6, "#e2b98b")]),
      element("ellipse", { cy: 53, rx: 34, ry: 31, fill: "#9e683e" }),
      element("ellipse", { cy: 66, rx: 16, ry: 13, fill: "#f0d5ac" }),
      ...eyes(14, 48, 3.8, "none"),
      element("ellipse", { cy: 60, rx: 6, ry: 4.2, fill: DARK }),
      ...mirrored(() => [line("M0 63v4q3 5 8 1", DARK, 1.8)]),
    ],
  ],
  owl: [
    "#cdb9ee",
    () => [
      shape("M-36 104C-42 60-34 34-32 12Q-20 24 0 22Q20 24 32 12C34 34 42 60 36 104z", "#7b5a44"),
      shape("M-24 104Q-24 74 0 74T24 104z", "#d9bd94"),
      ...mirrored(() => [disc(15, 50, 18, "#f6e7c8"), line("M3 85q4 5 8 0", "#7b5a44", 2)]),
      ...eyes(15, 50, 6.5, "#f5b731"),
      shape("M-5 58Q0 52 5 58L0 71z", "#e08a28"),
    ],
  ],
};

/** @param {string} id A bird or an animal. @returns {[string, SVGElement]} Its background and itself. */
export function creature(id) {
  const [background, parts] = BIRDS[id] ?? ANIMALS[id];
  return [background, group("translate(50)", ...parts())];
}
