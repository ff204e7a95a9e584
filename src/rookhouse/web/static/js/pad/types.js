// The score pad's own shapes. Those of its messages are in ../types.d.ts.

/** @import { Heading, Line, PadChange, Played as Scored } from "../types.js" */

/**
 * @typedef {Omit<Scored, "bidder"> & {bidder: number | null}} Played As far as it is filled in.
 *
 * @typedef {object} Unsent
 * @property {string} [id]
 * @property {number} [at]
 * @property {Line["row"] | Played} [row]
 * @property {Heading} [start]
 * @property {string} [was] The row that stood `at` that place, to know it again.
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
