// Says that it is your turn, by a chime, a buzz and the tab's title, and keeps the screen awake.

import { recall } from "../storage.js";
import { sound, wakeSounds } from "./sounds.js";

let touched = false;

/** Browsers allow sound and vibration only after a touch. */
export function prepareAlerts() {
  addEventListener("click", () => {
    touched = true;
    wakeSounds();
  });
  const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}

export function alertTurn() {
  if (touched && recall("vibration")) navigator.vibrate?.(60);
  sound("turn");
}

/** @param {string} game @param {boolean} myTurn */
export function setTitle(game, myTurn) {
  document.title = `${myTurn && recall("titleAlert") ? "Your turn! " : ""}${game} · Rookhouse`;
}
