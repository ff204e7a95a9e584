// The contract bar: trump, the bid, its holder, and how far that side is from making it.

import { cardName, suitMark } from "../art/cards.js";
import { cardSign } from "../coach/shared.js";
import { fill, h, paint } from "../dom.js";
import { capitalised, counted, shotName } from "../words.js";

/** @import { Children } from "../dom.js" */
/** @import { Contract } from "../types.js" */
/** @import { Table } from "./table.js" */

/** @param {string} label @param {Children} value */
function labelled(label, value) {
  return [h("small", {}, label), h("b", {}, value)];
}

/** Points of unknown side do not count yet. @param {Contract} contract @param {boolean | null} ours */
function stillNeeded({ unit, needs, has, outcome }, ours) {
  if (outcome) return capitalised(outcome);
  const left = Math.max(0, needs - has);
  const amount = unit === "tricks" ? counted(left, "trick") : left;
  // After the bidder's name, so that a defender does not take it for their own goal.
  return ours ? `${amount} to go` : `needs ${amount}`;
}

/** Whether the bid is this player's side's, or null if they cannot tell. @param {Table} table */
export function bidIsOurs({ view }) {
  return view.bidder === null ? null : view.allies[view.bidder];
}

export class ContractBar {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.trump = h("div", { class: "fact trump" });
    this.bid = h("div", { class: "fact bid" });
    this.called = h("div", { class: "fact called" });
    this.holder = h("p", { class: "holder" });
    this.needed = h("b", { class: "needed" });
    this.has = h("span", { class: "has" });
    this.against = h("span", { class: "against" });
    this.unplaced = h("b", { class: "unplaced" });
    // It is never rebuilt, so that it can fill smoothly.
    this.meter = h(
      "span",
      { class: "meter" },
      ["has", "against", "needs"].map((kind) => h("i", { class: kind })),
    );
    this.progress = h(
      "p",
      { class: "progress" },
      this.has,
      this.meter,
      this.unplaced,
      this.against,
    );
    this.bid.append(this.holder, this.needed, this.progress);
    this.element = h(
      "section",
      { class: "contract", "aria-label": "The contract" },
      this.trump,
      this.bid,
      this.called,
    );
    this.drawn = "";
    new ResizeObserver(() => {
      this.drawn = "";
      this.paint();
    }).observe(this.element);
  }

  paint() {
    const { table } = this;
    const { view, rules } = table;
    const { trump, called } = view;
    this.trump.hidden = !trump;
    this.called.hidden = !called.length;
    paint(this.trump, trump, () =>
      trump
        ? labelled(/^(high|low)$/.test(trump) ? "No trump" : "Trump", [
            suitMark(trump),
            capitalised(trump.replace("-", " ")),
          ])
        : null,
    );
    paint(this.called, called, () =>
      labelled(
        "Called",
        called.map((code) =>
          h("span", { role: "img", "aria-label": cardName(code) }, cardSign(code)),
        ),
      ),
    );
    const { contract } = table.counted;
    this.progress.hidden = !contract;
    this.bid.dataset.outcome = contract?.outcome ?? "";
    this.bid.classList.toggle("open", !contract);
    this.needed.textContent = contract
      ? stillNeeded(contract, bidIsOurs(table))
      : `${rules.total_points} points in play`;
    if (contract) this.paintProgress(contract);
    const facts = JSON.stringify([
      view.bidder,
      view.bid,
      view.moon,
      view.phase,
      table.state.table.seats,
      this.needed.textContent,
      trump,
      called,
    ]);
    if (facts !== this.drawn) this.paintHolder();
    this.drawn = facts;
  }

  /** With as much of the name as fits. At the least, the face says who it is. */
  paintHolder() {
    const { table, holder } = this;
    const { bidder, moon, phase } = table.view;
    if (bidder === null)
      return void fill(holder, phase === "auction" ? "No bid yet" : "Nobody bid");
    const bid = moon ? capitalised(shotName(table.view)) : table.view.bid;
    const name = h("span", { "aria-hidden": "true" });
    const spoken = h("span", { class: "unseen" }, `${table.name(bidder)} `);
    const portrait = table.face(bidder);
    fill(holder, portrait, spoken, name, h("b", {}, bid));
    const fits = () => this.bid.scrollWidth <= this.bid.clientWidth;
    for (const room of [12, 6, 3.6]) {
      name.textContent = `${table.shortName(bidder, room)}${moon ? ":" : " bid"}`;
      if (fits()) return;
    }
    portrait.remove();
    if (fits()) return;
    holder.prepend(portrait);
    name.textContent = moon ? "" : "bid";
  }

  /** While a partner is secret, the one player known to be on a side. @param {number} side */
  onlyOne(side) {
    const { sides } = this.table.counted;
    const seat = sides.indexOf(side);
    const single = sides.includes(null) && seat >= 0 && seat === sides.lastIndexOf(side);
    return single ? this.table.shortName(seat, innerWidth < 375 ? 2.7 : 4) : null;
  }

  /** @param {Contract} contract */
  paintProgress({ has, against, unplaced, needs, total }) {
    const { rules, view } = this.table;
    const ours = bidIsOurs(this.table);
    const alone = rules.sides === "alone" && this.table.shortName(view.bidder ?? 0, 4);
    const sided = ours !== null && !alone && rules.columns.length !== 3;
    const rival = rules.players === 2 && this.table.shortName(view.bidder ? 0 : 1, 4);
    const [bidders, others] = !sided
      ? [alone || "Bidders", rival || (ours === false ? "We" : "Others")]
      : (ours ? ["We", "They"] : ["They", "We"]).map((word, side) => this.onlyOne(side) ?? word);
    const took = () => h("span", { class: "took" }, "took ");
    this.progress.dataset.bidders = ours === null ? "unknown" : ours ? "us" : "them";
    paint(this.has, [bidders, has], () => [`${bidders} `, took(), h("b", {}, has)]);
    paint(this.against, [others, against], () => [`${others} `, took(), h("b", {}, against)]);
    this.unplaced.hidden = !unplaced;
    this.unplaced.textContent = unplaced ? `The rest ${unplaced}` : "";
    for (const [name, points] of Object.entries({ has, against, needs })) {
      this.meter.style.setProperty(`--${name}`, String(Math.min(1, points / total)));
    }
  }
}
