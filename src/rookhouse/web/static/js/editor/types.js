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
 * @typedef {(update: (value: any, draft: Draft) => unknown) => void} Answer
 */

/**
 * What a browser keeps of an editor.
 * @typedef {object} Work
 * @property {Options} rules
 * @property {Options} [was] The rules that it grew from.
 * @property {string} [aside] What the server set aside.
 * @property {Options[]} [changes] Those that the server had yet to make.
 * @property {Record<string, string>} [texts] What was being typed, by its box's label.
 * @property {boolean} [unchanged] There is nothing to save, and it is kept for its `aside`.
 */

export {};
