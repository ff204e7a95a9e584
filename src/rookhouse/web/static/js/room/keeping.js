// A room's link, and what only its keepers see.

import { goTo } from "../address.js";
import { api, report } from "../api.js";
import { askFor, confirmed, openDialog, toast } from "../dialog.js";
import { button, form, h } from "../dom.js";
import { topic, way } from "../parts.js";
import { linkBox, onlyHere, sharedAddress } from "../table/seating.js";
import { field } from "../widgets.js";
import { enterRoom } from "./current.js";
import { change } from "./people.js";

/** @import { Info, Room, RoomList } from "../types.js" */

const OPEN = "Anyone who can reach this server can play, and read the rules and the statistics.";

/** @param {Room} room @param {Info} info */
export function invitePanel(room, info) {
  return topic(
    "link",
    "Invite the family",
    onlyHere(info) || h("p", {}, "Send this link, or let them scan it. Whoever has it can join."),
    linkBox(sharedAddress(info, room.link), "Link to this room"),
  );
}

/** @param {Room} room @param {() => void} tidy */
export function keeperPanel(room, tidy) {
  async function rename() {
    const name = await askFor("Name the room", "What does the family call it?", {
      value: room.name,
    });
    if (name) change(room, "PATCH", "", { name });
  }
  async function replaceLink() {
    const warning = "The old link stops working. Everyone who has joined stays in.";
    if (!(await confirmed("Replace the link?", warning, "Replace it"))) return;
    if (await change(room, "POST", "/link")) toast("The room has a new link.");
  }
  async function openOrClose() {
    const agreed = room.closed
      ? confirmed("Open the room?", `${OPEN} Only members will see this page.`, "Open it")
      : confirmed(
          "Close the room?",
          "Only members will get in, even to a game that is going on now. The others need the room's link.",
          "Close it",
        );
    if (await agreed) change(room, "PATCH", "", { closed: !room.closed });
  }
  return topic(
    "lock",
    "For keepers",
    h(
      "p",
      {},
      room.closed ? "This room is closed: only members get in." : `This room is open. ${OPEN}`,
    ),
    h(
      "div",
      { class: "ways" },
      room.can_open && way("lock", room.closed ? "Open the room" : "Close the room", openOrClose),
      way("pencil", "Name the room", rename),
      way("link", "Replace the link", replaceLink),
      way("download", "Export everything", `/api/v1/rooms/${room.code}/export`, { download: true }),
      way("flag", "End or delete a game", tidy),
      way("bin", "Delete the room", () => openDeleting(room), { class: "grave" }),
    ),
  );
}

/** @param {Room} room */
function openDeleting(room) {
  const typed = h("input", { type: "text", autocomplete: "off" });
  async function remove() {
    // A phone's keyboard changes capitals and apostrophes.
    const loosely = /** @type {const} */ ({ sensitivity: "base", ignorePunctuation: true });
    if (!typed.value.trim() || typed.value.trim().localeCompare(room.name, undefined, loosely)) {
      toast("That is not the room's name, so nothing was deleted.");
    } else if (await change(room, "DELETE", "")) {
      enterRoom("");
      goTo("/");
    }
  }
  const warning = h("p", {}, "Every game, score pad and member goes for good.");
  const name = form({}, remove, field(`To go on, type the room's name: ${room.name}`, typed));
  const dialog = openDialog(
    "Delete the room?",
    [warning, name],
    [
      button("Keep it", () => dialog.close()),
      button("Delete everything", remove, { class: "danger" }),
    ],
  );
}

/** @param {Room} room @param {RoomList} list */
export function otherRoomsPanel(room, { rooms, can_add }) {
  const others = rooms.filter(({ code }) => code !== room.code);
  async function add() {
    const name = await askFor("A room for another family", "What do they call it?");
    const made = name && (await api("/rooms", { body: { name } }).catch(report));
    if (made) goTo(`/r/${made.code}`);
  }
  return (
    (others.length > 0 || can_add) &&
    topic(
      "house",
      "Other rooms",
      h(
        "div",
        { class: "ways" },
        others.map(({ code, name }) => way("house", name, `/r/${code}`)),
        can_add && way("plus", "Make a new room", add),
      ),
    )
  );
}
