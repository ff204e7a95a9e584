// The score pad's own shapes. Those of its messages are in ../types.d.ts.

/** @import { Heading, Line, PadChange, Played as Scored } from "../types.js" */

/**
 * @typedef {Omit<Scored, "bidder"> & {bidder: number | null}} Played As far as it is filled in.
 *
 * @typedef {object} Jottings What was entered on a form and has no place in its row.
 * @property {Record<string, string>} [unread] By box, text that is not a number.
 * @property {Partial<Played>} [aside] Answers that a later one made needless, in case it is changed.
 * @property {number[][]} [sides] The sides that the points and tricks were entered for.
 * @property {Record<string, string[]>} [tapped] By side, the counters tapped in.
 * @property {boolean} [low] Whether they count as when low is named.
 *
 * @typedef {Required<Heading> & {rules: string, jottings: Jottings}} Unstarted For six seats at most.
 *
 * @typedef {object} Host What a form is part of.
 * @property {Jottings} jottings Changed in place.
 * @property {() => void} edited
 *
 * @typedef {Host & {complain: (text: string) => void, relabel: (text: string) => void}} Writer
 *
 * @typedef {object} Unsent
 * @property {string} [id]
 * @property {number} [at]
 * @property {Line["row"] | Played} [row]
 * @property {Heading} [start]
 * @property {string} [was] The row that stood `at` that place, to know it again.
 * @property {Jottings} [jottings]
 * @property {boolean} [edited] Whether closing its form would lose anything.
 * @property {boolean} [sent] Whether the server may have it already.
 *
 * @typedef {Pick<PadChange, "type" | "version"> & Unsent} Change
 *
 * @typedef {object} Form What a dialog holds.
 * @property {string} title
 * @property {HTMLElement} body
 * @property {() => boolean} [ready] Runs before saving. False stays in the dialog.
 */

export {};
