// The lobby: take a seat, pick partners, read the rules, and start.

import { botName, usualBot } from "../bots.js";
import { hintsSetting } from "../coach/coach.js";
import { button, form, h, paint } from "../dom.js";
import { profileFields, usualName } from "../profile.js";
import { page } from "../widgets.js";
import { changeProfile, invitation, seatNotes, sit, thatIsMe } from "./seating.js";
import { openRules } from "./sheets.js";

/** @import { Seat } from "../types.js" */
/** @import { Table } from "./table.js" */

export class Lobby {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.seats = h("ul", { class: "people" });
    this.next = h("div", { class: "stack" });
    this.hints = h("div");
    this.filling = h("small", {}, "Bots fill the empty seats.");
    this.bot = usualBot(table.info);
    this.tools = h("div", { class: "menu" });
    const panels = [
      h(
        "section",
        { class: "panel stack", "aria-label": "Seats" },
        this.next,
        this.seats,
        this.tools,
        this.hints,
      ),
      h("section", { class: "panel" }, h("h2", {}, "Invite the family"), invitation(table)),
    ];
    // A host invites before starting, and a phone shows only the first panel.
    if (table.isHost) panels.reverse();
    this.elements = page(table.rules.name, h("div", { class: "lobby" }, panels));
  }

  paint() {
    const {
      you,
      table: { seats, host, owner, status, hints_allowed, chat },
    } = this.table.state;
    const room = seats.some(({ kind }) => kind !== "human");
    paint(this.seats, [seats, you, host, owner], () =>
      seats.map((seat, index) => this.seatRow(seat, index)),
    );
    paint(this.hints, [hints_allowed, you === host], () => hintsSetting(this.table));
    paint(this.tools, [chat, this.table.chat.unread], () => [
      button("Read the rules", () => openRules(this.table)),
      chat && this.table.chat.button("Chat"),
    ]);
    // It keeps its place, so that the seats do not move under a finger.
    this.filling.style.visibility = seats.some(({ kind }) => kind === "empty") ? "" : "hidden";
    const starter = host === null ? "The host" : seats[host].name;
    paint(this.next, [you === null ? room : [you === host, starter], status], () => {
      if (status === "abandoned") return h("p", {}, "This table was closed before it started.");
      if (you === null)
        return room ? this.joinForm() : h("p", {}, "Every seat is taken. You can stay and watch.");
      if (you !== host)
        return h("p", { role: "status" }, `You have a seat. ${starter} will start the game.`);
      const start = () => this.table.send("start", { ...this.bot });
      return [button("Start the game", start, { class: "primary big" }), this.filling];
    });
  }

  joinForm() {
    const { table } = this;
    const { nameField, faces, take } = profileFields(table.info, usualName(table.info), true);
    const join = h("button", { class: "primary" }, "Join");
    return [
      h("h2", {}, "Join the game"),
      form({ class: "stack" }, () => table.send("sit", take()), nameField, faces, join),
    ];
  }

  /** @param {Seat} seat @param {number} index */
  seatRow(seat, index) {
    const { table } = this;
    const { you } = table.state;
    const team =
      table.rules.sides === "teams" &&
      `Team ${table.rules.columns.findIndex((seats) => seats.includes(index)) + 1}`;
    const partner =
      team &&
      index !== you &&
      table.rules.columns.some((seats) => seats.includes(index) && seats.includes(you ?? -1));
    const notes = [team, partner && "Your partner", seatNotes(table, seat, index)]
      .filter(Boolean)
      .join(" · ");
    /** @param {string} label @param {() => unknown} onclick */
    const act = (label, onclick) =>
      button(label, onclick, {
        "aria-label": `${label}, seat ${index + 1}`,
        "data-key": `${label} ${index}`,
      });
    const clearable = table.isHost && seat.away && index !== table.state.table.owner;
    return h(
      "li",
      { class: seat.kind },
      seat.kind === "empty" ? h("i", { class: "face" }) : table.face(index),
      h(
        "span",
        {},
        h("strong", {}, seat.kind === "empty" ? "Empty seat" : seat.name),
        h("small", {}, notes),
      ),
      index === you && act("Change", () => changeProfile(table)),
      index === you && !table.isHost && act("Leave", () => table.send("stand")),
      seat.kind !== "human" && you !== null && act("Sit here", () => sit(table, index)),
      seat.kind === "human" && you === null && thatIsMe(table, index),
      clearable && act("Clear", () => table.send("set_seat", { seat: index })),
      table.isHost && index !== you && this.hostChoices(seat, index),
    );
  }

  /** @param {number} seat @returns {[string, () => unknown][]} */
  botChoices(seat) {
    const { table } = this;
    const bots = table.info.levels.flatMap((level) =>
      table.info.bidding.map((bidding) => ({ level, bidding })),
    );
    return [...bots, null].map((bot) => [
      bot ? botName(table.info, bot.level, bot.bidding) : "Leave it empty",
      () => table.send("set_seat", { seat, ...bot }),
    ]);
  }

  /** @param {Seat} seat @param {number} index */
  hostChoices(seat, index) {
    const { table } = this;
    /** @type {[string, () => unknown][]} */
    const choices =
      seat.kind === "human"
        ? table.state.table.seats.flatMap((other, place) =>
            place === index
              ? []
              : [
                  [
                    `Swap with ${other.name || `seat ${place + 1}`}`,
                    () => table.send("swap", { seat: index, other: place }),
                  ],
                ],
          )
        : this.botChoices(index);
    const select = h(
      "select",
      { "aria-label": `Change seat ${index + 1}`, "data-key": `change ${index}` },
      h("option", {}, seat.kind === "human" ? "Move" : "Bot"),
      choices.map(([label]) => h("option", {}, label)),
    );
    select.addEventListener("change", () => {
      choices[select.selectedIndex - 1]?.[1]();
      select.selectedIndex = 0;
    });
    return select;
  }
}
