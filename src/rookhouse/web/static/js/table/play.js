// The game on screen. It shows each new state in turn, slowly enough to follow.

import { toast } from "../dialog.js";
import { fill, h, wait } from "../dom.js";
import { usingKeys } from "../taps.js";
import { card } from "../widgets.js";
import { alertTurn, setTitle } from "./alerts.js";
import { paintControls, prompt } from "./controls.js";
import { momentOf, narration, noticeOf } from "./events.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { openRecap } from "./recap.js";
import { paintStatus } from "./status.js";
import { paintToolbar } from "./toolbar.js";

/** @import { State, TableEvent, Trick } from "../types.js" */
/** @import { Table } from "./table.js" */

const PACE = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };
const TRICK_SHOWN = 1150;
const SWEEP = 380;
const MOMENT = 2800;

export class Play {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.felt = new Felt(table);
    this.hand = new Hand(table);
    this.toolbar = h("nav", { class: "toolbar", "aria-label": "Table" });
    this.status = h("dl", { class: "status" });
    this.prompt = h("p", { class: "prompt" });
    this.controls = h("div", { class: "controls" });
    this.spoken = h("div", { class: "unseen", role: "log", "aria-label": "What happened" });
    this.toasts = h("div", { class: "toasts", role: "status" });
    /** The trick that is about to be swept away. @type {Trick | null} */
    this.finished = null;
    /** @type {State | null} */
    this.shown = null;
    this.element = h(
      "main",
      { class: "table" },
      h("h1", { class: "unseen" }, table.rules.name),
      this.toolbar,
      this.status,
      this.felt.element,
      h("div", { class: "turn" }, table.coach.lesson.element, this.prompt, this.controls),
      this.hand.element,
      this.spoken,
      this.toasts,
    );
  }

  paint() {
    const { table } = this;
    this.element.dataset.phase = table.view.phase;
    this.element.dataset.version = String(table.state.version);
    this.element.classList.toggle("my-turn", table.myTurn);
    this.prompt.textContent = prompt(table, this.finished);
    paintToolbar(this.toolbar, table);
    paintStatus(this.status, table);
    paintControls(this.controls, table);
    this.felt.paint(this.finished);
    this.hand.paint();
    table.coach.paint();
    setTitle(table.rules.name, table.myTurn);
  }

  /** @param {State} state @param {boolean} hurry Skips the pauses, to catch up. */
  async show(state, hurry) {
    const { table } = this;
    const earlier = this.shown;
    this.shown = table.state = state;
    if (earlier?.version === state.version && earlier.you === state.you) return table.repaint();

    const { view } = table;
    // A fresh state tells the hand from its deal. None of that has only just happened.
    const latest = state.fresh ? [] : state.events;
    const plays = latest.filter((event) => event.kind === "card_played");
    // A dummy's card comes with the one before it.
    const played = plays.filter(({ seat }) => seat < table.rules.players).at(-1);
    const justDealt = state.events.at(-1)?.kind === "dealt";
    const pace = hurry || document.hidden ? 0 : PACE[state.table.speed];
    const lifted =
      played?.seat === state.you
        ? this.hand.buttons.get(played.card)?.getBoundingClientRect()
        : undefined;
    const swept = pace > 0 && latest.some(({ kind }) => kind === "trick_taken");
    this.finished = swept ? (view.tricks.at(-1) ?? null) : null;
    table.busy = swept;
    table.picked = [];
    if (justDealt) this.hand.clear();
    this.hand.paint(pace ? this.felt.middle.getBoundingClientRect() : null);
    table.repaint();
    this.say(narration(table));
    for (const event of latest) this.mark(event);
    if (pace && justDealt) this.felt.deal();
    if (pace && played) this.felt.play(played.seat, lifted);

    if (this.finished) {
      await wait(TRICK_SHOWN * pace);
      this.felt.sweep(this.finished.winner ?? 0, SWEEP * pace);
      await wait(SWEEP * pace);
      this.finished = null;
      table.busy = false;
      table.repaint();
    }
    // A hand may have ended, and the next been dealt, while this browser was away.
    const ended =
      state.fresh && earlier?.view
        ? view.hands_done > earlier.view.hands_done
        : state.events.some(({ kind }) => kind === "hand_scored" || kind === "thrown_in");
    if (ended) table.coach.lesson.finish().then(() => openRecap(table, view.hands_done - 1));
    if (table.myTurn)
      this.beckon(justDealt || Boolean(played) || earlier?.view?.turn !== state.you);
  }

  /** @param {boolean} anew False between one of the bidder's steps and the next. */
  beckon(anew) {
    this.say([prompt(this.table, null).replace(/[^?]$/, "$&.")]);
    if (anew) alertTurn();
    // Focus is lost when a played card or a pressed button goes. Never take it from elsewhere.
    if (!usingKeys() || document.activeElement !== document.body) return;
    const first =
      this.hand.element.querySelector(".legal") ??
      this.controls.querySelector("select, button:enabled");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** @param {string[]} lines */
  say(lines) {
    if (lines.length) this.spoken.append(h("p", {}, lines.join(" ")));
    while (this.spoken.children.length > 12) this.spoken.firstElementChild?.remove();
  }

  /** Marks what everyone at a real table would notice. @param {TableEvent} event */
  mark(event) {
    for (const notice of noticeOf(this.table, event)) toast(notice);
    const moment = momentOf(this.table, event);
    if (!moment) return;
    const picture = moment.card
      ? card(moment.card)
      : h("img", { src: "/static/img/moon.svg", alt: "" });
    const banner = h("div", { class: `moment ${moment.card ? "partner" : "moon"}` });
    fill(banner, picture, h("p", {}, h("strong", {}, moment.title), moment.text));
    this.element.querySelector(".moment")?.remove();
    this.element.append(banner);
    setTimeout(() => banner.remove(), MOMENT);
  }
}
