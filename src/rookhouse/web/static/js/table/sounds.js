// Quiet sounds, made as they are needed, so that there is nothing to fetch.

import { recall } from "../storage.js";

/** Each tune's pitches in hertz, and the seconds between them. @type {Record<string, [number[], number]>} */
const TUNES = {
  turn: [[659, 880], 0.11],
  counters: [[1319, 1760], 0.06],
  partner: [[440, 554, 740], 0.13],
  good: [[523, 659, 784, 1047], 0.1],
  bad: [[392, 330, 262], 0.17],
  moon: [[330, 440, 587, 784, 1047, 1397], 0.11],
  won: [[523, 523, 659, 784, 659, 1047, 1319], 0.13],
};
/** For the sound of cards: how many, how long each lasts, and how bright it is. @type {Record<string, number[]>} */
const RUSTLES = { card: [1, 0.05, 2400], deal: [9, 0.04, 3200], sweep: [1, 0.22, 1100] };

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBuffer} */
let noise;

/** Browsers allow sound only after a touch. */
export function wakeSounds() {
  if (!window.AudioContext || !(recall("sound") || recall("effects"))) return;
  if (!audio) {
    audio = new AudioContext();
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {string} name A tune or a rustle. */
export function sound(name) {
  const wanted = name === "turn" ? recall("sound") : (recall("effects") ?? recall("sound"));
  if (!audio || !wanted || (document.hidden && name !== "turn")) return;
  if (name in TUNES) {
    const [pitches, gap] = TUNES[name];
    for (const [order, frequency] of pitches.entries()) {
      const tone = new OscillatorNode(audio, { frequency });
      fade(tone, tone, order * gap, 0.35, name === "counters" ? 0.025 : 0.06);
    }
    return;
  }
  const [count, length, frequency] = RUSTLES[name];
  for (let order = 0; order < count; order++) {
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
    fade(source, source.connect(filter), order * 0.075, length, 0.14);
  }
}

/**
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output
 * @param {number} after @param {number} length @param {number} loudness
 */
function fade(source, output, after, length, loudness) {
  const { context } = source;
  const start = context.currentTime + after;
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}
