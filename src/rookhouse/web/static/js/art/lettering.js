// Ranks are drawn as strokes so that they fit the corner whatever fonts a phone has.

import { group, line } from "./draw.js";

const HEIGHT = 30;
const WEIGHT = 6;
const GAP = 9;

/** Width and centre line of each character. @type {Record<string, [number, string]>} */
const GLYPHS = {
  0: [16, "M8 0C2 0 0 6 0 15S2 30 8 30S16 24 16 15S14 0 8 0Z"],
  1: [6, "M0 5L6 0V30"],
  2: [16, "M.5 6C2-2 15.5-2.5 15.5 7.5C15.5 15 4 21 0 30H16"],
  3: [16, "M1 3.5C5-2 15-1 15 7C15 12 11 14 7 14C12 14 16 16.5 16 22C16 31 4 32.5 0 26"],
  4: [18, "M7 0L0 21H18M14 11V30"],
  5: [16, "M15 0H3L1.5 13.5C8 9.5 16 12 16 20.5C16 31 4 32.5 0 26.5"],
  6: [17, "M13.5 .5C5-1.5 0 7 0 19C0 27 3.5 30 8.5 30S17 26.5 17 21C17 10 3 10 0 19"],
  7: [16, "M0 0H16C10 10 7 19 6 30"],
  8: [17, "M8.5 14C-1 12-1 0 8.5 0S18 12 8.5 14C-3 16.5-2.5 30 8.5 30S20 16.5 8.5 14Z"],
  9: [17, "M3.5 29.5C12 31.5 17 23 17 11C17 3 13.5 0 8.5 0S0 3.5 0 9C0 20 14 20 17 11"],
  A: [22, "M0 30L11 0L22 30M4 21.5H18"],
  J: [15, "M7 0H15V21C15 32 1 33 0 23"],
  Q: [22, "M11 0C3 0 0 6 0 14.5S3 29 11 29S22 23 22 14.5S19 0 11 0ZM12 21L23 32"],
  K: [19, "M0 0V30M18 0L1 18M7.5 12.5L19 30"],
};

/**
 * Characters centred on (x, y). `height` is that of the strokes' centre lines.
 * @param {string} text @param {number} x @param {number} y
 * @param {number} height @param {string} ink
 */
export function lettering(text, x, y, height, ink) {
  const strokes = [];
  let advance = 0;
  for (const character of text) {
    const glyph = GLYPHS[character];
    if (!glyph) continue;
    strokes.push(group(`translate(${advance})`, line(glyph[1], ink, WEIGHT)));
    advance += glyph[0] + GAP;
  }
  const centre = `translate(${(GAP - advance) / 2} ${-HEIGHT / 2})`;
  return group(`translate(${x} ${y}) scale(${height / HEIGHT}) ${centre}`, ...strokes);
}
