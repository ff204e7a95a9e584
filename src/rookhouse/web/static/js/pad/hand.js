// The form for a played hand: first the bid, then what was taken. It asks what the server says to.

import { button, h, paint } from "../dom.js";
import { wantsMotion } from "../looks.js";
import { usingKeys } from "../taps.js";
import { field, toggle } from "../widgets.js";
import { DUMMY, listed, shotName } from "../words.js";
import { openCounters } from "./counters.js";
import { choices, shareBoxes } from "./fields.js";

/** @import { Pad } from "./pad.js" */
/** @import { Form, Played, Writer } from "./types.js" */

const MOST_BID_BUTTONS = 30;
/** @type {[boolean | null, string][]} */
const SUIT_OR_NONE = [
  [false, "Yes"],
  [true, "No trump"],
];

/** @returns {Played} */
export function blankHand() {
  return {
    kind: "played",
    bidder: null,
    bid: null,
    moon: false,
    partners: [],
    every_trick: null,
    counters: [],
    last_trick: null,
    tricks: [],
  };
}

/** @param {string} text */
function caution(text) {
  return h("p", { class: "caution" }, text);
}

export class HandForm {
  /** @param {Pad} pad @param {Played} row Changed in place. @param {string} title @param {Writer} host */
  constructor(pad, row, title, host) {
    this.pad = pad;
    this.row = row;
    this.title = title;
    this.host = host;
    this.asks = pad.rules.asks;
    this.seats = pad.sheet.start.names.map((_, seat) => seat);
    this.body = h("div", { class: "stack" });
    // No partner is an answer only once somebody has given it.
    this.alone = row.bidder !== null && !row.partners.length && row.counters.length > 0;
    this.counting = !this.missing();
    this.newSides = false;
    if (this.counting) host.jottings.sides ??= this.sides();
    this.show();
  }

  /** @type {NonNullable<Form["ready"]>} */
  ready() {
    if (this.counting) return true;
    const missing = this.missing();
    if (missing) this.host.complain(missing);
    else this.turnTo(true);
    this.showPartners();
    return false;
  }

  /** On a small phone this question lies below the bids, out of sight. */
  showPartners() {
    const { bidder, bid } = this.row;
    if (bidder === null || bid === null || !this.missing()) return;
    const scroller = this.body.closest(".dialog-body");
    if (!scroller || scroller.scrollHeight <= scroller.clientHeight + scroller.scrollTop) return;
    scroller.scrollTo({ top: scroller.scrollHeight, behavior: wantsMotion() ? "smooth" : "auto" });
  }

  missing() {
    const { bidder, bid, partners } = this.row;
    if (bidder === null) return "Tap who won the bid.";
    if (bid === null) return "Choose the bid.";
    if (this.asks.no_trump && typeof this.row.no_trump !== "boolean")
      return "Say whether a suit was trump.";
    const settled = partners.length || this.row.gave_up || (this.alone && !this.asks.partners[0]);
    return this.asks.partners[1] && !settled ? "Tap the bidder's partner." : "";
  }

  /** @param {boolean} counting */
  turnTo(counting) {
    this.counting = counting;
    this.show();
    this.body.closest(".dialog-body")?.scrollTo(0, 0);
    this.body.querySelector(/** @type {"input"} */ (counting ? "button" : ":checked"))?.focus();
  }

  /** The seats of each side, the bidder's first. */
  sides() {
    const { bidder, partners } = this.row;
    if (bidder === null) return [];
    if (!this.asks.partners[1]) return this.pad.rules.sides_by_bidder[bidder];
    const others = this.seats.filter((seat) => seat !== bidder && !partners.includes(seat));
    return [[bidder, ...partners], others];
  }

  /** Whether the bid hangs on taking every trick. */
  get needsSweep() {
    const { moon, bid, sun } = this.row;
    const byBid = bid !== null && bid === this.pad.rules.moon_bid;
    return Boolean(sun) || (this.asks.every_trick && (moon || byBid));
  }

  get asksSweep() {
    return !this.row.gave_up && (this.needsSweep || Boolean(this.asks.any_sweep));
  }

