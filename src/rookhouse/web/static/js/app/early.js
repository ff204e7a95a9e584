// Answers that need not wait for Python: the build's own, with the house rules as last listed.

/** @import { Stored } from "./stored.js" */
/** @import { Answer, Asked } from "./types.js" */

const NONE_YET = ["/my-games", "/my-pads", "/stats"];

export class EarlyAnswers {
  /** @param {Stored} stored */
  constructor(stored) {
    this.stored = stored;
    /** @type {Promise<Record<string, any>>} */
    this.built = fetch(new URL("../../answers.json", import.meta.url))
      .then((response) => response.json())
      .catch(() => ({}));
    this.empty = stored.isEmpty().catch(() => true);
    /** Whether something has been asked for that may change the answers. */
    this.spoilt = false;
  }

  /** @param {Asked} asked @returns {Promise<Answer | null>} */
  async answer({ method, path }) {
    this.spoilt ||= method !== "GET" && !NONE_YET.includes(path);
    if (this.spoilt) return null;
    const [built, empty] = await Promise.all([this.built, this.empty]);
    let value = empty && NONE_YET.includes(path) ? [] : built[path];
    if (path === "/rules" && !empty) {
      const own = await this.stored.note("house rules");
      value = own && value?.concat(own);
    }
    return value ? { status: 200, media: "application/json", body: JSON.stringify(value) } : null;
  }

  /** Before the house rules may change. */
  forget() {
    return this.stored.keepNote("house rules", undefined);
  }

  /** @param {Answer} listed Python's own answer to /rules. */
  async learn({ status, body }) {
    if (status !== 200) return;
    /** @type {import("../types.js").RulesEntry[]} */
    const entries = await new Response(body).json();
    const own = entries.filter(({ preset }) => !preset);
    await this.stored.keepNote("house rules", own);
  }
}
