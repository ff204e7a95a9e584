// The first lesson: each new idea as it comes up, and a suggestion at every turn.

import { api, report } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, h, paint } from "../dom.js";
import { goToTable } from "../storage.js";
import { cardRow } from "../widgets.js";
import { paragraphs } from "./shared.js";

/** @import { Table } from "../table/table.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Hint } from "../types.js" */

/** @param {string} rules @param {string} name @param {string} [face] */
export async function startLesson(rules, name, face) {
  const lesson = await api("/lessons", { body: { rules, name, face } }).catch(report);
  if (lesson) goToTable(lesson.code, lesson.token);
}

/** A whole burying in words would crowd out a small table, and its cards are ringed. @param {Hint} hint */
function brief({ actions, words }) {
  if (actions.length === 1) return `${words}. `;
  return [
    h("span", { "aria-hidden": "true" }, "Bury the ringed cards. "),
    h("span", { class: "unseen" }, `${words}. `),
  ];
}

export class Lesson {
  /** @param {Table} table @param {Coach} coach */
  constructor(table, coach) {
    this.table = table;
    this.coach = coach;
    this.element = h("p", { class: "teacher", role: "status", tabindex: 0, hidden: true });
    /** The titles of the notes that have been shown. @type {Set<string>} */
    this.taught = new Set();
    /** Settles when the notes on show have been read. @type {Promise<void> | null} */
    this.showing = null;
  }

  get going() {
    const { table, you } = this.table.state;
    return table.lesson && you !== null;
  }

  paint() {
    const { table, coach } = this;
    this.element.hidden = !this.going || table.view.phase === "over";
    if (!this.going) return;
    if (table.myTurn || table.busy) coach.ask();
    const { hint } = coach;
    const help = coach.help?.version === table.state.version ? coach.help : null;
    if (table.myTurn && help) this.teach();
    // What was said of a trick stays up while the others play on.
    const said = table.busy ? help?.last_trick : table.myTurn ? "Let me think…" : null;
    if (hint) paint(this.element, hint, () => [h("strong", {}, brief(hint)), `${hint.reason}.`]);
    else if (said) paint(this.element, said, () => said);
    else if (this.element.firstElementChild || !this.element.textContent)
      paint(this.element, null, () => "Now watch what the others do.");
  }

  /** Shows the notes that are new, one after another. */
  teach() {
    const fresh = () => this.coach.help?.notes.find(({ title }) => !this.taught.has(title));
    const read = async () => {
      for (let note = fresh(); note; note = fresh()) {
        this.taught.add(note.title);
        const cards = cardRow(note.cards, this.table.worth());
        const next = button(fresh() ? "Next" : "Got it", () => dialog.close(), {
          class: "primary",
        });
        const dialog = openDialog(note.title, [...paragraphs(note.lines), cards], next);
        dialog.classList.add("note");
        next.focus();
        await new Promise((closed) => dialog.addEventListener("close", closed));
      }
      this.showing = null;
    };
    if (!this.showing && fresh()) this.showing = read();
    return this.showing;
  }

  /** At a hand's end, explains scoring before the score is shown. */
  async finish() {
    if (!this.going) return;
    this.coach.askedAt = -1;
    await this.coach.ask();
    await this.teach();
  }
}
