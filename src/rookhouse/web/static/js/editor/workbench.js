// The rules being edited. The server makes each change, one at a time, and says what follows.

import { api, report } from "../api.js";
import { recall, remember } from "../storage.js";

/** @import { Draft } from "../types.js" */
/** @import { Options } from "./types.js" */

/** @param {unknown} one @param {unknown} other */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Keeps unsaved work under its editor's address. @param {string} path @param {Options | null} rules */
export function keepUnsaved(path, rules) {
  const { [path]: _, ...others } = recall("unsavedRules");
  remember("unsavedRules", rules ? { ...others, [path]: rules } : others);
}

export class Workbench {
  /** @type {{draft: Draft, options: string[]}[]} Each earlier draft, and what then changed. */
  #past = [];
  #queue = Promise.resolve();
  #waiting = 0;
  /** Called once the draft has caught up with every tap. */
  onchange = () => {};

  /** @param {Draft} start @param {string} [like] The preset to compare with. */
  constructor(start, like) {
    this.start = start;
    this.draft = start;
    this.like = like;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get changed() {
    return !same(this.draft.rules, this.start.rules);
  }

  /** @param {(rules: Options) => Options} make Gives the options to change. */
  change(make) {
    return this.#inTurn(async () => {
      const { rules } = this.draft;
      const change = make(rules);
      const options = Object.keys(change);
      if (options.every((option) => same(change[option], rules[option]))) return;
      // Changing one's mind brings back what went with the change, such as a rank's worth.
      const last = this.#past.at(-1);
      const goesBack = options.every((option) => same(change[option], last?.draft.rules[option]));
      if (goesBack && same(options, last?.options)) return this.#back();
      this.#forward(
        await api("/rules/draft", { body: { rules, change, like: this.like } }),
        options,
      );
    });
  }

  undo() {
    return this.#inTurn(async () => this.#back());
  }

  startOver() {
    return this.#inTurn(async () => this.#forward(this.start, []));
  }

  /** The draft, once all that was typed or tapped is in it. */
  async settled() {
    // Safari leaves a field focused, and so unfinished, when a button is tapped.
    if (document.activeElement?.matches("input, textarea")) {
      /** @type {HTMLElement} */ (document.activeElement).blur();
    }
    await this.#queue;
    return this.draft;
  }

  /** @param {Draft} draft @param {string[]} options */
  #forward(draft, options) {
    this.#past.push({ draft: this.draft, options });
    this.draft = draft;
  }

  #back() {
    this.draft = this.#past.pop()?.draft ?? this.draft;
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    this.#waiting += 1;
    const done = this.#queue
      .then(job)
      .catch(report)
      .finally(() => {
        this.#waiting -= 1;
        if (!this.#waiting) this.onchange();
      });
    this.#queue = done.catch(() => {});
    return done;
  }
}
