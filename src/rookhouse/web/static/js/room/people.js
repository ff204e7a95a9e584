// Who is in a room, and what can be done about each member.

import { api, report } from "../api.js";
import { faceOf, withFaces } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { askFor, confirmed, leadOn, openDialog, toast } from "../dialog.js";
import { button, h } from "../dom.js";
import { nothingYet, portrait, topic, whole } from "../parts.js";
import { linkBox, onlyHere, sharedAddress } from "../table/seating.js";
import { openFaces } from "./faces.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Device, Info, Resident, Room } from "../types.js" */

/** Changes the room. Its socket then has the page read it again. @param {Room} room @param {string} method @param {string} path @param {unknown} [body] */
export function change(room, method, path, body) {
  return api(`/rooms/${room.code}${path}`, { method, body }).catch(report);
}

/**
 * Marks who is here without rebuilding the list, which would lose a tap that is under way.
 * @param {HTMLElement} people Holds the panel. @param {Room} room @param {string[]} here Their ids.
 */
export function markHere(people, room, here) {
  for (const [at, row] of people.querySelectorAll("li").entries()) {
    const { id, keeper } = room.members[at];
    const where = id === room.you ? "You" : here.includes(id) ? "Here now" : "Away";
    const note = /** @type {HTMLElement} */ (row.querySelector("small"));
    row.classList.toggle("here", where !== "Away");
    note.textContent = keeper ? `${where} · Keeper` : where;
  }
}

/** @param {Room} room @param {Info} info */
export function peoplePanel(room, info) {
  const rows = withFaces(room.members).map((member) => {
    const words = [
      h("span", { class: "presence-dot" }, portrait(member)),
      h("strong", {}, whole(member.name)),
      h("small", {}, "\u00a0"),
    ];
    const row =
      member.id === room.you || room.keeper
        ? button(words, () => openMember(room, info, member), { "data-key": member.id })
        : h("div", {}, words);
    return h("li", {}, row);
  });

  async function add() {
    const name = await askFor("Add someone", "Their name", { maxlength: info.limits.name });
    const added = name && (await change(room, "POST", "/members", { name }));
    if (added) openPersonalLink(room, info, added.member, added.name);
  }
  return topic(
    "people",
    "Who is here",
    rows.length
      ? h("ul", { class: "members" }, rows)
      : nothingYet("people", "Nobody has joined yet."),
    room.keeper && button([icon("plus"), "Add someone"], add, { "data-key": "add" }),
  );
}

/** @param {Room} room @param {Info} info @param {Resident} member */
function openMember(room, info, member) {
  const { id, name, keeper, devices } = member;
  const mine = id === room.you;
  const path = `/members/${id}`;

  async function rename() {
    const typed = await askFor("Change the name", "It changes in every game, too.", {
      value: name,
      maxlength: info.limits.name,
    });
    if (typed) change(room, "PATCH", path, { name: typed });
  }
  async function remove() {
    const warning = `${name} is shut out at once, and their games stay. The room gets a new link, since they know the old one. Everyone else stays in.`;
    if (!(await confirmed(`Remove ${name}?`, warning, "Remove", "Cancel", "danger"))) return;
    if (await change(room, "DELETE", path)) toast(`${name} was removed, and the link replaced.`);
  }
  /** @param {IconName} sign @param {string} label @param {() => unknown} next @param {string} [kind] */
  function choice(sign, label, next, kind) {
    const element = leadOn(label, next, kind);
    element.prepend(icon(sign));
    return element;
  }
  const choices = [
    choice("device", mine ? "Add another device" : "Make a personal link", () =>
      openPersonalLink(room, info, id, name),
    ),
    choice("pencil", "Change the name", rename),
    choice("people", "Change the face", () =>
      openFaces(info, faceOf(member), (face) => change(room, "PATCH", path, { face })),
    ),
    ...(room.keeper
      ? [
          choice("lock", keeper ? "Stop being a keeper" : "Make a keeper", () =>
            change(room, "PATCH", path, { keeper: !keeper }),
          ),
          room.members.length > 1 && choice("undo", "Joined twice?", () => openMerge(room, member)),
          !mine && choice("bin", "Remove from the room", remove, "grave"),
        ]
      : []),
  ];
  const rows = devices.map((device) => deviceRow(room, device));
  openDialog(whole(name), [
    h("div", { class: "ways" }, choices),
    h("h3", {}, "Devices"),
    rows.length ? h("ul", { class: "rows" }, rows) : h("p", {}, "None yet."),
  ]);
}

/** @param {Room} room @param {Device} device */
function deviceRow(room, { id, label, seen, link, this: here }) {
  const day = new Date(seen * 1000).toLocaleDateString([], { dateStyle: "medium" });
  const note = here ? "This one" : link ? `Made ${day}, not used yet` : `Last used ${day}`;
  async function signOut() {
    const warning = here
      ? "To come back on it, you will need the room's link and someone to let you in."
      : "It is shut out at once. If it is lost, have the room's link replaced too.";
    if (link || (await confirmed(`Sign out: ${label}?`, warning, "Sign out"))) {
      change(room, "DELETE", `/devices/${id}`);
    }
  }
  return h(
    "li",
    {},
    h("span", {}, h("strong", {}, label), h("small", {}, note)),
    leadOn(link ? "Cancel it" : "Sign out", signOut),
  );
}

/** @param {Room} room @param {Info} info @param {string} id @param {string} name */
async function openPersonalLink(room, info, id, name) {
  const made = await change(room, "POST", `/members/${id}/link`);
  if (!made) return;
  const words =
    id === room.you
      ? "Open this on your other phone or computer. Keep it to yourself: whoever opens it is you."
      : `Send this to ${name} and nobody else: whoever opens it is ${name}.`;
  openDialog(`${name}'s personal link`, [
    onlyHere(info) || h("p", {}, `${words} It works once, within a week.`),
    linkBox(sharedAddress(info, made.link), "Personal link"),
  ]);
}

/** @param {Room} room @param {Resident} member */
function openMerge(room, member) {
  /** @param {Resident} other */
  async function merge(other) {
    const warning = `${member.name}'s games and devices become ${other.name}'s. This cannot be undone.`;
    if (await confirmed("Make them one person?", warning, "Make them one")) {
      change(room, "POST", `/members/${member.id}/merge`, { into: other.id });
    }
  }
  const others = withFaces(room.members)
    .filter(({ id }) => id !== member.id)
    .map((other) => {
      const element = leadOn(whole(other.name), () => merge(other));
      element.prepend(portrait(other));
      return element;
    });
  openDialog(`${member.name} is really…`, h("div", { class: "names" }, others));
}
