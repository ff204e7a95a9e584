// What is happening now, and the buttons for it.

import { cardName, suitMark } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { confirmed } from "../dialog.js";
import { button, h, paint } from "../dom.js";
import { cardRow } from "../widgets.js";
import { capitalised, counted, shotName } from "../words.js";
import { openCall } from "./call.js";
import { swapSize, toBury } from "./hand.js";
import { afterHandButtons, openRecap } from "./recap.js";
import { missing } from "./requests.js";
import { openSeats } from "./seating.js";

/** @import { Children } from "../dom.js" */
/** @import { Trick, View } from "../types.js" */
/** @import { Table } from "./table.js" */

const DOING = {
  auction: "bidding",
  moon: "looking at the nest",
  bury: "burying",
  trump: "naming trump",
  call: "calling a partner",
  concede: "deciding",
  lead: "choosing who leads",
  name: "naming a suit",
  play: "to play",
  over: "",
};

/** One line that says whose turn it is, and for what. @param {Table} table @param {Trick | null} finished */
export function prompt(table, finished) {
  const { view, state } = table;
  const short = (/** @type {number} */ seat) => table.shortName(seat, 6);
  if (finished)
    return `${short(finished.winner ?? 0)} ${finished.winner === state.you ? "take" : "takes"} the trick`;
  if (state.table.status === "abandoned") return "This game was ended early";
  if (view.winners.length) return "The game is over";
  if (view.calls.at(-1)?.action === "redeal") return "The hand is dealt again";
  if (view.turn === null) return view.bidder === null ? "Everyone passed" : "The hand is over";
  if (view.turn !== state.you)
    return `${short(view.turn)} ${view.phase === "play" ? "" : "is "}${DOING[view.phase]}…`;
  const swap = swapSize(table);
  if (view.legal.includes("hold")) return "Your bid, or hold to stay in";
  return {
    auction: view.legal.includes("pass") ? "Your bid" : "You must bid",
    moon: "Will you shoot the moon?",
    bury: swap
      ? `Bury ${swap} of yours${toBury(table) > swap ? `, ${toBury(table) - swap}\u00a0from\u00a0the nest` : ""}`
      : `Bury ${counted(toBury(table), "card")}`,
    trump: "Name trump",
    call: "Call a partner",
    concede: "Will you play the hand?",
    lead: "Who leads?",
    name: "What must the others follow?",
    play: view.led ? `Your turn: ${duty(view)}` : "Your lead",
    over: "",
  }[view.phase];
}

/** What a follower must play, or else what was led. @param {View} view */
function duty({ legal, cards, led, trick }) {
  if (legal.length < cards.length) return `follow\u00a0${led}`;
  return trick?.named ? `${trick.named} was named` : `${led}\u00a0led`;
}

/** @param {HTMLElement} element @param {Table} table */
export function paintControls(element, table) {
  const { view, state, myTurn, picked, busy } = table;
  const { status, seats, can_take_back, can_claim, rematch } = state.table;
  const facts = [
    myTurn,
    picked,
    busy,
    view.phase,
    view.hands_done,
    view.legal,
    state.you,
    status,
    can_take_back,
    can_claim,
    rematch,
  ];
  const { turn } = view;
  // A question that waits for them has this button already.
  const unasked = turn !== null && !missing(table).includes(turn);
  const absent = unasked && seats[turn].away && !seats[turn].stand_in ? turn : null;
  const replaced = state.you !== null && seats[state.you].stand_in;
  paint(element, [facts, absent, replaced], () => {
    if (busy) return null;
    if (status === "abandoned") return row(afterHandButtons(table));
    if (view.phase === "over") {
      const recap = button(view.winners.length ? "Result" : "Recap", () =>
        openRecap(table, view.hands_done - 1),
      );
      return row(recap, afterHandButtons(table));
    }
    if (state.you === null)
      return row(
        h("span", {}, "You are watching."),
        button("Take a seat", () => openSeats(table)),
      );
    if (replaced)
      return row(button("Take my seat back", () => table.send("return"), { class: "primary" }));
    if (myTurn) return DECISIONS[view.phase](table);
    return row(
      absent !== null &&
        button(`Let a bot play for ${table.shortName(absent, 6)}`, () =>
          table.send("stand_in", { seat: absent }),
        ),
      takeBack(table),
    );
  });
}

/** @param {...Children} children */
function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** The button that sends what was picked. @param {string} label @param {boolean} ready @param {() => unknown} send */
function confirmButton(label, ready, send) {
  return button(label, send, { class: "primary", "data-key": "confirm", disabled: !ready });
}

/** @param {Table} table @param {string} action */
async function shootTheMoon(table, action) {
  const { version } = table.state;
  const lines = table.rules.sheet
    .filter(({ title }) => /moon/i.test(title))
    .flatMap((part) => part.lines);
  const shoot = `Shoot the ${shotName({ sun: action === "sun" })}`;
  if (
    await confirmed(
      `${shoot}?`,
      lines.map((line) => h("p", {}, line)),
      shoot,
      "Not this time",
    )
  ) {
    table.act([action], version);
  }
}

/** @param {Table} table */
async function giveUp(table) {
  const { version } = table.state;
  const terms = "The bid is set, and the defenders score nothing.";
  if (await confirmed("Give up?", terms, "Give up", "Not this time"))
    table.act(["concede"], version);
}

