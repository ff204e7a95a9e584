// The table's menu, and its chat.

import { hintsSetting } from "../coach/coach.js";
import { leadOn, openDialog } from "../dialog.js";
import { button, form, h, linkButton, paint } from "../dom.js";
import { looksForm } from "../looks.js";
import { remember } from "../storage.js";
import { segments, toggle } from "../widgets.js";
import { capitalised } from "../words.js";
import { askName, invitation, openMoveDevice, openSeats } from "./seating.js";

/** @import { Table } from "./table.js" */

/** @type {[string, string][]} */
const SPEEDS = ["slow", "normal", "fast", "instant"].map((speed) => [speed, capitalised(speed)]);

/** @param {Table} table */
export function openMenu(table) {
  const {
    you,
    table: { speed, chat, seats, prepared },
  } = table.state;

  async function rename() {
    const name = await askName(table, seats[you ?? 0].name);
    if (name) table.send("rename", { name });
  }
  openDialog(
    "Menu",
    h(
      "div",
      { class: "stack" },
      prepared &&
        h(
          "p",
          {},
          "These cards were set up in advance, so whoever opened the table may know them.",
        ),
      h(
        "div",
        { class: "menu" },
        leadOn("Players", () => openSeats(table)),
        leadOn("Invite", () => openDialog("Invite", invitation(table))),
        you !== null && leadOn("Change my name", rename),
        you !== null && leadOn("Use another device", () => openMoveDevice(table)),
        linkButton("Download record", `/api/v1/tables/${table.code}/record`, { download: true }),
        linkButton(you === null ? "Leave" : "Save and leave", "/"),
      ),
      looksForm(() => table.repaint()),
      table.isHost &&
        segments("Bot speed", SPEEDS, speed, (chosen) => {
          remember("speed", chosen);
          table.send("settings", { speed: /** @type {typeof speed} */ (chosen) });
        }),
      table.isHost && toggle("Allow chat", chat, (on) => table.send("settings", { chat: on })),
      hintsSetting(table),
    ),
  );
}

/** @param {Table} table */
export function openChat(table) {
  const log = h("div", { class: "chat-log", role: "log" });
  const input = h("input", {
    type: "text",
    required: true,
    maxlength: table.info.limits.chat,
    "aria-label": "Message",
  });
  /** @param {string} text */
  const say = async (text) => (await table.send("chat", { text })) && dialog.close();
  const send = h("button", { class: "primary" }, "Send");
  const typing = form({ class: "pair" }, () => say(input.value), input, send);
  const phrases = h(
    "div",
    { class: "buttons" },
    table.info.phrases.map((phrase) => button(phrase, () => say(phrase))),
  );
  const dialog = openDialog(
    "Chat",
    h("div", { class: "stack" }, log, table.state.you !== null && [phrases, typing]),
  );
  table.follow(dialog, () => {
    const latest = table.chat.slice(-8);
    paint(log, latest, () =>
      latest.map(({ name, text }) => h("p", {}, h("strong", {}, `${name}: `), text)),
    );
  });
}
