// The hand adviser, for a phone beside a real deck. The address keeps what was tapped in.

import { here, replaceAddress } from "../address.js";
import { api, Refusal, report } from "../api.js";
import { answer } from "../coach/answer.js";
import { Picker } from "../coach/picker.js";
import { SCORE_BOX, scoreLabel, scoreLine, untilDone } from "../coach/shared.js";
import { button, fill, h, useStyles } from "../dom.js";
import { emblem } from "../parts.js";
import { recall, remember } from "../storage.js";
import { field, page } from "../widgets.js";
import { capitalised } from "../words.js";

/** @import { Deck, RulesEntry } from "../types.js" */

/** @param {HTMLElement} root */
export async function show(root) {
  /** @type {[RulesEntry[], unknown]} */
  const [allRules] = await Promise.all([api("/rules"), useStyles("parts", "coach")]);
  const kept = new URLSearchParams(here().search);
  const wanted = kept.get("rules") ?? recall("rules");
  const rules = (allRules.find(({ id }) => id === wanted) ?? allRules[0]).id;
  const chooser = h(
    "select",
    {},
    allRules.map(({ id, name }) => h("option", { value: id, selected: id === rules }, name)),
  );
  const form = h("div", { class: "stack" });
  const result = h("section", { class: "panel answer", "aria-label": "Advice", hidden: true });
  const promise = h(
    "div",
    { class: "promise" },
    emblem("hint"),
    h("p", {}, "The coach plays your hand out, and says what to bid, name and bury."),
  );
  /** @type {Adviser | undefined} */
  let adviser;
  /** @param {string} id @param {URLSearchParams} given */
  async function use(id, given) {
    const deck = await api(`/advice/deck?rules=${encodeURIComponent(id)}`);
    if (chooser.value !== id) return;
    adviser?.changed();
    adviser = new Adviser(id, deck, given, result);
    fill(form, adviser.elements);
  }
  chooser.addEventListener("change", () => {
    remember("rules", chooser.value);
    use(chooser.value, new URLSearchParams()).catch(report);
  });
  await use(rules, kept);
  const asking = h(
    "section",
    { class: "panel stack", "aria-label": "Your hand" },
    field("Rules", chooser),
    form,
  );
  const link = h("a", { href: "/what-was-right" }, "What was right?");
  const more = h("p", {}, "Arguing over a hand that was played? Ask ", link);
  fill(
    root,
    page("What is my hand worth?", h("div", { class: "coach" }, asking, result, promise), more),
  );
}

class Adviser {
  /** @param {string} rules @param {Deck} deck @param {URLSearchParams} kept @param {HTMLElement} result */
  constructor(rules, deck, kept, result) {
    this.rules = rules;
    this.deck = deck;
    /** Counts changes, so that an answer to an older question is dropped. */
    this.asked = 0;
    this.result = result;
    this.problem = h("p", { class: "problem", role: "alert" });
    this.ask = button("", () => this.advise(), { class: "primary" });
    this.picker = new Picker(deck, () => this.changed());
    const scores = (kept.get("scores") ?? "").split(" ");
    this.scores = Array.from({ length: deck.columns }, (_, column) =>
      h("input", { ...SCORE_BOX, value: scores[column] }),
    );
    this.auction = h("input", {
      type: "text",
      value: kept.get("auction"),
      placeholder: `Such as: ${deck.lowest_bid} pass`,
      autocapitalize: "none",
    });
    this.trump = h(
      "select",
      {},
      h("option", { value: "" }, "Choose for me"),
      deck.trumps.map((value) =>
        h("option", { value, selected: value === kept.get("trump") }, capitalised(value)),
      ),
    );
    const clear = button("Clear", () => {
      this.auction.value = this.trump.value = "";
      this.picker.clear();
    });
    this.elements = [
      this.picker.element,
      this.typing(),
      this.more(["scores", "auction", "trump"].some((key) => kept.get(key))),
      h("div", { class: "ask" }, this.problem, clear, this.ask),
    ];
    for (const pile of /** @type {const} */ (["nest", "face_up", "cards"])) {
      this.picker.set(pile, [...new Set((kept.get(pile) ?? "").split(" "))], true);
    }
  }

  typing() {
    const text = h("input", { type: "text", autocapitalize: "none", autocomplete: "off" });
    const add = h("button", {}, "Add");
    const form = h("form", { class: "pair" }, field("Or type them", text), add);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      try {
        const body = { rules: this.rules, cards: text.value };
        this.picker.set(this.picker.pile, (await api("/advice/cards", { body })).cards, true);
        text.value = "";
      } catch (error) {
        this.refused(error);
      }
    });
    return form;
  }

  /** @param {boolean} open */
  more(open) {
    const { columns } = this.deck;
    const scores = this.scores.map((input, column) => field(scoreLabel(columns, column), input));
    const more = h(
      "details",
      { open },
      h("summary", {}, "The score and the bidding"),
      h(
        "div",
        { class: "stack" },
        h("div", { class: "scores" }, scores),
        field("Every call so far", this.auction),
        h("small", {}, "You are next to call. With the nest, the last bid is yours."),
        field("Trump", this.trump),
      ),
    );
    more.addEventListener("input", () => this.changed());
    return more;
  }

  question() {
    const { picker } = this;
    const scores = this.scores.map((input) => input.value);
    return {
      rules: this.rules,
      cards: picker.held("cards").join(" "),
      face_up: picker.held("face_up").join(" "),
      nest: picker.piles.nest.length ? picker.held("nest").join(" ") : "",
      scores: scores.some(Boolean) ? scoreLine(scores) : "",
      auction: this.auction.value,
      trump: this.trump.value,
    };
  }

  changed() {
    this.asked++;
    this.result.hidden = true;
    this.problem.textContent = "";
    const short = this.deck.hand_size - this.picker.held("cards").length;
    this.ask.disabled = short !== 0;
    const wrong = short > 0 ? `${short} to go` : `${-short} too many`;
    this.ask.textContent = short ? wrong : "Advise me";
    const given = Object.entries(this.question()).filter(([, value]) => value);
    replaceAddress(`/advise?${new URLSearchParams(given)}`);
  }

  async advise() {
    this.changed();
    const { asked, result } = this;
    const status = h("p", { role: "status" }, "Playing the hand out…");
    fill(result, status, h("progress", { "aria-label": "Working" })).hidden = false;
    result.scrollIntoView({ block: "nearest" });
    try {
      const advice = await untilDone("/advice", { body: this.question() }, ({ waiting }) => {
        if (waiting && status.textContent !== waiting) status.textContent = waiting;
        return asked === this.asked;
      });
      if (asked !== this.asked) return;
      fill(result, answer(advice, this.deck.worth));
      result.querySelector("h2")?.focus({ preventScroll: true });
      result.scrollIntoView({ block: "start" });
    } catch (error) {
      if (asked === this.asked) this.refused(error);
    }
  }

  /** @param {unknown} error */
  refused(error) {
    if (!(error instanceof Refusal)) throw error;
    this.result.hidden = true;
    this.problem.textContent = error.message;
  }
}