/** @param {Table} table */
function bidding(table) {
  const { legal } = table.view;
  const bids = legal.filter((action) => action.startsWith("bid "));
  const at = Math.max(0, bids.indexOf(table.picked[0]));
  const select = h(
    "select",
    { "aria-label": "Amount to bid", "data-key": "amount" },
    bids.map((bid, index) => h("option", { value: bid, selected: index === at }, bid.slice(4))),
  );
  select.addEventListener("change", () => table.pick([select.value]));
  /** @param {string} sign @param {string} label @param {number} to */
  const stepper = (sign, label, to) =>
    button(sign, () => bids[to] && table.pick([bids[to]]), {
      class: "step",
      "aria-label": label,
      "aria-disabled": String(!bids[to]),
    });
  const bid = () =>
    bids[at] === `bid ${table.rules.moon_bid}`
      ? shootTheMoon(table, bids[at])
      : table.act([bids[at]]);
  return [
    bids.length > 0 &&
      row(
        h(
          "div",
          { class: "stepper" },
          stepper("−", "Lower", at - 1),
          select,
          stepper("+", "Higher", at + 1),
        ),
        confirmButton(capitalised(bids[at]), true, bid),
      ),
    row(
      legal.includes("pass") && button("Pass", () => table.act(["pass"])),
      legal.includes("hold") &&
        button("Hold", () => table.act(["hold"]), {
          title: "Stay in without raising your partner",
        }),
      legal.includes("moon") &&
        button([icon("moon"), "Moon"], () => shootTheMoon(table, "moon"), {
          class: "quiet",
          "aria-label": "Shoot the moon",
        }),
      legal.includes("sun") &&
        button("Sun", () => shootTheMoon(table, "sun"), {
          class: "quiet",
          "aria-label": "Shoot the sun",
        }),
      legal.includes("redeal") && button("New deal", () => table.act(["redeal"])),
    ),
  ];
}

/** @param {Table} table */
function burying(table) {
  const { picked } = table;
  const left = toBury(table) - picked.length;
  async function bury() {
    const { version } = table.state;
    const points = picked.reduce((sum, code) => sum + table.worth()[code], 0);
    const cards = [
      cardRow(picked, table.worth()),
      h("p", {}, points ? `They count ${points} points.` : "None of them counts."),
    ];
    if (await confirmed("Bury these cards?", cards, "Bury them", "Change")) {
      table.act(
        picked.map((code) => `discard ${code}`),
        version,
      );
    }
  }
  const [swap, { nest }] = [swapSize(table), table.view];
  const own = picked.filter((code) => !nest.includes(code)).length;
  const wrong = swap && own && own !== swap ? `Pick ${swap} of your own, not ${own}` : "";
  return row(
    confirmButton(left ? `Choose ${left} more` : wrong || "Bury", !left && !wrong, bury),
    swap > 0 && button("Keep my hand", () => table.pick([...nest])),
  );
}

/**
 * Pick one, then confirm it.
 * @param {Table} table @param {(word: string) => Children} label @param {(word: string) => string} send @param {string} unpicked
 */
function oneOf(table, label, send, unpicked) {
  const [picked] = table.picked;
  /** @param {string} action */
  const wordOf = (action) => action.split(" ")[1];
  const options = table.view.legal.map((action) =>
    button(label(wordOf(action)), () => table.pick([action]), {
      "aria-pressed": String(action === picked),
      "data-key": action,
    }),
  );
  return [
    h("div", { class: "row options" }, options),
    row(
      confirmButton(picked ? send(wordOf(picked)) : unpicked, Boolean(picked), () =>
        table.act([picked]),
      ),
    ),
  ];
}

/** @param {Table} table @param {string} unpicked */
function naming(table, unpicked) {
  return oneOf(
    table,
    (suit) => [suitMark(suit), h("span", {}, capitalised(suit))],
    (suit) => `Name ${suit}`,
    unpicked,
  );
}

/** @param {Table} table */
function takeBack(table) {
  return (
    table.state.table.can_take_back &&
    button(
      "Take back",
      () => {
        table.send("take_back");
      },
      { class: "quiet" },
    )
  );
}

/** @param {Table} table */
function playing(table) {
  const [code] = table.picked;
  const { version } = table.state;
  async function claim() {
    const terms = "It is accepted only if you must win every trick, however the other cards lie.";
    if (await confirmed("Claim the rest?", terms, "Claim")) table.send("claim", { version });
  }
  const free = table.view.led && table.view.legal.length === table.view.cards.length;
  const ask = free ? "Pick any card" : "Pick a card";
  return row(
    takeBack(table),
    confirmButton(code ? `Play ${cardName(code)}` : ask, Boolean(code), () =>
      table.act([`play ${code}`]),
    ),
    table.state.table.can_claim && button("Claim", claim, { class: "quiet" }),
  );
}

/** @type {Record<string, (table: Table) => Children>} */
const DECISIONS = {
  auction: bidding,
  moon: (table) =>
    row(
      button("Keep my bid", () => table.act(["pass"]), { class: "primary" }),
      button("Shoot the moon", () => shootTheMoon(table, "moon")),
    ),
  concede: (table) =>
    row(
      button("Play the hand", () => table.act(["pass"]), { class: "primary" }),
      button("Give up", () => giveUp(table)),
    ),
  bury: burying,
  trump: (table) => naming(table, "Pick a trump"),
  name: (table) => naming(table, "Pick one"),
  call: (table) => row(confirmButton("Choose a card", true, () => openCall(table))),
  lead(table) {
    const left = table.name(((table.state.you ?? 0) + 1) % table.rules.players);
    return oneOf(
      table,
      (who) => (who === "self" ? "I lead" : `${who === "left" ? left : "My partner"} leads`),
      () => "Start the play",
      "Pick who leads",
    );
  },
  play: playing,
};
