// The coach at a table. It asks the server for help only while some is on show.

import { h } from "../dom.js";
import { toggle } from "../widgets.js";
import { Lesson } from "./lesson.js";
import { cardsOf } from "./shared.js";

/** @import { Table } from "../table/table.js" */
/** @import { Help, Hint } from "../types.js" */

export class Coach {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Help | null} */
    this.help = null;
    /** @type {Hint | null} */
    this.latest = null;
    this.askedAt = -1;
    /** Whether the tracker was left open. */
    this.tracking = false;
    this.lesson = new Lesson(table, this);
  }

  /** The hint for the turn on show, once it has come. */
  get hint() {
    const { state, myTurn } = this.table;
    return myTurn && state.table.hints && this.latest?.version === state.version
      ? this.latest
      : null;
  }

  /** @param {any} message */
  hear(message) {
    // What was on its way may have been lost with the connection.
    if (message.type === "welcome") this.askedAt = -1;
    if (message.type === "coach") this.help = message;
    else if (message.type === "hint") this.latest = message;
    else return;
    this.table.repaint();
  }

  /** Asks about the state on show, once. */
  async ask() {
    const { version, you, table } = this.table.state;
    if (this.askedAt === version || you === null || !table.hints) return;
    this.askedAt = version;
    // A lost connection shows itself, and its return asks again.
    await this.table.connection.ask("coach").catch(() => {});
  }

  paint() {
    this.lesson.paint();
    const cards = cardsOf(this.hint?.actions ?? []);
    for (const card of document.querySelectorAll(".hand button")) {
      card.classList.toggle("suggested", cards.includes(card.getAttribute("data-card") ?? ""));
    }
  }
}

/** The host's switch for hints, or for the others how it stands. @param {Table} table */
export function hintsSetting(table) {
  const { hints_allowed } = table.state.table;
  return table.isHost
    ? toggle("Allow hints when several people play", hints_allowed, (hints) =>
        table.send("settings", { hints }),
      )
    : h("small", {}, hints_allowed ? "Hints are on, for everyone." : "Hints are off.");
}
