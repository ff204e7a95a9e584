// What the coach sends. docs/build/analysis.md describes it.

/** @import { Trick } from "../types.js" */

/**
 * @typedef {object} Deck
 * @property {Record<string, string[]>} suits
 * @property {Record<string, number>} worth
 * @property {string[]} trumps
 * @property {number} columns
 * @property {number} hand_size
 * @property {number} nest_size
 * @property {number} face_up
 * @property {number} lowest_bid
 *
 * @typedef {{done: false, progress: number, waiting: string | null}} Pending
 * @typedef {{bid: number, chance: number, error: number}} Chance
 *
 * @typedef {object} Advice
 * @property {string} headline
 * @property {string[]} lines
 * @property {string[]} moon_lines
 * @property {number | null} bid
 * @property {string} trump
 * @property {string[]} calls
 * @property {string[]} bury
 * @property {number} moon
 * @property {Chance[]} chances
 * @property {{trump: string, points: number}[]} trumps
 * @property {number} deals
 *
 * @typedef {object} Tracker
 * @property {Record<string, string[]>} out
 * @property {number} points
 * @property {number} aside
 * @property {Record<string, number[]>} voids
 *
 * @typedef {{title: string, lines: string[], cards: string[]}} Note
 *
 * @typedef {object} Help
 * @property {number} version
 * @property {Tracker} tracker
 * @property {Note[]} notes
 * @property {string} last_trick
 *
 * @typedef {object} Hint
 * @property {number} version
 * @property {string[]} actions
 * @property {string} words
 * @property {string} reason
 * @property {{words: string, verdict: string}[]} others
 * @property {string | null} note
 *
 * @typedef {object} Step
 * @property {string} stage
 * @property {number | null} seat
 * @property {string} words
 * @property {number} action
 * @property {string[][]} held
 * @property {string[]} nest
 * @property {string[]} buried
 * @property {number | null} bidder
 * @property {number} bid
 * @property {boolean} moon
 * @property {string | null} trump
 * @property {string[]} called
 * @property {Trick | null} trick
 * @property {number[]} taken
 *
 * @typedef {object} PlayedHand
 * @property {string[]} names
 * @property {{hands: {actions: string[]}[]}} record
 * @property {number[]} bidders
 * @property {string[]} lines
 * @property {Record<string, number>} worth
 * @property {Step[]} steps
 *
 * @typedef {object} Mark
 * @property {"mistake" | "bad luck"} kind
 * @property {number} step
 * @property {string} stage
 * @property {number} seat
 * @property {string} words
 * @property {string[] | null} better
 * @property {string[]} lines
 *
 * @typedef {object} Review
 * @property {Mark[]} marks
 * @property {(number | null)[]} chances
 * @property {(boolean | null)[]} makeable
 * @property {string[]} unexamined
 */

export {};
