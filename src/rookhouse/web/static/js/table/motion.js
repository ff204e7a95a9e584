// Moves cards. Every element is already where it ends up, so skipping a move loses nothing.

import { wantsMotion } from "../looks.js";

/** @param {Element} element @param {DOMRect} place The transform that puts it there. */
function shift(element, place) {
  const now = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - (now.x + now.width / 2);
  const y = place.y + place.height / 2 - (now.y + now.height / 2);
  return `translate(${x}px, ${y}px)`;
}

/** @param {Element} element @param {DOMRect} place @param {number} [delay] */
export function flyFrom(element, place, delay = 0) {
  if (!wantsMotion()) return;
  const start = { transform: `${shift(element, place)} scale(.6) rotate(-12deg)`, opacity: 0 };
  element.animate([start, { opacity: 1, offset: 0.25 }, { transform: "none", opacity: 1 }], {
    duration: 340,
    delay,
    easing: "cubic-bezier(.2, .7, .3, 1)",
    fill: "backwards",
  });
}

/** Sends an element away. It stays hidden until it is replaced. @param {Element} element @param {DOMRect} place @param {number} duration */
export function flyTo(element, place, duration) {
  if (!wantsMotion()) return;
  const end = { transform: `${shift(element, place)} scale(.35)`, opacity: 0 };
  element.animate([{ opacity: 1, offset: 0.7 }, end], {
    duration,
    easing: "ease-in",
    fill: "forwards",
  });
}
