// The small forms: a hand thrown in, an adjustment, and how a game starts.

import { fill, h } from "../dom.js";
import { field, toggle } from "../widgets.js";
import { listed } from "../words.js";
import { choices, countBox, signedBox, textBox } from "./fields.js";

/** @import { Pad } from "./pad.js" */
/** @import { Adjustment, Heading, PadRules, ThrownIn } from "../types.js" */
/** @import { Form, Host } from "./types.js" */

const SIGN_HINT = "Tap + to make it a minus.";

/** @param {Pad} pad @param {ThrownIn} row @param {Host} host @returns {Form} */
export function thrownInForm(pad, row, host) {
  /** @type {[boolean, string][]} */
  const reasons = [[true, "A misdeal"]];
  if (pad.rules.asks.all_pass) reasons.unshift([false, "Everyone passed"]);
  const body = choices("Why?", reasons, row.misdeal, (misdeal) => {
    row.misdeal = misdeal;
    host.edited();
  });
  return { title: "Hand thrown in", body };
}

/** @param {Pad} pad @param {Adjustment} row @param {Host} host @returns {Form} */
export function adjustmentForm(pad, row, host) {
  const amounts = pad.rules.columns.map((seats, column) =>
    signedBox(host, `change ${column}`, row.changes[column], (value) => {
      row.changes[column] = value;
    })(pad.who(seats)),
  );
  /** @param {string} text */
  function noted(text) {
    row.note = text;
    host.edited();
  }
  const note = textBox(row.note, pad.info.limits.note, noted, { placeholder: "A renege, say" });
  const body = h(
    "div",
    { class: "stack" },
    h(
      "fieldset",
      {},
      h("legend", {}, "Points to give or take"),
      amounts,
      h("small", {}, SIGN_HINT),
    ),
    field("What for?", note),
    toggle("This takes the place of a hand, so the deal moves on", row.ends_hand, (on) => {
      row.ends_hand = on;
      host.edited();
    }),
  );
  return { title: "Adjust the score", body };
}

/**
 * The names, the first dealer and the score so far.
 * @param {PadRules} rules @param {Heading} start Changed in place.
 * @param {number} longest @param {Host} host
 */
export function startFields(rules, start, longest, host) {
  const name = (/** @type {number} */ seat) => start.names[seat].trim() || `Player ${seat + 1}`;
  const labels = start.names.map(() => h("span"));
  const inputs = start.names.map((value, seat) => {
    /** @param {string} text */
    function named(text) {
      start.names[seat] = text;
      showNames();
      host.edited();
    }
    const input = textBox(value, longest, named, { required: true, autocapitalize: "words" });
    return h("label", { class: "field" }, labels[seat], input);
  });
  const dealer = h("select", {
    onchange: () => {
      start.dealer = dealer.selectedIndex;
      host.edited();
    },
  });
  const scores = h("div");
  const scoreBoxes = rules.columns.map((seats) =>
    signedBox(host, `score ${seats[0]}`, start.scores[seats[0]], (value) => {
      for (const seat of seats) start.scores[seat] = value;
    }),
  );

  function showNames() {
    for (const [first, ...partners] of rules.columns) {
      fill(labels[first], `Player ${first + 1}`);
      for (const seat of partners) fill(labels[seat], `Player ${seat + 1}, with ${name(first)}`);
    }
    fill(
      dealer,
      start.names.map((_, seat) => h("option", { selected: seat === start.dealer }, name(seat))),
    );
    const boxes = rules.columns.map((seats, at) => scoreBoxes[at](listed(seats.map(name))));
    fill(scores, boxes, h("small", {}, SIGN_HINT));
  }
  showNames();
  const unread = Object.keys(host.jottings.unread ?? {});
  return h(
    "div",
    { class: "stack" },
    h(
      "fieldset",
      { class: "players" },
      h("legend", {}, "Names, clockwise round the table"),
      inputs,
    ),
    field("Who deals first?", dealer),
    h(
      "details",
      { open: [...start.scores, start.played, ...unread].some(Boolean) },
      h("summary", {}, "Carry on from a score on paper"),
      scores,
      rules.asks.played &&
        countBox(host, "Hands played so far", start.played ?? 0, (value) => {
          start.played = value;
        }),
    ),
  );
}
