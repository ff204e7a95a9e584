// This browser's own settings: how the table looks, and how it gets your attention.

import { h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { toggle } from "./widgets.js";

const SETTINGS = /** @type {const} */ ([
  ["largeCards", "Large cards"],
  ["lessMotion", "Less motion"],
  ["effects", "Sounds of the cards"],
  ["sound", "Chime on my turn"],
  ["vibration", "Vibrate on my turn"],
  ["titleAlert", "Show my turn in the tab's title"],
]);

export function applyLooks() {
  document.documentElement.classList.toggle("large-cards", recall("largeCards"));
  document.documentElement.classList.toggle("less-motion", recall("lessMotion"));
}

export function wantsMotion() {
  return !recall("lessMotion") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {() => void} onchange */
export function looksForm(onchange) {
  const toggles = SETTINGS.map(([key, label]) =>
    toggle(label, recall(key) ?? recall("sound"), (on) => {
      // From here on the two sounds are set apart.
      remember("effects", recall("effects") ?? recall("sound"));
      remember(key, on);
      applyLooks();
      onchange();
    }),
  );
  return h("fieldset", {}, h("legend", {}, "On this device"), toggles);
}
