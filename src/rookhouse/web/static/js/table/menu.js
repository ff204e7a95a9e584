// The table's menu.

import { goTo, serverless } from "../address.js";
import { api, report, request } from "../api.js";
import { explainServer } from "../app/needs-server.js";
import { icon } from "../art/icons.js";
import { hintsSetting } from "../coach/coach.js";
import { confirmed, leadOn, openDialog } from "../dialog.js";
import { h, linkButton } from "../dom.js";
import { looksForm } from "../looks.js";
import { openTable } from "../new-game.js";
import { remember, tokenFor } from "../storage.js";
import { segments, toggle } from "../widgets.js";
import { capitalised } from "../words.js";
import { openRecap } from "./recap.js";
import { changeProfile, invitation, openMoveDevice, openSeats } from "./seating.js";
import { openAuction, openRules, openScores } from "./sheets.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { RulesEntry } from "../types.js" */
/** @import { Table } from "./table.js" */

/** @type {[string, string][]} */
const SPEEDS = ["slow", "normal", "fast", "instant"].map((speed) => [speed, capitalised(speed)]);

/** @template {HTMLElement} T @param {IconName} name @param {T} item */
function pictured(name, item) {
  item.prepend(icon(name));
  return item;
}

/** The host ends the game. Anyone else leaves it to a bot, so that the rest play on. @param {Table} table */
async function giveUp(table) {
  const { code, isHost, state } = table;
  const terms = isHost
    ? "The game ends for everyone, with no winner. You can still look back at it."
    : "A bot plays your cards, and the others go on. You can take your seat back later.";
  if (!(await confirmed("Give up this game?", terms, "Give up", "Keep playing"))) return;
  if (isHost) {
    await request(`/tables/${code}/abandon`, { method: "POST", token: tokenFor(code) }).catch(
      report,
    );
  } else if (await table.send("stand_in", { seat: state.you ?? 0 })) goTo("/");
}

/** @param {Table} table */
export function openMenu(table) {
  const { you, table: about } = table.state;
  const seated = you !== null;
  const going = seated && about.status === "playing";

  function invite() {
    if (serverless) return explainServer();
    // Whoever comes by the link must not get this seat while its person is off sending it.
    if (table.isHost) table.send("settings", { invited: true });
    return openDialog("Invite", invitation(table));
  }
  const record = `/api/v1/tables/${table.code}/record`;
  const items = [
    pictured("house", linkButton(going ? "Save and leave" : "Leave", "/")),
    pictured(
      "plus",
      leadOn("New game", () => newGame(table)),
    ),
    pictured(
      "pad",
      leadOn("Score sheet", () => openScores(table, (hand) => openRecap(table, hand))),
    ),
    pictured(
      "book",
      leadOn("Rules", () => openRules(table)),
    ),
    pictured(
      "bid",
      leadOn("Auction", () => openAuction(table)),
    ),
    pictured(
      "people",
      leadOn("Players", () => openSeats(table)),
    ),
    pictured("link", leadOn("Invite", invite)),
    seated &&
      pictured(
        "pencil",
        leadOn("Name and face", () => changeProfile(table)),
      ),
    seated &&
      !serverless &&
      pictured(
        "device",
        leadOn("Use another device", () => openMoveDevice(table)),
      ),
    pictured("download", linkButton("Download record", record, { download: true })),
    going &&
      pictured(
        "flag",
        leadOn("Give up", () => giveUp(table)),
      ),
  ];
  const known = "These cards were set up in advance, so whoever opened the table may know them.";
  openDialog(
    "Menu",
    h(
      "div",
      { class: "stack" },
      h("div", { class: "menu" }, items),
      about.prepared && h("small", {}, known),
      looksForm(() => table.repaint()),
      table.isHost &&
        segments("Bot speed", SPEEDS, about.speed, (chosen) => {
          remember("speed", chosen);
          table.send("settings", { speed: /** @type {typeof about.speed} */ (chosen) });
        }),
      table.isHost &&
        !serverless &&
        toggle("Allow chat", about.chat, (on) => table.send("settings", { chat: on })),
      !serverless && hintsSetting(table),
    ),
  );
}

/** @param {Table} table */
async function newGame(table) {
  const { you, table: about } = table.state;
  const going = you !== null && about.status === "playing";
  const kept = going ? "This game is saved, and you can come back to it from My games." : "";
  /** @type {RulesEntry[]} */
  const offered = await api("/rules").catch(() => []);
  const rules = offered.find(({ name }) => name === table.rules.name)?.id;
  const bot = about.seats.find(({ kind }) => kind === "bot");
  const bots = bot?.level ? { level: bot.level, bidding: bot.bidding } : {};
  const alone = about.seats.every(({ kind }, seat) => kind === "bot" || seat === you);
  openDialog(
    "New game",
    h("p", {}, `Play ${table.rules.name} again, or choose another game. ${kept}`),
    [
      linkButton("Choose another", "/"),
      rules &&
        leadOn(
          "Same game",
          () => openTable(table.info, { rules, ...bots, start: alone }),
          "primary",
        ),
    ],
  );
}
