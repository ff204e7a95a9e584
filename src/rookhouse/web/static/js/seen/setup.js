// The game that the hand was part of: its rules, the dealer, the score and the names.

import { SCORE_BOX, scoreLabel } from "../coach/shared.js";
import { h, paint } from "../dom.js";
import { remember } from "../storage.js";
import { field, segments } from "../widgets.js";
import { figure } from "../words.js";
import { people } from "./kept.js";

/** @import { RulesEntry } from "../types.js" */
/** @import { KeptHand } from "./kept.js" */

export class Setup {
  /** @param {KeptHand} hand @param {RulesEntry[]} allRules */
  constructor(hand, allRules) {
    this.hand = hand;
    this.allRules = allRules;
    const chooser = h(
      "select",
      {},
      allRules.map(({ id, name }) =>
        h("option", { value: id, selected: id === hand.kept.rules }, name),
      ),
    );
    chooser.addEventListener("change", () => {
      remember("rules", chooser.value);
      hand.change({ rules: chooser.value });
    });
    this.summary = h("summary");
    this.dealer = h("div");
    this.fields = h("div", { class: "stack" });
    const { scores, names } = hand.kept;
    const more = h(
      "details",
      { open: [...scores, ...names].some(Boolean) },
      h("summary", {}, "The score and the names"),
      this.fields,
    );
    this.element = h(
      "details",
      { class: "panel setup", open: !hand.kept.entries.length },
      this.summary,
      h("div", { class: "stack" }, field("Rules", chooser), this.dealer, more),
    );
  }

  paint() {
    const { hand } = this;
    const { rules, deck, blank } = hand.table;
    const names = people(hand.state);
    const scores = hand.question().scores?.split(" ").map(Number) ?? [];
    const facts = [
      this.allRules.find(({ id }) => id === rules)?.name,
      `${names[hand.dealer]} dealt`,
      scores.some(Boolean) &&
        scores.every(Number.isInteger) &&
        scores.map(figure).join(scores.length > 2 ? ", " : " to "),
    ];
    this.summary.textContent = facts.filter(Boolean).join(" · ");
    paint(this.dealer, [names, hand.dealer], () =>
      segments(
        "Who dealt?",
        names.map((name, seat) => [String(seat), name]),
        String(hand.dealer),
        (seat) => hand.change({ dealer: Number(seat) }),
      ),
    );
    paint(this.fields, rules, () => [
      this.inputs(
        "scores",
        Array.from({ length: deck.columns }, (_, column) => scoreLabel(deck.columns, column)),
        SCORE_BOX,
      ),
      this.inputs("names", people(blank).slice(1), {
        type: "text",
        placeholder: "Name",
        autocomplete: "off",
      }),
    ]);
  }

  /** @param {"scores" | "names"} key @param {string[]} labels @param {Record<string, unknown>} attributes */
  inputs(key, labels, attributes) {
    const { hand } = this;
    const inputs = labels.map((_, n) => h("input", { ...attributes, value: hand.kept[key][n] }));
    const oninput = () => hand.change({ [key]: inputs.map(({ value }) => value) });
    const fields = inputs.map((input, n) => field(labels[n], input));
    return h("div", { class: "scores", oninput }, fields);
  }
}
