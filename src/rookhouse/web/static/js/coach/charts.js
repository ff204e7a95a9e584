// The coach's two charts. coach.css gives them their colours.

import { element } from "../art/draw.js";
import { percent } from "./shared.js";

/** @import { Chance, PlayedHand, Review } from "../types.js" */

const [WIDE, TALL, LEFT, RIGHT, TOP, BOTTOM] = [300, 156, 50, 288, 22, 132];

/** @param {number} chance */
const height = (chance) => BOTTOM - (BOTTOM - TOP) * Math.max(0, Math.min(1, chance));

/** @param {string} words @param {number} x @param {number} y @param {string} [anchor] */
function label(words, x, y, anchor = "middle") {
  const text = element("text", { x, y, "text-anchor": anchor });
  text.textContent = words;
  return text;
}

/** @param {string} description @param {SVGElement[]} parts */
function frame(description, parts) {
  const rules = [0, 0.5, 1].flatMap((chance) => [
    element("path", { class: "rule", d: `M${LEFT} ${height(chance)}H${RIGHT}` }),
    label(`${100 * chance}%`, LEFT - 7, height(chance) + 4, "end"),
  ]);
  const attributes = { class: "chart", role: "img", "aria-label": description };
  return element("svg", { viewBox: `0 0 ${WIDE} ${TALL}`, ...attributes }, ...rules, ...parts);
}

/** A bar for each bid, with its margin of doubt. @param {Chance[]} chances @param {number | null} best */
export function bidChart(chances, best) {
  const wide = (RIGHT - LEFT) / chances.length;
  const stride = Math.ceil(chances.length / 6);
  const parts = chances.flatMap(({ bid, chance, error }, index) => {
    const middle = LEFT + wide * (index + 0.5);
    const [low, high] = [height(chance - 2 * error), height(chance + 2 * error)];
    const kind = bid === best ? "best" : best !== null && bid < best ? "good" : "poor";
    const bar = { x: middle - wide * 0.42, y: height(chance), width: wide * 0.84 };
    const named = Math.max(LEFT + 40, Math.min(RIGHT - 26, middle));
    return [
      element("rect", { class: kind, ...bar, height: BOTTOM - bar.y }),
      element("path", { class: "doubt", d: `M${middle} ${low}V${high}` }),
      ...(index % stride ? [] : [label(String(bid), middle, BOTTOM + 18)]),
      ...(bid === best ? [label(`${bid}: ${percent(chance)}`, named, TOP - 7)] : []),
    ];
  });
  const [first, last] = [chances[0], chances[chances.length - 1]];
  const ends = `${percent(first.chance)} at ${first.bid} to ${percent(last.chance)} at ${last.bid}`;
  return frame(`The chance of making each bid, from ${ends}`, parts);
}

/**
 * How the chance of making the bid ran, with the marked decisions on it.
 * @param {PlayedHand} hand @param {Review} review @param {(step: number) => void} go
 */
export function handChart({ steps, names }, { chances, marks }, go) {
  const first = chances.findIndex((chance) => chance !== null);
  const last = chances.length - 1;
  /** @param {number} step */
  const across = (step) => LEFT + ((RIGHT - LEFT) * Math.max(0, step - first)) / (last - first);
  /** @param {number} step */
  const up = (step) => height(chances[Math.max(first, step)] ?? 0);
  const line = chances.slice(first).map((_, n) => `${across(first + n)} ${up(first + n)}`);
  // Naming a suit on a led Rook is a second step with one card down.
  const led = (/** @type {number} */ step) => steps[step]?.trick?.cards.length === 1;
  const tricks = [...steps.keys()].filter((step) => led(step) && !led(step - 1));
  const numbers = tricks.flatMap((step, index) => {
    const middle = across(step + names.length / 2 - 1);
    return index % Math.ceil(tricks.length / 10)
      ? []
      : [label(String(index + 1), middle, BOTTOM + 18)];
  });
  const dots = marks.map(({ kind, step }) =>
    element("path", {
      class: kind === "mistake" ? "mistake" : "luck",
      d: kind === "mistake" ? "M0-6L6 0L0 6L-6 0Z" : "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
      transform: `translate(${across(step)} ${up(step)})`,
    }),
  );
  const cursor = element("path", { class: "cursor", d: `M0 ${TOP - 6}V${BOTTOM + 3}` });
  const svg = frame(`The chance of making the bid, starting at ${percent(chances[first] ?? 0)}`, [
    element("path", { class: "area", d: `M${LEFT} ${BOTTOM}L${line.join("L")}V${BOTTOM}Z` }),
    element("path", { class: "course", d: `M${line.join("L")}` }),
    label("Trick", 2, BOTTOM + 18, "start"),
    ...numbers,
    cursor,
    ...dots,
  ]);
  svg.addEventListener("click", (event) => {
    const { left, width } = svg.getBoundingClientRect();
    const share = (((event.clientX - left) * WIDE) / width - LEFT) / (RIGHT - LEFT);
    go(first + Math.round(Math.max(0, share) * (last - first)));
  });
  /** @param {number} step */
  const point = (step) => cursor.setAttribute("transform", `translate(${across(step)} 0)`);
  return { svg, point };
}
