// The room's socket. On every page it shows that a member is here, and asks about knocks.

import { report, request } from "../api.js";
import { topDialog } from "../dialog.js";
import { button, h, paint, useStyles } from "../dom.js";
import { Connection } from "../table/connection.js";

/** @import { Knock, RoomChanged, RoomState } from "../types.js" */

/**
 * @param {string} room @param {(message: RoomState | RoomChanged) => void} onmessage
 * @param {(live: boolean) => void} [onlive]
 */
export function followRoom(room, onmessage, onlive = () => {}) {
  return new Connection(room, onmessage, onlive, "rooms");
}

/** Floats the oldest knock over a page that is not the room's own. @param {string} room @param {string | null} you */
export async function floatKnocks(room, you) {
  await useStyles("knocks");
  const holder = h("div", { class: "knocks floating", role: "alert" });
  // A modal dialog would cover it. Dialogs come and go as children of the body.
  function place() {
    const home = topDialog() ?? document.body;
    if (holder.parentNode !== home) home.append(holder);
  }
  new MutationObserver(place).observe(document.body, { childList: true });
  place();
  const later = new Set();
  /** @type {Knock[]} */
  let knocks = [];
  function show() {
    const knock = knocks.find(({ id }) => !later.has(id));
    const putOff = () => later.add(knock?.id) && show();
    paint(holder, [knock], () => knock && knockCard(room, knock, you, button("Later", putOff)));
  }
  followRoom(room, (message) => {
    if (message.type !== "state") return;
    ({ knocks } = message);
    show();
  });
}

/** @param {string} room @param {Knock} knock @param {string | null | undefined} you @param {HTMLElement} [more] */
export function knockCard(room, { id, name, device, number }, you, more) {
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
      h("strong", {}, name === you ? "Is this you?" : `Is this ${name}?`),
      ` ${device} at the door. Say yes only if `,
      name === you ? `it is yours, and shows ${number} too.` : `${name} sees ${number} too.`,
    ),
    h("div", { class: "buttons" }, answer("Yes, let in", true), answer("No", false), more),
  );
}
