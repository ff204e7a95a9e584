// What every part of the table's page shares: the state on show, and the way to the server.

import { Refusal, report } from "../api.js";
import { face, facesOf } from "../art/faces.js";
import { Coach } from "../coach/coach.js";
import { h } from "../dom.js";
import { DUMMY, listed } from "../words.js";
import { shortName } from "./names.js";
import { keepPicks } from "./picks.js";

/** @import { Info, Rules, State, View } from "../types.js" */
/** @import { Chat } from "./chat.js" */
/** @import { Connection, Fields, Kind } from "./connection.js" */

export class Table {
  /**
   * @param {Connection} connection @param {Info} info @param {Rules} rules @param {State} state
   * @param {Chat} chat @param {() => unknown} joinRematch
   */
  constructor(connection, info, rules, state, chat, joinRematch) {
    this.connection = connection;
    this.info = info;
    this.rules = rules;
    this.state = state;
    this.code = state.table.code;
    this.chat = chat;
    this.joinRematch = joinRematch;
    /** True while cards are being swept away, when taps must do nothing. */
    this.busy = false;
    /** The view before the trick on show, whose points are not yet counted. @type {View | null} */
    this.uncounted = null;
    this.sending = false;
    /** What is picked and not yet sent: cards, a bid, a trump. @type {string[]} */
    this.picked = [];
    /** Each repaints one part of the page. @type {Set<() => void>} */
    this.painters = new Set();
    this.coach = new Coach(this);
  }

  /** The hand on show. Only for use once the game has started. */
  get view() {
    return /** @type {View} */ (this.state.view);
  }

  /** The view whose points are on show. */
  get counted() {
    return this.uncounted ?? this.view;
  }

  get faces() {
    return facesOf(this.state.table.seats);
  }

  /** @param {number} seat */
  face(seat) {
    const id = this.faces[seat];
    return id ? face(id) : h("img", { class: "face", src: "/static/img/icon.svg", alt: "" });
  }

  get myTurn() {
    const playing = this.state.table.status === "playing";
    return playing && !this.busy && Boolean(this.state.view?.legal.length);
  }

  get isHost() {
    return this.state.you !== null && this.state.you === this.state.table.host;
  }

  /** What each card counts under a trump. @param {string | null} [trump] */
  worth(trump = this.state.view?.trump ?? null) {
    return trump?.split("-").includes("low") ? this.rules.worth_in_low : this.rules.worth;
  }

  /** A seat's name, or "You". @param {number} seat */
  name(seat) {
    return seat === this.state.you ? "You" : (this.state.table.seats[seat]?.name ?? DUMMY);
  }

  /** @param {number} seat @param {number} ems */
  shortName(seat, ems) {
    const others = this.state.table.seats.filter((_, other) => other !== seat);
    return shortName(
      this.name(seat),
      others.map(({ name }) => name),
      ems,
    );
  }

  /** The heading of a column of scores. @param {number[]} seats @param {number} [ems] The room for it. */
  sideName(seats, ems) {
    const { you } = this.state;
    if (seats.length > 1 && you !== null) {
      if (seats.includes(you)) return "Us";
      if (this.rules.columns.length === 2) return "Them";
    }
    if (!ems) return this.names(seats);
    return seats.length > 1
      ? `${this.shortName(seats[0], ems - 1.4)} +${seats.length - 1}`
      : this.shortName(seats[0], ems);
  }

  /** @param {number[]} seats */
  names(seats) {
    const meFirst = [...seats].sort(
      (a, b) => Number(b === this.state.you) - Number(a === this.state.you),
    );
    return listed(meFirst.map((seat) => this.name(seat)));
  }

  /** "You bid" or "Wren bids". @param {number} seat @param {string} verb @param {string} [third] */
  does(seat, verb, third = `${verb}s`) {
    return `${this.name(seat)} ${seat === this.state.you ? verb : third}`;
  }

  /** The table's news of this player's own deed, as it is said to them. @param {string} notice */
  toYou(notice) {
    const { you, table } = this.state;
    const name = you === null ? null : table.seats[you].name;
    const deed = name && notice.startsWith(`${name} `) ? notice.slice(name.length + 1) : "";
    return /^(is|took|claimed|started) /.test(deed) ? `You ${deed.replace(/^is/, "are")}` : notice;
  }

  repaint() {
    for (const painter of this.painters) painter();
  }

  /** Keeps a dialog up to date while it is open. @param {HTMLDialogElement} dialog @param {() => void} painter */
  follow(dialog, painter) {
    this.painters.add(painter);
    dialog.addEventListener("close", () => this.painters.delete(painter));
    painter();
  }

  /** @param {string[]} picked */
  pick(picked) {
    this.picked = picked;
    keepPicks(this.state, picked);
    this.repaint();
  }

  /**
   * Sends a message, and shows the reason if it is refused.
   * @template {Kind} T @param {T} type @param {Fields<T>} [fields]
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  async send(type, fields) {
    try {
      await this.connection.ask(type, fields);
      return true;
    } catch (error) {
      const stale = error instanceof Refusal && error.code === "stale";
      report(stale ? new Refusal("stale", "The table had moved on, so nothing was done.") : error);
      return false;
    }
  }

  /**
   * Makes actions, all or none.
   * @param {string[]} actions
   * @param {number} [version] The state that the player chose them in, if a dialog came between.
   */
  async act(actions, version = this.state.version) {
    if (this.sending || !this.myTurn) return;
    this.sending = true;
    const { state } = this;
    // Taking the card back would bring the same decision round again.
    if (await this.send("act", { version, actions })) keepPicks(state, []);
    this.sending = false;
  }
}
