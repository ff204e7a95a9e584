// A table's page: connects, then shows the lobby or the game.

import { api, Refusal } from "../api.js";
import { toast } from "../dialog.js";
import { fill, h, linkButton, useStyles } from "../dom.js";
import { prepareAlerts } from "../table/alerts.js";
import { Connection } from "../table/connection.js";
import { Lobby } from "../table/lobby.js";
import { Play } from "../table/play.js";
import { paintRequest } from "../table/requests.js";
import { Table } from "../table/table.js";
import { watchTaps } from "../table/taps.js";
import { deadEnd } from "../widgets.js";

/** @import { Chat, Info, Rules, ServerMessage, State } from "../types.js" */

// With more states than this waiting, the table stops pausing and catches up.
const BEHIND = 6;

/** @param {HTMLElement} root @param {string} code */
export async function show(root, code) {
  if (!/^[\w-]+$/.test(code)) throw new Refusal("no_table", "That is not a table's address.");
  const [info] = await Promise.all([
    api("/info"),
    useStyles("table", "status", "controls", "banners", "felt", "hand", "sheets", "hints"),
  ]);
  watchTaps();
  prepareAlerts();
  new TablePage(root, code.toLowerCase(), info);
}

class TablePage {
  /** @param {HTMLElement} root @param {string} code @param {Info} info */
  constructor(root, code, info) {
    this.info = info;
    this.stage = h("div", { class: "stage" });
    this.offline = h("p", { class: "offline", role: "alert" }, "Connecting…");
    this.request = h("div", { class: "request", role: "alert" });
    fill(root, this.stage, this.request, this.offline);
    /** @type {{rules: Rules, chat: Chat[]} | null} */
    this.welcome = null;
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
      this.welcome = message;
      if (this.table) this.table.chat = message.chat;
    } else if (message.type === "state") {
      if (this.queue.push(message) === 1) this.showStates();
    } else if (message.type === "notice") {
      toast(this.table?.toYou(message.text) ?? message.text);
    } else if (message.type === "chat") {
      this.table?.chat.push(message);
      this.table?.repaint();
      toast(`${message.name}: ${message.text}`);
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
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const home = linkButton("Home", "/", { class: "button primary" });
    fill(this.stage, deadEnd("No table here", reason, home));
  }

  async showStates() {
    try {
      while (this.queue.length && !this.connection.ended) {
        await this.showState(this.queue[0]);
        this.queue.shift();
      }
    } finally {
      this.queue.length = 0;
    }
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
      this.screen = new Play(table);
      fill(this.stage, this.screen.element);
    }
    await this.screen.show(state, this.queue.length > BEHIND);
  }

  /** @param {State} state */
  seatTable(state) {
    if (!this.welcome) throw new Error("A state came before the welcome");
    const table = new Table(this.connection, this.info, this.welcome.rules, state);
    table.chat = this.welcome.chat;
    table.painters.add(() => {
      this.screen?.paint();
      paintRequest(this.request, table);
    });
    this.table = table;
    return table;
  }
}
