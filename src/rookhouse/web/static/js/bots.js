// Which bots this browser asks for.

import { h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { capitalised } from "./words.js";

/** @import { Bot, Info } from "./types.js" */

// It plays by the book, so a newcomer can follow it and can win.
const FIRST_LEVEL = "medium";

/** The last ones chosen, if the server offers them. @param {Info} info @returns {Bot} */
export function usualBot(info) {
  return {
    level: info.levels.includes(recall("level")) ? recall("level") : FIRST_LEVEL,
    bidding: info.bidding.includes(recall("bidding")) ? recall("bidding") : info.default_bidding,
  };
}

/** @param {Info} info */
export function biddingChoice(info) {
  const chosen = usualBot(info).bidding;
  const select = h(
    "select",
    { "aria-label": "The bots' bidding" },
    info.bidding.map((id) =>
      h("option", { value: id, selected: id === chosen }, `${capitalised(id)} bidders`),
    ),
  );
  select.addEventListener("change", () => remember("bidding", select.value));
  return select;
}

/** A bot in words. The usual bidding goes unsaid. @param {Info} info @param {string} level @param {string | null} bidding */
export function botName(info, level, bidding) {
  const style = bidding === info.default_bidding ? "" : `, ${bidding} bidder`;
  return `${capitalised(level)} bot${style}`;
}
