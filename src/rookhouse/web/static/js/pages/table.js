// A table's page: connects, then shows the lobby or the game.

import { replaceAddress } from "../address.js";
import { api, Refusal } from "../api.js";
import { toast } from "../dialog.js";
import { fill, h, linkButton, useStyles } from "../dom.js";
import { keepToken, recall, tokenFor } from "../storage.js";
import { prepareAlerts } from "../table/alerts.js";
import { Chat } from "../table/chat.js";
import { Connection } from "../table/connection.js";
import { Lobby } from "../table/lobby.js";
import { Play } from "../table/play.js";
import { Question } from "../table/requests.js";
import { Table } from "../table/table.js";
import { deadEnd } from "../widgets.js";
import { myGames } from "./games.js";

/** @import { Info, Rules, ServerMessage, State } from "../types.js" */

// With more states than this waiting, the table stops pausing and catches up.
const BEHIND = 6;

/** @param {HTMLElement} root @param {string} code */
export async function show(root, code) {
  if (!/^[\w-]+$/.test(code)) throw new Refusal("no_table", "That is not a table's address.");
  const [info] = await Promise.all([
    api("/info"),
    useStyles("table", "contract", "seat", "felt", "hand", "controls", "banners", "moments"),
    useStyles("sheets", "recap", "race", "profile", "hints", "chat"),
    findRematch(code.toLowerCase()),
    // Names are measured in it.
    document.fonts.load("800 1em Nunito").catch(() => {}),
  ]);
  prepareAlerts();
  new TablePage(root, code.toLowerCase(), info);
}

/** A rematch's link opens with the token of the game before it, which My games finds. @param {string} code */
async function findRematch(code) {
  const mayBe = tokenFor(code) === null && Object.keys(recall("tokens")).length > 0;
  // Whatever is wrong, the table's socket will say so.
  if (mayBe) await myGames().catch(() => {});
}

class TablePage {
  /** @param {HTMLElement} root @param {string} code @param {Info} info */
  constructor(root, code, info) {
    this.info = info;
    this.stage = h("div", { class: "stage" });
    this.offline = h("p", { class: "offline", role: "alert" }, "Connecting…");
    this.question = new Question(this.stage);
    this.chat = new Chat();
    fill(root, this.stage, this.offline);
    /** @type {Rules | null} */
    this.rules = null;
    /** What to say on reaching a rematch, while on the way to it. @type {string | null} */
    this.arrival = null;
    /** @type {Table | null} */
    this.table = null;
    /** @type {Lobby | Play | null} */
    this.screen = null;
    /** @type {State[]} */
    this.queue = [];
    this.connection = new Connection(
      code,
      (message) => this.receive(message),
      (live) => this.setLive(live),
    );
  }

  /** @param {boolean} live */
  setLive(live) {
    const stale = !live && !this.connection.ended;
    this.stage.classList.toggle("stale", stale);
    const text = stale ? "Reconnecting… What you see may be out of date." : "";
    if (this.offline.textContent !== text) this.offline.textContent = text;
  }

  /** @param {ServerMessage} message */
  receive(message) {
    this.table?.coach.hear(message);
    if (message.type === "welcome") {
      this.rules = message.rules;
      this.chat.begin(message);
    } else if (message.type === "state") {
      if (this.queue.push(message) === 1) this.showStates();
    } else if (message.type === "notice") {
      toast(this.table?.toYou(message.text) ?? message.text);
    } else if (message.type === "chat") {
      this.chat.hear(message);
    } else if (message.type === "error") {
      if (message.code === "no_table" || message.code === "damaged") this.close(message.message);
      else toast(message.message);
    } else {
      // The coach and the connection see to these. A new message fails the type check here.
      /** @satisfies {"coach" | "hint" | "ok" | "token"} */ (message.type);
    }
  }

  /** @param {string} reason */
  close(reason) {
    this.connection.end();
    this.table?.painters.clear();
    this.question.paint(null);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const home = linkButton("Home", "/", { class: "button primary" });
    fill(this.stage, deadEnd("No table here", reason, home));
  }

  async showStates() {
    try {
      while (this.queue.length && !this.connection.ended) {
        const [state] = this.queue;
        if (state.table.code === this.connection.code) await this.showAndFollow(state);
        this.queue.shift();
      }
    } finally {
      this.queue.length = 0;
    }
  }

  /** Whoever is here when a rematch starts is brought along, but not someone who looks back. @param {State} state */
  async showAndFollow(state) {
    const { arrival, table } = this;
    const { rematch } = state.table;
    const started = table ? rematch !== table.state.table.rematch : arrival !== null;
    this.arrival = null;
    await this.showState(state);
    if (arrival) toast(arrival);
    if (started && this.table) await this.joinRematch(this.table);
  }

  /** Changes tables with no new page, so that someone who is typing types on. @param {Table} table */
  async joinRematch(table) {
    const { you, view, table: about } = table.state;
    if (!about.rematch) return;
    // The answers that are on their way come first.
    await this.connection.ask("ping").catch(() => {});
    if (table !== this.table) return;
    const token = you === null ? null : this.connection.token;
    if (token && !tokenFor(about.rematch)) keepToken(about.rematch, token);
    for (const dialog of document.querySelectorAll("dialog")) {
      if (!dialog.matches(".chat, .recap:has(details[open])")) dialog.close();
    }
    const result = view?.winners.length ? ` ${table.names(view.winners)} won the last game.` : "";
    this.arrival = `On to the rematch!${result}`;
    this.table = this.screen = null;
    replaceAddress(`/t/${about.rematch}`);
    this.connection.moveTo(about.rematch);
  }

  /** @param {State} state */
  async showState(state) {
    const table = this.table ?? this.seatTable(state);
    if (!state.view) {
      table.state = state;
      if (!this.screen) {
        this.screen = new Lobby(table);
        fill(this.stage, this.screen.elements);
      }
      return table.repaint();
    }
    if (!(this.screen instanceof Play)) {
      table.state = state;
      this.screen = new Play(table);
      fill(this.stage, this.screen.element);
      this.screen.toasts.append(...document.querySelectorAll("#toasts .toast"));
    }
    await this.screen.show(state, this.queue.length > BEHIND);
  }

  /** @param {State} state */
  seatTable(state) {
    if (!this.rules) throw new Error("A state came before the welcome");
    const join = () => this.joinRematch(table);
    /** @type {Table} */
    const table = new Table(this.connection, this.info, this.rules, state, this.chat, join);
    table.painters.add(() => {
      if (table !== this.table) return;
      this.screen?.paint();
      this.chat.paint();
      this.question.paint(table);
    });
    this.chat.table = table;
    this.table = table;
    return table;
  }
}
