// The change being written. It stays in this browser until the server has it or it is cancelled,
// and is sent again under the same id, so it is neither lost nor made twice.

import { api, Refusal } from "../api.js";
import { wait } from "../dom.js";
import { recall, remember, tokenFor } from "../storage.js";

/** @import { Pad } from "./pad.js" */
/** @import { Change } from "./types.js" */

const PATIENCE = 5000;
const RETRY_AFTER = 2000;
// After these, nobody knows whether the change arrived.
const UNANSWERED = ["offline", "failed"];

export class Pen {
  /** @param {Pad} pad */
  constructor(pad) {
    this.pad = pad;
    /** @type {Change | null} */
    this.change = recall("padChanges")[pad.code] ?? null;
    /** Whether the change on its way has gone unanswered. */
    this.slow = false;
  }

  get waiting() {
    return Boolean(this.change?.sent);
  }

  /** Notes a change after each edit, which makes it a new one. @param {Change} change */
  keep(change) {
    const before = this.change?.id;
    change.id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.store(change, before);
  }

  drop() {
    this.store(null, this.change?.id);
  }

  /**
   * Sends the change until the server answers, and gives its refusal if it refuses.
   * @param {() => void} [onslow] Called when an attempt goes unanswered.
   * @returns {Promise<Refusal | null>}
   */
  async send(onslow) {
    const change = /** @type {Change} */ (this.change);
    change.sent = true;
    this.store(change, change.id);
    for (;;) {
      const answer = await this.attempt(change);
      this.slow = !answer;
      if (answer instanceof Refusal) {
        change.sent = false;
        this.store(change, change.id);
        return answer;
      }
      if (answer) {
        this.drop();
        this.pad.update(answer);
        return null;
      }
      onslow?.();
      this.pad.repaint();
      await wait(RETRY_AFTER);
    }
  }

  /** The sheet, a refusal, or nothing. @param {Change} body */
  attempt(body) {
    const { code } = this.pad;
    const answer = api(`/pads/${code}/changes`, { body, token: tokenFor(code) }).catch((error) =>
      error instanceof Refusal && !UNANSWERED.includes(error.code) ? error : null,
    );
    return Promise.race([answer, wait(PATIENCE)]);
  }

  /** @param {Change | null} change @param {string} [replaces] */
  store(change, replaces) {
    this.change = change;
    const { [this.pad.code]: stored, ...others } = recall("padChanges");
    // Another tab's change stays, unless it is only a draft or this one is on its way too.
    const theirs = stored && stored.id !== replaces;
    if (theirs && (!change || (stored.sent && !change.sent))) return;
    remember("padChanges", change ? { ...others, [this.pad.code]: change } : others);
  }
}
