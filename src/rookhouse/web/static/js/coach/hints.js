// The Hint dialog: the suggested move and why, the runners-up, and the cards still out.

import { openDialog } from "../dialog.js";
import { button, h, paint } from "../dom.js";
import { keepHandInView } from "../table/hand.js";
import { trickRow } from "../table/sheets.js";
import { cardRow } from "../widgets.js";
import { capitalised, counted } from "../words.js";
import { cardsOf, chip } from "./shared.js";

/** @import { Table } from "../table/table.js" */
/** @import { Hint, Tracker } from "../types.js" */

const OTHERS = "Other choices";

/** @param {Table} table */
export function openHints(table) {
  const { coach } = table;
  const suggestion = h("div", { class: "suggestion", "aria-live": "polite" });
  const trick = h("div", { class: "so-far" });
  const others = h("div");
  const out = h("details", { class: "tracker", open: coach.tracking, hidden: true });
  out.addEventListener("toggle", () => {
    if (out.open && !coach.tracking) out.scrollIntoView({ block: "nearest" });
    coach.tracking = out.open;
  });
  const obey = button(
    "Do that",
    () => {
      const { hint } = coach;
      dialog.close();
      if (hint) table.act(hint.actions, hint.version);
    },
    { class: "primary" },
  );
  const dialog = openDialog(
    "Hint",
    [h("div", { class: "advice" }, suggestion, trick), others, out],
    [button("Back", () => dialog.close()), obey],
  );
  dialog.classList.add("hinting");
  keepHandInView(dialog);
  // A rule of thumb given while the coach got ready may have a better answer by now.
  if (!coach.hint || coach.hint.note) coach.askedAt = -1;
  table.follow(dialog, () => {
    const { you, version, table: about } = table.state;
    const allowed = about.hints && you !== null;
    const { hint, help } = coach;
    const tracker = allowed && help && help.version >= version ? help.tracker : null;
    const waiting = !about.hints
      ? "Hints are now off at this table."
      : you === null
        ? "The players at this table may ask the coach for hints."
        : table.myTurn
          ? "Thinking…"
          : "There will be a hint here on your turn.";
    coach.ask();
    obey.disabled = !hint;
    paint(suggestion, [hint, waiting], () =>
      hint ? suggested({ ...hint, others: [] }, table.worth()) : h("p", {}, waiting),
    );
    paint(others, hint, () =>
      hint?.others.length
        ? h("details", {}, h("summary", {}, OTHERS), runnersUp(hint.others))
        : null,
    );
    const { view } = table;
    const played = view.trick?.cards.length ? view.trick : null;
    paint(
      trick,
      played,
      () =>
        played && [
          h("h3", {}, "On the table"),
          trickRow(table, { ...played, winner: view.winning }, table.worth(), "is winning"),
        ],
    );
    if (allowed && !tracker) return;
    out.hidden = !tracker;
    paint(out, tracker, () => tracker && stillOut(table, tracker));
  });
}

/** @param {Pick<Hint, "actions" | "words" | "reason" | "others"> & Partial<Hint>} hint @param {Record<string, number>} worth */
export function suggested({ actions, words, reason, others, note }, worth) {
  return [
    h("div", { class: "move" }, cardRow(cardsOf(actions), worth), h("strong", {}, words)),
    h("p", {}, `${reason}.`),
    note && h("small", {}, note),
    ...(others.length ? [h("h3", {}, OTHERS), ...runnersUp(others)] : []),
  ];
}

/** @param {Hint["others"]} others */
function runnersUp(others) {
  const unit = "One card can decide the whole bid, so it can cost more than it counts.";
  const costed = others.some(
    ({ actions, verdict }) => actions[0].startsWith("play") && /\d/.test(verdict),
  );
  return [otherChoices(others, OTHERS), costed && h("small", {}, unit)];
}

/** @param {Hint["others"]} others @param {string} label */
export function otherChoices(others, label) {
  const rows = others.map(({ actions, words, verdict }) => {
    // Buryings are easier to tell apart as cards than as sentences.
    const cards = actions.length > 1 && cardsOf(actions).map((code) => chip(code, 0));
    return h("li", {}, cards ? h("span", {}, "Bury ", cards) : words, h("small", {}, verdict));
  });
  return h("ul", { class: "others", "aria-label": label }, rows);
}

/** @param {Table} table @param {Tracker} tracker */
function stillOut(table, { out, points, aside, voids }) {
  const worth = table.worth();
  // Until trump is named, an empty row of trumps would say nothing.
  const rows = Object.entries(out).filter(
    ([suit, cards]) => cards.length || suit !== "trump" || table.view.trump,
  );
  const suits = rows.map(([suit, cards]) =>
    h(
      "div",
      {},
      h(
        "dt",
        {},
        `${suit === "trump" && !table.view.trump ? "Always trump" : capitalised(suit)} (${cards.length})`,
      ),
      h(
        "dd",
        {},
        cards.map((code) => chip(code, worth[code])),
        voids[suit].length > 0 &&
          h(
            "small",
            {},
            `${table.names(voids[suit])} ${voids[suit].length > 1 || voids[suit][0] === table.state.you ? "have" : "has"} no ${suit}.`,
          ),
      ),
    ),
  );
  const where = table.view.nest_taken ? "buried" : "in the nest";
  const hidden = aside ? ` Of these cards, ${aside} ${aside === 1 ? "is" : "are"} ${where}.` : "";
  return [
    h("summary", { "data-key": "out" }, `Cards still out: ${counted(points, "point")}`),
    h("dl", {}, suits),
    h("small", {}, `Counters are in gold.${hidden}`),
  ];
}
