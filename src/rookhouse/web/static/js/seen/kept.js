// A hand of real cards as entered so far. This browser keeps it, and the server only reads it.

import { api, Refusal } from "../api.js";
import { scoreLine } from "../coach/shared.js";
import { recall, remember } from "../storage.js";

/** @import { Deck, HandSoFar, TypedHand } from "../types.js" */

const PILES = ["hand", "face_up", "nest", "shown", "bury"];

/** Whether cards are entered several at a time. @param {string} kind */
export function isPile(kind) {
  return PILES.includes(kind);
}

/** What is needed to ask for a hand under some rules. @param {string} rules */
async function tableFor(rules) {
  /** @type {[Deck, HandSoFar]} */
  const [deck, blank] = await Promise.all([
    api(`/advice/deck?rules=${encodeURIComponent(rules)}`),
    api("/seen-hand", { body: { rules } }),
  ]);
  return { rules, deck, blank };
}

export class KeptHand {
  /** @param {string} rules */
  static async under(rules) {
    return new KeptHand(await tableFor(rules));
  }

  /** @param {Awaited<ReturnType<typeof tableFor>>} table */
  constructor(table) {
    this.table = table;
    this.kept = { ...recall("seenHand"), rules: table.rules };
    this.state = table.blank;
    this.problem = "";
    this.onchange = () => {};
    this.line = Promise.resolve(false);
    this.refusals = 0;
  }

  /** @param {Partial<KeptHand["kept"]>} changes */
  keep(changes) {
    this.kept = { ...this.kept, ...changes };
    remember("seenHand", this.kept);
  }

  get dealer() {
    const last = people(this.table.blank).length - 1;
    return Math.min(this.kept.dealer ?? last, last);
  }

  /** @returns {TypedHand} */
  question(entries = this.kept.entries) {
    const { rules, deck, blank } = this.table;
    const scores = Array.from({ length: deck.columns }, (_, n) => this.kept.scores[n] || "0");
    const names = blank.names.slice(1).map((_, n) => this.kept.names[n] ?? "");
    return { rules, dealer: this.dealer, scores: scoreLine(scores), names, entries };
  }

  /** Enters what is due, in place of what was taken back there. @param {string} text */
  enter(text) {
    const { refusals } = this;
    return this.inTurn(async () => {
      // After a refused tap, those made hard on its heels would go to the wrong seats.
      if (refusals !== this.refusals) return;
      const { entries, later } = this.kept;
      const refused = await this.read([...entries, text]);
      const taken = this.kept.entries.length - entries.length;
      if (taken > 0) this.keep({ picked: [], later: later.slice(taken) });
      else this.keep({ later: [...refused.slice(0, -1), ...later] });
    });
  }

  /** Goes back to just before an entry, or else the last. @param {number} [place] */
  takeBack(place) {
    return this.inTurn(async () => {
      const { entries, later } = this.kept;
      const at = place ?? entries.length - 1;
      const entry = this.state.entries[at];
      if (!entry) return;
      const refused = await this.read(entries.slice(0, at));
      const picked = isPile(entry.kind) && !refused.length ? entry.cards : [];
      this.keep({ picked, later: [...refused, ...entries.slice(at), ...later] });
    });
  }

  putBack() {
    return this.inTurn(async () => {
      const later = await this.read([...this.kept.entries, ...this.kept.later]);
      this.keep({ picked: [], later });
    });
  }

  /** Reads it all again, under a change to the game. @param {Partial<KeptHand["kept"]>} changes */
  change(changes = {}) {
    this.keep(changes);
    return this.inTurn(async () => {
      if (this.kept.rules !== this.table.rules) {
        this.table = await tableFor(this.kept.rules);
        this.state = this.table.blank;
      }
      const refused = await this.read(this.kept.entries);
      const deck = Object.values(this.table.deck.suits).flat();
      const picked = refused.length ? [] : this.kept.picked.filter((code) => deck.includes(code));
      this.keep({ picked, later: [...refused, ...this.kept.later] });
    });
  }

  /** Takes all the entries that can have happened, and gives the rest. @param {string[]} texts */
  async read(texts) {
    /** @type {HandSoFar} */
    const state = await api("/seen-hand", { body: this.question(texts) });
    this.state = state;
    this.problem = state.refused?.message ?? "";
    this.keep({ entries: state.entries.map(({ text }) => text) });
    return state.refused ? texts.slice(state.refused.entry) : [];
  }

  /** Does one thing at a time, however fast the taps, and says if it went well. @param {() => Promise<void>} work */
  inTurn(work) {
    const done = this.line.then(async () => {
      try {
        await work();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.problem = error.message;
      }
      if (this.problem) this.refusals++;
      this.onchange();
      return !this.problem;
    });
    this.line = done.catch(() => false);
    return done;
  }
}

/** The names of all but a dummy. @param {{names: string[], dummy?: boolean}} state */
export function people({ names, dummy }) {
  return dummy ? names.slice(0, -1) : names;
}
