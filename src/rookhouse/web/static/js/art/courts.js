// Court portraits, drawn about x = 0 to stand on the sill of a card's window.

import { BRASS, disc, INDIGO, IVORY, line, mirrored, OLD_BRASS, shape } from "./draw.js";
import { inkOf, pip } from "./suits.js";

const OUTLINE = "#3a2a24";
const EDGED = { stroke: OUTLINE, "stroke-width": 0.7, "stroke-linejoin": "round" };

/** @type {Record<string, {robe: string, skin: string, hair: string}>} */
const COLOURINGS = {
  spades: { robe: INDIGO, skin: "#f3cfa8", hair: "#3b2b2a" },
  hearts: { robe: inkOf("hearts"), skin: "#f8dab9", hair: "#a9551f" },
  diamonds: { robe: inkOf("diamonds"), skin: "#c98f62", hair: "#3b2b2a" },
  clubs: { robe: INDIGO, skin: "#dfab7c", hair: "#5c3820" },
};

/** @param {string} skin */
function face(skin) {
  return [
    shape("M-4.5 82V93Q0 100 4.5 93V82Z", skin, EDGED),
    shape("M-11 62V73C-11 82-5 87 0 87S11 82 11 73V62Z", skin, EDGED),
    ...mirrored(() => [
      disc(4.7, 72, 1.25, OUTLINE),
      line("M2.7 68.8q2-1.4 4.3 0", OUTLINE, 0.7),
      disc(6.8, 77, 2.2, "#e0604f", { opacity: 0.35 }),
    ]),
    line("M0 73l-1.2 4h2", OUTLINE, 0.6),
    line("M-2.8 80.7Q0 83 2.8 80.7", "#a3262a", 1.1),
  ];
}

/** @param {string} skin */
function king(skin) {
  const silver = "#e9e5df";
  return [
    shape("M-11 62C-18 70-13 76-17 83Q-14 89-7 86H7Q14 89 17 83C13 76 18 70 11 62Z", silver, EDGED),
    shape("M-8 88Q-18 90-22 99Q-12 107 0 104Q12 107 22 99Q18 90 8 88Z", IVORY, EDGED),
    ...mirrored(() => [line("M11 94v2M16.5 97v2M9 100v2", OUTLINE, 1.2)]),
    ...face(skin),
    shape("M-11 75Q-8 81 0 78.5Q8 81 11 75C13 87 7 95 0 100C-7 95-13 87-11 75Z", silver, EDGED),
    line("M-7 82Q-2 83 0 79Q2 83 7 82M0 89v6M-5 87l1 4M5 87l-1 4", OUTLINE, 0.6),
    line("M-2 84q2 1.3 4 0", "#a3262a", 1.1),
    shape("M-12 65L-16 47L-7 55L0 42L7 55L16 47L12 65Z", BRASS, EDGED),
    line("M-12.5 61H12.5", OUTLINE, 0.6),
    ...mirrored(() => [disc(16, 46, 1.9, BRASS, EDGED)]),
    disc(0, 41, 2.2, BRASS, EDGED),
    disc(0, 55.5, 2.2, inkOf("hearts")),
  ];
}

/** @param {string} skin @param {string} hair */
function queen(skin, hair) {
  return [
    shape(
      "M0 55C-16 55-16 70-16 78C-16 86-22 90-17 98Q-11 103-6 94H6Q11 103 17 98C22 90 16 86 16 78C16 70 16 55 0 55Z",
      hair,
      EDGED,
    ),
    shape("M-4 88L-12 94Q0 111 12 94L4 88Z", skin, EDGED),
    ...face(skin),
    shape("M0 62Q-4 68-12 70Q-14 57 0 57Q14 57 12 70Q4 68 0 62Z", hair),
    shape(
      "M-10 60L-14 49Q-8 54-6.5 47Q-2 52 0 43Q2 52 6.5 47Q8 54 14 49L10 60Q0 57 -10 60Z",
      BRASS,
      EDGED,
    ),
    ...mirrored(() => [
      disc(14, 48, 1.5, IVORY, EDGED),
      disc(11.7, 79, 1.6, BRASS),
      disc(6, 93.5, 1.4, IVORY),
      disc(3.4, 96, 1.4, IVORY),
    ]),
    disc(0, 42, 1.9, IVORY, EDGED),
    disc(0, 97.5, 1.9, BRASS, EDGED),
  ];
}

/** @param {string} skin @param {string} hair @param {string} robe */
function jack(skin, hair, robe) {
  return [
    shape("M-11 61Q-17 72-15 82Q-11 85-7 82H7Q11 85 15 82Q17 72 11 61Z", hair, EDGED),
    ...face(skin),
    ...mirrored(() => [shape("M0 96L6 88L14 93L8 103Z", IVORY, EDGED)]),
    shape("M-12 62V70Q-5 68-2 65Q5 68 12 68V60Z", hair),
    shape("M-13 64C-25 57-10 48 3 50C17 51 20 58 13 63Z", robe, EDGED),
    shape("M7 60C-2 52-3 42 6 35Q6 39 9 41Q14 50 7 60Z", IVORY, EDGED),
    line("M7 60Q3 50 5 41", OLD_BRASS, 0.7),
    shape("M-13 62Q0 58 13 61V64.5Q0 61.5-13 65.5Z", BRASS, EDGED),
    disc(7, 61, 2.4, IVORY, EDGED),
  ];
}

/** @param {string} rank J, Q or K. @param {string} suit */
export function portrait(rank, suit) {
  const colouring = COLOURINGS[suit];
  if (!colouring) return [];
  const { robe, skin, hair } = colouring;
  return [
    shape("M-24 129V110C-24 96-14 93-6 90H6C14 93 24 96 24 110V129Z", robe, EDGED),
    ...mirrored(() => [line("M14 100Q17 113 15.5 128", BRASS, 1.8)]),
    ...(rank === "K" ? king(skin) : rank === "Q" ? queen(skin, hair) : jack(skin, hair, robe)),
    disc(0, 116.5, 10, IVORY, { stroke: BRASS, "stroke-width": 1.2 }),
    pip(suit, 0, 116.5, 13.5),
  ];
}
