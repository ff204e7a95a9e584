// The rules being edited. The server makes each change, one at a time, and says what follows.

import { api, Refusal, report } from "../api.js";

/** @import { Draft } from "../types.js" */
/** @import { Options } from "./types.js" */

/**
 * @typedef {{draft: Draft, was: Options}} State `was` is the saved rules that the draft grew from.
 * @typedef {{make?: (draft: Draft) => Options, run: () => unknown}} Step
 */

/** @param {unknown} one @param {unknown} other */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

export class Workbench {
  /** @type {State[]} */
  #past = [];
  /** What was asked for and is not yet in the draft. @type {Step[]} */
  #steps = [];
  /** Settles when the steps stop, with whether all were taken. @type {Promise<boolean> | null} */
  #running = null;
  /** Why the next step could not be sent. It waits to be tried again. */
  failure = "";
  /** Called whenever there is something new to keep or to show. */
  onchange = () => {};

  /** @param {Draft} start @param {State} state @param {string} [like] The preset to compare with. */
  constructor(start, { draft, was }, like) {
    this.start = start;
    this.draft = draft;
    this.was = was;
    this.like = like;
  }

  get busy() {
    return this.#running !== null;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** The changes that the server has yet to make, and the draft as it will roughly be. */
  get ahead() {
    let { rules } = this.draft;
    const changes = this.#steps.map(({ make }) => {
      const change = make?.({ ...this.draft, rules }) ?? {};
      rules = { ...rules, ...change };
      return change;
    });
    return { changes, draft: { ...this.draft, rules } };
  }

  get changed() {
    return !same(this.ahead.draft.rules, this.start.rules);
  }

  /** @param {(draft: Draft) => Options} make Gives the options to change. */
  change(make) {
    const run = async () => {
      const { rules } = this.draft;
      const change = make(this.draft);
      if (Object.keys(change).every((option) => same(change[option], rules[option]))) return;
      this.#forward({ draft: await this.#drafted(rules, change), was: this.was });
    };
    return this.#add({ make, run });
  }

  /** Takes up rules that have someone else's saved changes in them. @param {Options} rules @param {Options} was */
  async catchUp(rules, was) {
    this.#forward({ draft: await this.#drafted(rules), was });
    this.onchange();
  }

  undo() {
    if (!this.failure) return this.#add({ run: () => Object.assign(this, this.#past.pop()) });
    this.#steps.pop();
    return this.#run();
  }

  startOver() {
    if (this.failure && !this.busy) this.#steps = [];
    return this.#add({ run: () => this.#forward({ draft: this.start, was: this.start.rules }) });
  }

  /** Whether every change is now in the draft. Any that failed is tried again. */
  settle() {
    return this.#run();
  }

  /** @param {Options} rules @param {Options} [change] @returns {Promise<Draft>} */
  #drafted(rules, change) {
    const body = { rules, change, like: this.like, aside: this.draft.aside };
    return api("/rules/draft", { body });
  }

  /** @param {State} state */
  #forward(state) {
    this.#past.push({ draft: this.draft, was: this.was });
    Object.assign(this, state);
  }

  /** @param {Step} step */
  #add(step) {
    this.#steps.push(step);
    const done = this.#run();
    this.onchange();
    return done;
  }

  #run() {
    this.#running ??= Promise.resolve().then(() => this.#takeSteps());
    return this.#running;
  }

  async #takeSteps() {
    let allTaken = true;
    this.failure = "";
    try {
      while (this.#steps.length && !this.failure) {
        try {
          await this.#steps[0].run();
          this.#steps.shift();
        } catch (error) {
          allTaken = false;
          if (error instanceof Refusal && error.code !== "bad_rules") this.failure = error.message;
          else {
            // It is wrong in itself, so sending it again would not help.
            this.#steps.shift();
            report(error);
          }
        }
      }
    } finally {
      this.#running = null;
      this.onchange();
    }
    return allTaken;
  }
}
