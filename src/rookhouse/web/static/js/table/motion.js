// Moves cards. Every element is already where it ends up, so skipping a move loses nothing.
// Only transforms and opacity change, which a slow phone can do without drawing again.

import { h } from "../dom.js";
import { wantsMotion } from "../looks.js";

const SETTLE = "cubic-bezier(.2, .7, .3, 1)";
const CONFETTI = ["#f4c55a", "#9bd7ff", "#ff8f7a", "#8fe0a8", "#fffdf7"];

/** @param {Element} element @param {DOMRect} place The transform that puts it there. */
function shift(element, place) {
  const now = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - (now.x + now.width / 2);
  const y = place.y + place.height / 2 - (now.y + now.height / 2);
  return `translate(${x}px, ${y}px)`;
}

/** @param {Element} element @param {DOMRect} place @param {number} [delay] @param {boolean} [seen] It was in view there. */
export function flyFrom(element, place, delay = 0, seen = false) {
  if (!wantsMotion()) return;
  const size = seen ? place.width / element.clientWidth : 0.45;
  const transform = `${shift(element, place)} scale(${size}) rotate(${seen ? 0 : -25}deg)`;
  const flight = element.animate(
    [
      { transform, opacity: Number(seen) },
      { opacity: 1, offset: 0.2 },
      { transform: "none", opacity: 1 },
    ],
    { duration: 360, delay, easing: SETTLE, fill: "backwards" },
  );
  element.classList.add("in-flight");
  flight.onfinish = flight.oncancel = () => element.classList.remove("in-flight");
}

/**
 * Slides a card under the winning one, and both away. It stays hidden until it is replaced.
 * @param {Element} element @param {DOMRect} pile @param {DOMRect} place @param {number} duration
 */
export function gatherTo(element, pile, place, duration) {
  if (!wantsMotion()) return;
  const gathered = `${shift(element, pile)} scale(1)`;
  element.animate(
    [
      { transform: "translate(0, 0) scale(1)", easing: "ease-out" },
      { transform: gathered, offset: 0.4, easing: "ease-in" },
      { opacity: 1, offset: 0.85 },
      { transform: `${shift(element, place)} scale(.3)`, opacity: 0 },
    ],
    { duration, fill: "forwards" },
  );
}

/** Throws an element to a place, and removes it. @param {Element} element @param {DOMRect} place @param {number} delay */
export function toss(element, place, delay) {
  if (!wantsMotion()) return element.remove();
  const end = { transform: `${shift(element, place)} scale(.4) rotate(160deg)`, opacity: 0 };
  const flight = element.animate([{ opacity: 1 }, { opacity: 1, offset: 0.8 }, end], {
    duration: 380,
    delay,
    easing: "ease-out",
  });
  flight.onfinish = flight.oncancel = () => element.remove();
}

/** Paper that falls once, over an element. @param {Element} over */
export function celebrate(over) {
  if (!wantsMotion()) return;
  const sky = h("div", { class: "confetti", "aria-hidden": "true" });
  over.append(sky);
  for (let piece = 0; piece < 40; piece++) {
    const paper = sky.appendChild(h("i"));
    paper.style.left = `${Math.random() * 100}%`;
    paper.style.background = CONFETTI[piece % CONFETTI.length];
    const fall = `translate(${Math.random() * 120 - 60}px, 105vh) rotate(${Math.random() * 900}deg)`;
    paper.animate([{ transform: "none" }, { transform: fall }], {
      duration: 1800 + Math.random() * 1400,
      delay: Math.random() * 900,
      easing: "ease-in",
    });
  }
  setTimeout(() => sky.remove(), 4200);
}
