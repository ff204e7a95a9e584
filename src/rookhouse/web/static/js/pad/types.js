// The shapes of a score pad's messages. docs/build/api.md describes them.

/**
 * @typedef {object} Asks
 * @property {"call" | "bid" | null} moon
 * @property {boolean} every_trick
 * @property {boolean} sweep_takes_all
 * @property {[number, number]} partners
 * @property {boolean} last_trick
 * @property {boolean} tricks
 * @property {boolean} all_pass
 *
 * @typedef {import("../types.js").Rules & {
 *   asks: Asks, bids: number[], counter_points: number, losing_score: number | null,
 *   sides_by_bidder: number[][][],
 * }} PadRules
 *
 * @typedef {object} Played
 * @property {"played"} kind
 * @property {number | null} bidder
 * @property {number | null} bid
 * @property {boolean} moon
 * @property {number[]} partners
 * @property {boolean | null} every_trick
 * @property {(number | null)[]} counters
 * @property {number | null} last_trick
 * @property {(number | null)[]} tricks
 *
 * @typedef {{kind: "thrown-in", misdeal: boolean}} ThrownIn
 * @typedef {{kind: "adjustment", changes: number[], note: string, ends_hand: boolean}} Adjustment
 * @typedef {Played | ThrownIn | Adjustment} Row
 * @typedef {{names: string[], dealer: number, scores: number[]}} Start
 *
 * @typedef {object} Line
 * @property {Row} row
 * @property {number | null} hand
 * @property {number} dealer
 * @property {boolean} counts
 * @property {number[]} changes
 * @property {number[]} scores
 * @property {string[]} why
 * @property {{shot: boolean, made: boolean, bidders: number[]} | null} result
 *
 * @typedef {object} Sheet
 * @property {number} version
 * @property {Start} start
 * @property {Line[]} lines
 * @property {number} hands
 * @property {number} dealer
 * @property {number[]} scores
 * @property {number[]} winners
 *
 * @typedef {object} Change
 * @property {string} [id]
 * @property {number} version
 * @property {"add" | "correct" | "remove" | "start"} type
 * @property {number} [at]
 * @property {Row} [row]
 * @property {Start} [start]
 * @property {string} [was] The row that stood `at` that place, to know it again.
 * @property {boolean} [sent] Whether the server may have it already.
 *
 * @typedef {object} Form What a dialog holds.
 * @property {string} title
 * @property {HTMLElement} body
 * @property {() => boolean} [ready] Runs before saving. False stays in the dialog.
 */

export {};
