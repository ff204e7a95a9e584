// The game on screen. It shows each new state in turn, slowly enough to follow.

import { toast } from "../dialog.js";
import { h, wait } from "../dom.js";
import { usingKeys } from "../taps.js";
import { alertTurn, setTitle } from "./alerts.js";
import { ContractBar } from "./contract.js";
import { paintControls, prompt } from "./controls.js";
import { narration, noticeOf } from "./events.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { momentOf, outcomeOf, showMoment } from "./moments.js";
import { keptPicks } from "./picks.js";
import { openRecap } from "./recap.js";
import { sound } from "./sounds.js";
import { paintLookBack, paintToolbar } from "./toolbar.js";

/** @import { State, TableEvent, Trick } from "../types.js" */
/** @import { Table } from "./table.js" */

const PACE = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };
const TRICK_SHOWN = 1050;
const SWEEP = 560;
const OUTCOME_SHOWN = 1500;

export class Play {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.felt = new Felt(table);
    this.hand = new Hand(table);
    this.toolbar = h("nav", { class: "toolbar", "aria-label": "Table" });
    this.contract = new ContractBar(table);
    this.lookBack = h("div", { class: "look-back" });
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
      this.contract.element,
      this.felt.element,
      h(
        "div",
        { class: "turn" },
        table.coach.lesson.element,
        this.felt.near,
        this.prompt,
        this.lookBack,
        this.controls,
      ),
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
    paintLookBack(this.lookBack, table);
    this.contract.paint();
    paintControls(this.controls, table);
    this.hand.paint();
    table.coach.paint();
    this.felt.paint(this.finished);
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
        ? this.hand.buttons.get(played.card)?.firstElementChild?.getBoundingClientRect()
        : undefined;
    const swept = pace > 0 && latest.some(({ kind }) => kind === "trick_taken");
    this.finished = swept ? (view.tricks.at(-1) ?? null) : null;
    table.busy = swept;
    table.uncounted = (swept && earlier?.view) || null;
    table.picked = keptPicks(state);
    if (justDealt) this.hand.clear();
    const arriving = pace > 0 && (justDealt || !state.fresh);
    this.hand.paint(arriving ? this.felt.middle.getBoundingClientRect() : null);
    table.repaint();
    this.say(narration(table));
    for (const event of latest) this.mark(event);
    if (pace && justDealt) this.felt.deal();
    if (pace && played) this.felt.play(played.seat, lifted);
    const taken = latest.some(({ kind }) => kind === "nest_taken");
    if (pace && taken && view.bidder !== state.you) this.felt.takeNest(view.bidder ?? 0);
    if (!hurry && (justDealt || played)) sound(justDealt ? "deal" : "card");

    const trick = latest.filter((event) => event.kind === "trick_taken").at(-1);
    if (swept && trick) await this.sweep(trick.seat, trick.points, pace);
    const outcome = !state.fresh && !earlier?.view?.contract?.outcome && outcomeOf(table);
    if (outcome) {
      this.say([outcome.title, outcome.text]);
      showMoment(this.element, outcome);
      // The recap would cover it.
      if (view.phase === "over") await wait(OUTCOME_SHOWN * pace);
    }
    // A hand may have ended, and the next been dealt, while this browser was away.
    const ended =
      state.fresh && earlier?.view
        ? view.hands_done > earlier.view.hands_done
        : state.events.some(({ kind }) => kind === "hand_scored" || kind === "thrown_in");
    if (ended) table.coach.lesson.finish().then(() => openRecap(table, view.hands_done - 1, true));
    if (table.myTurn)
      this.beckon(justDealt || Boolean(played) || earlier?.view?.turn !== state.you);
  }

  /** Leaves a whole trick in view, then gives it to its winner. @param {number} seat @param {number} points @param {number} pace */
  async sweep(seat, points, pace) {
    await wait(TRICK_SHOWN * pace);
    sound("sweep");
    this.felt.sweep(seat, SWEEP * pace);
    await wait(SWEEP * pace);
    this.finished = this.table.uncounted = null;
    this.table.busy = false;
    this.table.repaint();
    if (!points) return;
    sound("counters");
    this.felt.count(seat, points);
  }

  /** Marks what everyone at a real table would notice. @param {TableEvent} event */
  mark(event) {
    for (const notice of noticeOf(this.table, event)) toast(notice);
    const moment = momentOf(this.table, event);
    if (moment) showMoment(this.element, moment);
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
}
