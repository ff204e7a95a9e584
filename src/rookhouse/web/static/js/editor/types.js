// The shapes of the editor's routes. docs/build/api.md describes them.

/**
 * @typedef {Record<string, any>} Options
 * @typedef {{value: string | number, words: string}} Choice
 * @typedef {{card: string, rank: string | number, worth: number, any_time: boolean}} StandingTrump
 * @typedef {{option: string, question: string, first: string, second: string}} Difference
 * @typedef {import("../types.js").RulesEntry & {can_change: boolean}} Entry
 *
 * @typedef {object} Question
 * @property {string} option
 * @property {string} group
 * @property {string} question
 * @property {string} help
 * @property {boolean} common
 * @property {string} kind
 * @property {Choice[]} choices
 * @property {number} least
 * @property {number} most
 * @property {number} longest
 * @property {Record<string, {ranks: string[], cards: string[]}>} decks
 *
 * @typedef {object} Deck
 * @property {number} cards
 * @property {number} left_over
 * @property {string[]} trumps
 * @property {Record<string, string[]>} suits
 * @property {Record<string, number>} worth
 * @property {number} counter_points
 * @property {number} points
 *
 * @typedef {object} Draft
 * @property {Options} rules
 * @property {string[]} applies
 * @property {Deck} deck
 * @property {Choice[]} places
 * @property {Record<string, {by: number, start?: number}>} numbers
 * @property {{option: string, message: string, mends: {words: string, change: Options}[]} | null} refusal
 * @property {import("../types.js").Section[]} sheet
 * @property {string} like
 * @property {Difference[]} differences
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
