// Says that it is your turn, by a chime, a buzz and the tab's title, and keeps the screen awake.

import { recall } from "../storage.js";

/** @type {AudioContext | null} */
let audio = null;
let touched = false;

/** Browsers allow sound and vibration only after a touch. */
export function prepareAlerts() {
  addEventListener("click", () => {
    touched = true;
    if (!recall("sound") || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
  const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}

export function alertTurn() {
  if (touched && recall("vibration")) navigator.vibrate?.(60);
  if (!audio || !recall("sound")) return;
  for (const [order, pitch] of [659, 880].entries()) {
    const start = audio.currentTime + order * 0.11;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.07, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}

/** @param {string} game @param {boolean} myTurn */
export function setTitle(game, myTurn) {
  document.title = `${myTurn && recall("titleAlert") ? "Your turn! " : ""}${game} · Rookhouse`;
}
