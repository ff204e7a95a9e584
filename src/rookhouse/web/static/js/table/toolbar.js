// The buttons along the table's edge.

import { icon } from "../art/draw.js";
import { openHints } from "../coach/hints.js";
import { button, h, paint } from "../dom.js";
import { openMenu } from "./menu.js";
import { openRecap } from "./recap.js";
import { openAuction, openLastTrick, openRules, openScores } from "./sheets.js";

/** @import { Table } from "./table.js" */

/** @param {string} label @param {string} path @param {() => unknown} open */
function tool(label, path, open) {
  return button([icon(path), h("span", {}, label)], open, { "data-key": label });
}

/** @param {HTMLElement} bar @param {Table} table */
export function paintToolbar(bar, table) {
  const { chat, hints, seats } = table.state.table;
  const others = seats.some(({ kind }, seat) => kind === "human" && seat !== table.state.you);
  const company = chat && others;
  paint(bar, [company, hints, others, table.chat.unread], () => [
    h(
      "a",
      { href: "/", class: "brand" },
      h("img", { src: "/static/img/icon.svg", alt: "" }),
      "Rookhouse",
    ),
    tool("Auction", "M13 3l8 8-4 4-8-8zM13 11L4 20M13 21h8", () => openAuction(table)),
    tool("Last trick", "M10 4h10v15H10zM10 6L3 8l4 13 6-2", () => openLastTrick(table)),
    tool("Scores", "M5 3h14v18H5zM5 8h14M12 3v18M8 12h1M15 12h1M8 16h1M15 16h1", () =>
      openScores(table, (hand) => openRecap(table, hand)),
    ),
    tool("Rules", "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14", () =>
      openRules(table),
    ),
    hints &&
      tool(
        others ? "Hints on" : "Hint",
        "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
        () => openHints(table),
      ),
    company && table.chat.button([icon("M4 5h16v11H11l-5 4v-4H4z"), h("span", {}, "Chat")]),
    tool("Menu", "M4 6h16M4 12h16M4 18h16", () => openMenu(table)),
  ]);
}
