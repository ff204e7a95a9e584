// The score, and the buttons along the table's edge.

import { serverless } from "../address.js";
import { icon } from "../art/icons.js";
import { openHints } from "../coach/hints.js";
import { button, h, paint } from "../dom.js";
import { figure } from "../words.js";
import { openMenu } from "./menu.js";
import { openRecap } from "./recap.js";
import { openAuction, openLastTrick, openRules, openScores } from "./sheets.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Table } from "./table.js" */

/** @param {string} label @param {IconName} name @param {() => unknown} open @param {string} [kind] */
function tool(label, name, open, kind = "") {
  return button([icon(name), h("span", {}, label)], open, {
    class: `tool ${kind}`,
    "data-key": label,
  });
}

/** Each figure's label, value and kind. With many sides, the seats show theirs. @param {Table} table */
function standing(table) {
  const { view, rules, state } = table;
  const mine = rules.columns.find((seats) => seats.includes(state.you ?? -1));
  const others = rules.columns.filter((seats) => seats !== mine);
  const scoreOf = (/** @type {number[]} */ [seat]) => view.scores[seat];
  /** @param {number[]} seats */
  const column = (seats) => [
    // As on the other seats, so that it is not taken for the points of this hand.
    rules.columns.length > 2 ? "Score" : table.sideName(seats, 3.6),
    scoreOf(seats),
    seats === mine ? "us" : "them",
  ];
  const hand = view.hands_done + Number(view.phase !== "over");
  const racing = rules.table.play_to_target !== false;
  return [
    ...(mine ? [column(mine)] : []),
    ...(rules.columns.length === 2 ? others.map(column) : []),
    ...(racing ? [["Target", rules.target, ""]] : []),
    ["Hand", hand, racing && rules.columns.length === 2 ? "extra" : ""],
  ];
}

/** @param {HTMLElement} bar @param {Table} table */
export function paintToolbar(bar, table) {
  const { chat, hints, seats } = table.state.table;
  const others = seats.some(({ kind }, seat) => kind === "human" && seat !== table.state.you);
  const company = chat && others && !serverless;
  const figures = standing(table);
  paint(bar, [company, hints, others, table.chat.unread, figures], () => [
    tool("Menu", "menu", () => openMenu(table)),
    button(
      h(
        "span",
        { class: "standing" },
        h("i", { class: "unseen" }, "Scores: "),
        figures.map(([label, value, kind]) =>
          h(
            "span",
            { class: kind },
            h("small", {}, label),
            " ",
            h("b", {}, figure(Number(value))),
            " ",
          ),
        ),
      ),
      () => openScores(table, (hand) => openRecap(table, hand)),
      { class: "scoreboard", "data-key": "Scores" },
    ),
    tool("Rules", "book", () => openRules(table), company && hints ? "extra" : ""),
    hints && tool(others ? "Hints on" : "Hint", "hint", () => openHints(table)),
    company && table.chat.button([icon("chat"), h("span", {}, "Chat")], "tool"),
  ]);
}

/** The button that shows what has just gone by. @param {HTMLElement} holder @param {Table} table */
export function paintLookBack(holder, table) {
  const playing = table.view.tricks.length > 0;
  paint(holder, playing, () =>
    playing
      ? tool("Last trick", "cards", () => openLastTrick(table))
      : tool("Auction", "bid", () => openAuction(table)),
  );
}
