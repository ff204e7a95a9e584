// The table's menu.

import { hintsSetting } from "../coach/coach.js";
import { leadOn, openDialog } from "../dialog.js";
import { h, linkButton } from "../dom.js";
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
  function invite() {
    // Whoever comes by the link must not get this seat while its person is off sending it.
    if (table.isHost) table.send("settings", { invited: true });
    openDialog("Invite", invitation(table));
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
        leadOn("Invite", invite),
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
