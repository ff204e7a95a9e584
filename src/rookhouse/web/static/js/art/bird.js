// Our rook: peaked crown, bare pale face, shaggy thighs and a violet sheen.

import { BRASS, disc, line, shape } from "./draw.js";

const PLUMAGE = "#17162a";
const SHEEN = "#39397f";
const GLINT = "#7c78cc";

/** The head alone, in the same coordinates as the perched bird. */
export function birdHead() {
  return [
    shape(
      "M25 19C26 12 31 7 37 6L42 3.5L41.5 6L47 5.5L45.5 8C52 12 54 20 55 27Q56 34 60 39L53 38L53 44L47 40L44 46L40 41L35 46L33 40L28 43L28 37L25 38Q28 30 25 19Z",
      PLUMAGE,
    ),
    shape("M33 11.5C43 7 51 15 51.5 29L48.5 25L47.5 29C47 18 42 12 33 11.5Z", SHEEN),
    shape("M26 16.5C16 17 7 21 1 27.5Q14 29.5 25 29Z", "#4b4a5c"),
    shape(
      "M26 16Q20 16.5 15 18.5Q17.5 23 14.5 28.8Q22 29 27 33Q32 31 33.5 26Q28.5 23 28.5 18Z",
      "#dcd6cb",
      { stroke: PLUMAGE, "stroke-width": 0.7, "stroke-linejoin": "round" },
    ),
    line("M4 26.6Q16 24.5 25 25.8Q28.5 26.2 30.5 24.8M20 20.5l3-.5", PLUMAGE, 0.9),
    disc(35, 18.5, 3.5, BRASS),
    disc(34.6, 18.5, 2.4, PLUMAGE),
    disc(33.7, 17.5, 0.95, "#fff"),
  ];
}

/** The whole bird facing left in a 100-unit square, its feet at y = 93. */
export function perchedBird() {
  return [
    line(
      "M45 76L43 92M36 94Q39 91 43 92Q47 91 49 94M57 76L57 92M51 94.5Q53 91 57 92Q61 91 63 94",
      PLUMAGE,
      2.3,
    ),
    shape("M64 66L78 64L97 92Q95 97 91 95Q88 99 84 95Q80 96 78 92Z", PLUMAGE),
    line("M79 79L90 92M75 80L83 92", SHEEN, 1.2),
    shape(
      "M29 33C23 46 27 59 36 67Q36 74 38 80L40.5 77L42 84L45 79L47.5 83L50 75L52 81L54 78L56.5 84.5L59 79L62 82L63 76L66 78L66 74L76 76C80 56 70 40 54 30Z",
      PLUMAGE,
    ),
    shape("M44 43C47 35 57 36 64 43C75 54 82 67 88 80C74 76 58 70 50 61C45 55 42 49 44 43Z", SHEEN),
    line("M56 61Q67 71 82 76M63 59Q71 68 81 73M69 56L78 68", PLUMAGE, 1.2),
    line(
      "M48 53q3 7 8 6q0-2-1-5q4 5 8 3.5q0-2-1.5-5q4 3 7 1.5M48 45q2 5 6 4.5q0-2-.5-3.5q3 3 6.5 1.5",
      GLINT,
      1,
    ),
    line("M31 48q0 4 2 7M36 51q0 4 2 7M41 64l1 7M55 71l1 5", SHEEN, 1.2),
    ...birdHead(),
  ];
}