  /** @param {Partial<Played>} fields */
  edit(fields) {
    const { row } = this;
    Object.assign(row, fields);
    const { gave_up } = row;
    this.setAside("partners", gave_up);
    row.partners = row.partners.filter((seat) => seat !== row.bidder);
    this.setAside("every_trick", !this.asksSweep);
    this.setAside("tricks", gave_up || row.every_trick);
    this.setAside("last_trick", gave_up || row.every_trick);
    this.setAside("counters", gave_up || (row.every_trick && this.asks.sweep_takes_all));
    this.show();
    this.host.edited();
    if ("bid" in fields && !usingKeys()) this.showPartners();
  }

  /**
   * Takes an answer off the row while another makes it needless, and puts it back afterwards.
   * @param {"partners" | "every_trick" | "tricks" | "last_trick" | "counters"} key
   * @param {unknown} needless
   */
  setAside(key, needless) {
    const { row, host } = this;
    const { [key]: kept, ...others } = host.jottings.aside ?? {};
    if (Boolean(needless) === (kept !== undefined)) return;
    host.jottings.aside = needless ? { ...others, [key]: row[key] } : others;
    Object.assign(row, { [key]: needless ? blankHand()[key] : kept });
  }

  /** Points and tricks stay with the players who took them when the bidder is corrected. */
  followSides() {
    const { jottings } = this.host;
    const players = (/** @type {number[]} */ seats) => String([...seats].sort());
    const before = (jottings.sides ?? this.sides()).map(players);
    const from = this.sides().map((seats) => before.indexOf(players(seats)));
    const { counters = [], tricks = [] } = jottings.aside ?? {};
    const all = [this.row.counters, this.row.tricks, counters, tricks].filter((one) => one.length);
    jottings.sides = this.sides();
    this.newSides = from.includes(-1) && all.flat().some((share) => share !== null);
    for (const shares of from.includes(-1) ? [] : all) {
      shares.splice(0, shares.length, ...from.map((side) => shares[side]));
    }
  }

  show() {
    const { row, counting } = this;
    if (counting && !row.gave_up) this.followSides();
    this.host.relabel(counting ? "Save" : "Next");
    const facts = [counting, row.bidder, row.partners, row.every_trick, row.gave_up, this.alone];
    paint(this.body, facts, () => (counting ? this.takings() : this.contract()));
  }

  /** @param {number[]} seats @returns {[number, string][]} */
  named(seats) {
    return seats.map((seat) => [seat, this.pad.name(seat)]);
  }

  contract() {
    const { row } = this;
    return [
      choices("Who won the bid?", this.named(this.seats), row.bidder, (bidder) =>
        this.edit({ bidder }),
      ),
      this.bids(),
      this.asks.no_trump &&
        choices("Was a suit trump?", SUIT_OR_NONE, row.no_trump ?? null, (no_trump) =>
          this.edit({ no_trump }),
        ),
      this.asks.gave_up &&
        toggle("The bidder gave up", Boolean(row.gave_up), (gave_up) => this.edit({ gave_up })),
      this.asks.partners[1] > 0 && row.bidder !== null && !row.gave_up && this.partners(row.bidder),
    ];
  }

  bids() {
    const { bids } = this.pad.rules;
    /** @type {[number | "moon" | "sun", string][]} */
    const options = bids.map((bid) => [bid, String(bid)]);
    if (this.asks.moon === "call") options.push(["moon", "Moon"]);
    if (this.asks.sun) options.push(["sun", "Sun"]);
    const chosen = this.row.moon ? shotName(this.row) : this.row.bid;
    /** @param {number | "moon" | "sun" | null} bid */
    const choose = (bid) =>
      this.edit(
        typeof bid === "string"
          ? { bid: bids.at(-1), moon: true, sun: bid === "sun" }
          : { bid, moon: false, sun: false },
      );
    if (options.length <= MOST_BID_BUTTONS) {
      return choices("For how much?", options, chosen, choose, "bids");
    }
    const select = h(
      "select",
      {
        "data-key": "bid",
        onchange: () => choose(options[select.selectedIndex - 1]?.[0] ?? null),
      },
      h("option", {}, "Choose…"),
      options.map(([bid, label]) => h("option", { selected: bid === chosen }, label)),
    );
    return field("For how much?", select);
  }

