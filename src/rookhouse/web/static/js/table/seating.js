// Who sits where: inviting people, taking a seat, and getting a seat back.

import { api, qrCode, report } from "../api.js";
import { icon } from "../art/icons.js";
import { botName } from "../bots.js";
import { openDialog, toast } from "../dialog.js";
import { button, fill, h, paint } from "../dom.js";
import { askProfile } from "../profile.js";
import { tokenFor } from "../storage.js";
import { counted } from "../words.js";

/** @import { Info, Seat } from "../types.js" */
/** @import { Table } from "./table.js" */

/** A page's address as other devices must have it. @param {Info} info @param {string} path */
export function sharedAddress(info, path) {
  return (info.share_url ?? location.origin).replace(/\/$/, "") + path;
}

/** An address as a QR code and as text to copy. @param {string} address @param {string} label */
export function linkBox(address, label) {
  const text = h("input", {
    type: "text",
    readonly: true,
    value: address,
    "aria-label": label,
    onfocus: () => text.select(),
  });
  async function copy() {
    text.select();
    // Plain HTTP has no clipboard API, but the older command still works there.
    const copied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    toast(
      copied || document.execCommand("copy")
        ? "Link copied."
        : "Press and hold the link to copy it.",
    );
  }
  return h(
    "div",
    { class: "link-box" },
    qrCode(address, `QR code: ${label}`),
    h("div", {}, text, button("Copy", copy)),
    "share" in navigator &&
      button([icon("link"), "Send the link"], () =>
        navigator.share({ url: address }).catch(() => {}),
      ),
  );
}

/**
 * The link to a table or a pad. In a closed room it leads through the room's door.
 * @param {Info} info @param {string} path @param {string} label @param {string | null} [token] A seat's.
 */
export function gameLinkBox(info, path, label, token) {
  /** @param {string} link */
  const box = (link) =>
    linkBox(
      sharedAddress(info, token ? `${link}${link.includes("#") ? "&" : "#"}seat=${token}` : link),
      label,
    );
  if (!info.room) return box(path);
  const holder = h("div");
  api(`/invitations/${path.split("/")[2]}`).then(({ link }) => {
    const note = link.includes("#") && h("small", {}, "Whoever has it can also join your room.");
    fill(holder, box(link), note);
  }, report);
  return holder;
}

/** A warning, if no other device can open this server's links. @param {Info} info */
export function onlyHere(info) {
  return (
    !info.share_url &&
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) &&
    h(
      "p",
      {},
      "This link works only on this computer. For phones to join, start Rookhouse with ",
      h("code", {}, "rookhouse serve --share"),
      ". For relatives far away, use ",
      h("code", {}, "--online"),
      ".",
    )
  );
}

/** @param {Table} table */
export function invitation(table) {
  return [
    onlyHere(table.info) || h("p", {}, "Scan the code or open the link, and type a name."),
    gameLinkBox(table.info, `/t/${table.code}`, "Link to this table"),
  ];
}

/** @param {Table} table */
export async function openMoveDevice(table) {
  const warning = h(
    "p",
    {},
    "Open this on your other phone or computer. Keep it to yourself: whoever has it sees your cards.",
  );
  const { info, code } = table;
  const label = "Link to your seat";
  if (!info.room?.you) {
    openDialog("Use another device", [
      warning,
      gameLinkBox(info, `/t/${code}`, label, tokenFor(code)),
    ]);
    return;
  }
  // A member's seat follows them, so it is the device that needs letting in.
  try {
    const room = `/rooms/${info.room.code}`;
    const { link } = await api(`${room}/members/${(await api(room)).you}/link`, { method: "POST" });
    const address = sharedAddress(info, `/t/${code}#${link.split("#")[1]}`);
    openDialog("Use another device", [warning, linkBox(address, label)]);
  } catch (error) {
    report(error);
  }
}

/** @param {Table} table */
export async function changeProfile(table) {
  const { you, table: about } = table.state;
  const { name, face } = about.seats[you ?? 0];
  const profile = await askProfile(table.info, name, true, table.faces[you ?? 0]);
  if (profile?.face && profile.face !== face) await table.send("face", { face: profile.face });
  if (profile && profile.name !== name) await table.send("rename", { name: profile.name });
}

/** @param {Table} table @param {number} seat */
export async function sit(table, seat) {
  const { you, table: about } = table.state;
  const who = you === null ? await askProfile(table.info) : { name: about.seats[you].name };
  return who !== null && table.send("sit", { seat, ...who });
}

/** @param {Table} table @param {Seat} seat @param {number} index */
export function seatNotes(table, seat, index) {
  const notes = [
    seat.kind === "bot" && botName(table.info, seat.level ?? "", seat.bidding),
    index === table.state.you && "You",
    seat.kind === "human" && index === table.state.table.host && "Host",
    seat.away && "Away",
    seat.stand_in && "A bot is standing in",
  ];
  return notes.filter(Boolean).join(" · ");
}

/** The button with which a watcher asks for a person's seat. @param {Table} table @param {number} seat */
export function thatIsMe(table, seat) {
  const label = `That's me: ${table.name(seat)}`;
  return button("That's me", () => table.send("ask_seat", { seat }), {
    "aria-label": label,
    "data-key": label,
  });
}

/** Everyone at a game in progress, with what can be done about each seat. @param {Table} table */
export function openSeats(table) {
  const list = h("div");
  const dialog = openDialog("Players", list);
  const cameAs = table.state.you;

  /** @param {Seat} seat @param {number} index */
  function choice(seat, index) {
    const {
      you,
      table: { status },
    } = table.state;
    if (you === null && seat.kind === "human") return thatIsMe(table, index);
    if (status !== "playing") return null;
    if (you === null)
      return button("Take over", () => sit(table, index), {
        "aria-label": `Take over from ${seat.name}`,
      });
    if (index === you && seat.stand_in) return button("I'm back", () => table.send("return"));
    if (seat.stand_in || (index !== you && !seat.away)) return null;
    return button("Let a bot play", () => table.send("stand_in", { seat: index }), {
      "aria-label": `Let a bot play for ${seat.name}`,
    });
  }

  table.follow(dialog, () => {
    const { seats, host, watchers, request } = table.state.table;
    if (cameAs === null && (table.state.you !== null || request?.yours)) dialog.close();
    paint(list, [seats, host, watchers], () => [
      h(
        "ul",
        { class: "people" },
        seats.map((seat, index) =>
          h(
            "li",
            {},
            table.face(index),
            h(
              "span",
              {},
              h("strong", {}, seat.name),
              h("small", {}, seatNotes(table, seat, index)),
            ),
            choice(seat, index),
          ),
        ),
      ),
      watchers > 0 && h("p", {}, `${counted(watchers, "watcher")}.`),
    ]);
  });
}
