// The room's socket. On every page it shows that a member is here, and asks about knocks.

import { report, request } from "../api.js";
import { openDialog, topDialog } from "../dialog.js";
import { button, h, paint, useStyles } from "../dom.js";
import { whole } from "../parts.js";
import { recall, remember } from "../storage.js";
import { Connection } from "../table/connection.js";

/** @import { Knock, RoomChanged, RoomName, RoomState } from "../types.js" */

const UNNAMED_DEVICE = "Other device";

/**
 * @param {string} room @param {(message: RoomState | RoomChanged) => void} onmessage
 * @param {(live: boolean) => void} [onlive]
 */
export function followRoom(room, onmessage, onlive = () => {}) {
  return new Connection(room, onmessage, onlive, "rooms");
}

/** Takes up a face that this member chose elsewhere. @param {RoomName | null} room */
export function adoptFace(room) {
  if (!room?.face || room.face === recall("roomFace")) return;
  remember("roomFace", room.face);
  remember("face", room.face);
}

/** Shows the oldest knock in a bar above a page that is not the room's own. @param {RoomName} room */
export async function watchTheDoor(room) {
  adoptFace(room);
  await useStyles("knocks");
  const holder = h("div", { class: "knock-bar", role: "alert" });
  // A modal dialog would cover it. Dialogs come and go as children of the body.
  function place() {
    const home = topDialog() ?? document.body;
    if (holder.parentNode !== home) home.prepend(holder);
  }
  new MutationObserver(place).observe(document.body, { childList: true });
  place();
  const later = new Set();
  /** @type {Knock[]} */
  let knocks = [];
  /** @type {{id: string, dialog: HTMLDialogElement} | null} */
  let asking = null;

  /** @param {Knock} knock */
  function ask(knock) {
    const dialog = openDialog("At the door", knockCard(room.code, knock, room.you));
    dialog.classList.add("answering");
    asking = { id: knock.id, dialog };
  }
  function show() {
    if (!knocks.some(({ id }) => id === asking?.id)) asking?.dialog.close();
    const knock = knocks.find(({ id }) => !later.has(id));
    paint(holder, [knock], () => {
      if (!knock) return null;
      const who = knock.name === room.you ? "Someone with your name" : whole(knock.name);
      return [
        h("p", {}, `${who} is at the door`),
        button("Answer", () => ask(knock), { class: "primary" }),
        button("Later", () => later.add(knock.id) && show(), { class: "link" }),
      ];
    });
  }
  // The table fills the screen, so it must be told how much of that is left.
  new ResizeObserver(() => {
    const height = holder.parentNode === document.body ? holder.offsetHeight : 0;
    document.documentElement.style.setProperty("--knock", `${height}px`);
  }).observe(holder);
  followRoom(room.code, (message) => {
    if (message.type !== "state") return;
    ({ knocks } = message);
    show();
  });
}

/** @param {string} room @param {Knock} knock @param {string | null | undefined} you */
export function knockCard(room, { id, name, device, number }, you) {
  /** @param {string} label @param {boolean} agree */
  const answer = (label, agree) =>
    button(label, () => request(`/rooms/${room}/knocks/${id}`, { body: { agree } }).catch(report), {
      class: agree && "primary",
      "data-key": `${id} ${agree}`,
    });
  return h(
    "section",
    { class: "panel knock", "aria-label": `${name} is at the door` },
    h("b", { class: "number" }, number),
    h(
      "p",
      {},
      h("strong", {}, name === you ? "Is this you?" : `Is this ${whole(name)}?`),
      " Say yes only if ",
      name === you ? `your other device shows ${number} too.` : `${name} sees ${number} too.`,
      device !== UNNAMED_DEVICE && h("small", {}, ` (${device})`),
    ),
    h("div", { class: "buttons" }, answer("Yes, let in", true), answer("No", false)),
  );
}
