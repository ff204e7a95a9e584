// The editor's own shapes. Those of its routes are in ../types.d.ts.

/** @import { Draft, Question as Sent } from "../types.js" */

/**
 * @typedef {Draft["rules"]} Options
 * @typedef {Required<Sent>} Question Each `kind` reads only the keys that come with it.
 * @typedef {{card: string, rank: string | number, worth: number, any_time: boolean}} StandingTrump
 */

/**
 * Something on the page that follows the draft.
 * @typedef {{element: HTMLElement, show: (draft: Draft) => void}} Part
 */

/**
 * Gives an option a new value, made from the value that it has when its turn comes.
 * @typedef {(update: (value: any) => unknown) => void} Answer
 */

export {};