  /** @param {number} bidder */
  partners(bidder) {
    const { partners } = this.row;
    const [fewest, most] = this.asks.partners;
    const others = this.seats.filter((seat) => seat !== bidder);
    /** @param {number[]} seats @param {boolean} alone */
    const choose = (seats, alone) => {
      this.alone = alone;
      this.edit({ partners: seats });
    };
    if (most === 1) {
      const options = this.named(others);
      if (!fewest) options.push([-1, "Nobody"]);
      const chosen = partners[0] ?? (this.alone ? -1 : null);
      return choices("Who was the partner?", options, chosen, (seat) =>
        choose(seat < 0 ? [] : [seat], seat < 0),
      );
    }
    const boxes = others.map((seat) =>
      toggle(this.pad.name(seat), partners.includes(seat), (on) =>
        choose(on ? [...partners, seat] : partners.filter((other) => other !== seat), false),
      ),
    );
    const nobody = !fewest && toggle("Nobody", this.alone, (on) => choose([], on));
    return h("fieldset", {}, h("legend", {}, "Who held the called cards?"), boxes, nobody);
  }

  takings() {
    const { pad, row, asks } = this;
    const sides = this.sides();
    const labels = sides.map((seats) => pad.who(seats));
    const call = `${pad.name(row.bidder ?? 0)} ${row.moon ? `shot the ${shotName(row)}` : `bid ${row.bid}`}`;
    const change = button("Change", () => this.turnTo(false), { "aria-label": `Change: ${call}` });
    const heading = h("div", { class: "call" }, h("b", {}, call), change);
    const typed = (this.host.jottings.aside?.counters ?? []).filter((share) => share !== null);
    const unused =
      typed.length > 0 && caution(`That leaves out the ${listed(typed.map(String))} entered.`);
    if (row.gave_up)
      return [heading, h("p", {}, "The bidder gave up, so there is nothing to count."), unused];
    /** @type {[boolean | null, string][]} */
    const yesOrNo = [
      [true, "Yes"],
      [false, "No"],
    ];
    const sweep =
      this.asksSweep &&
      choices(`Did ${labels[0]} take every trick?`, yesOrNo, row.every_trick, (every_trick) =>
        this.edit({ every_trick }),
      );
    const lost = this.needsSweep ? row.every_trick === false : !row.every_trick;
    const { players, table } = pad.rules;
    const dummy = players === 2 && table.dummy ? [[players]] : [];
    const lastSide = [...sides, ...dummy].find((seats) => seats.includes(row.last_trick ?? -1));
    return [
      heading,
      sweep,
      unused,
      this.newSides && caution("The sides have changed. Check who took what."),
      (lost || (row.every_trick && !asks.sweep_takes_all)) && this.counters(labels),
      lost &&
        asks.last_trick &&
        choices(
          "Who took the last trick?",
          [...sides, ...dummy].map(([seat], side) => [seat, labels[side] ?? DUMMY]),
          lastSide?.[0] ?? null,
          (last_trick) => this.edit({ last_trick }),
        ),
      lost &&
        asks.tricks &&
        shareBoxes(
          this.host,
          `How many tricks, of ${pad.rules.hand_size}?`,
          labels,
          "tricks",
          pad.rules.hand_size,
          this.shares("tricks"),
          undefined,
          dummy.length > 0,
        ),
    ];
  }

  /** @param {"counters" | "tricks"} what */
  shares(what) {
    if (!this.row[what].length) this.row[what] = this.sides().map(() => null);
    return this.row[what];
  }

  /** @param {string[]} labels */
  counters(labels) {
    const { rules } = this.pad;
    const boxes = shareBoxes(
      this.host,
      `How many points, of ${rules.counter_points}?`,
      labels,
      "points",
      rules.counter_points,
      this.shares("counters"),
      (side, set) => {
        const label = labels[side];
        const count = () => openCounters(rules, label, this.host, this.row.counters[side], set);
        return button("Count", count, { "aria-label": `Count the cards of ${label}` });
      },
      this.asks.every_share,
    );
    const rest = labels.length === 2 ? "Type either side's." : "Type all but one.";
    const hints = [
      this.asks.every_share ? "Type each side's." : `${rest} An empty box gets the rest.`,
      rules.nest_size && rules.table.buried_go_to !== "nobody"
        ? "Include any buried counters."
        : "",
      rules.total_points > rules.counter_points ? "Leave out bonuses: the pad adds them." : "",
    ];
    boxes.append(h("small", {}, hints.join(" ")));
    return boxes;
  }
}
