// A pad as the page knows it.

import { listed } from "../words.js";
import { Pen } from "./pen.js";

/** @import { Info, Line, PadRules, Sheet } from "../types.js" */
/** @import { Change } from "./types.js" */

export class Pad {
  /**
   * @param {string} code @param {Info} info @param {PadRules} rules @param {Sheet} sheet
   * @param {() => void} repaint
   */
  constructor(code, info, rules, sheet, repaint) {
    this.code = code;
    this.info = info;
    this.rules = rules;
    this.sheet = sheet;
    this.repaint = repaint;
    this.keeper = false;
    this.canTakeOver = false;
    this.pen = new Pen(this);
  }

  /** The socket and a request's answer race each other. @param {Sheet} sheet */
  update(sheet) {
    if (sheet.version >= this.sheet.version) this.sheet = sheet;
    this.repaint();
  }

  /** Whether this browser may write now. */
  get writable() {
    return this.keeper && !this.pen.waiting;
  }

  /** @param {number} seat */
  name(seat) {
    return this.sheet.start.names[seat];
  }

  /** @param {number[]} seats */
  who(seats) {
    return listed(seats.map((seat) => this.name(seat)));
  }

  /** @param {Line} line */
  title({ hand, row }) {
    if (hand) return `Hand ${hand}`;
    if (row.kind === "played") return "Not counted";
    return row.kind === "adjustment" ? "Adjustment" : row.misdeal ? "Misdeal" : "All passed";
  }

  /** A change to the sheet as it stands. @param {Omit<Change, "version">} fields @returns {Change} */
  change(fields) {
    return structuredClone({ ...fields, version: this.sheet.version, was: this.rowAt(fields.at) });
  }

  /** @param {number} [at] */
  rowAt(at) {
    return at === undefined ? undefined : JSON.stringify(this.sheet.lines[at]?.row);
  }
}
