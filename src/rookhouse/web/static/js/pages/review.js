// A finished hand's review: what mattered, and the hand a step at a time.

import { here } from "../address.js";
import { api, Refusal, report } from "../api.js";
import { face, facesOf } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { usualBot } from "../bots.js";
import { Board } from "../coach/board.js";
import { handChart } from "../coach/charts.js";
import { paragraphs, percent, untilDone } from "../coach/shared.js";
import { button, fill, h, useStyles } from "../dom.js";
import { handLinkButton } from "../links.js";
import { nothingYet } from "../parts.js";
import { goToTable, recall } from "../storage.js";
import { field, page } from "../widgets.js";
import { capitalised } from "../words.js";

/** @import { Mark, PlayedHand, Review } from "../types.js" */

const CHARTED =
  "The line follows the cards as they lay. " +
  "A move is judged by what its player could know, so a mistake may have cost nothing.";

/** @param {HTMLElement} root @param {string} rest A table's code, and a hand counted from 1. */
export async function show(root, rest) {
  const [, code, number] = rest.match(/^([\w-]+)\/(\d{1,6})$/) ?? [];
  if (!code) throw new Refusal("not_found", "That is not a review's address.");
  const path = `/tables/${code}/hands/${Number(number) - 1}`;
  const you = new URLSearchParams(here().search).get("you")?.match(/^\d$/)?.[0];
  const [hand] = await Promise.all([
    api(`${path}/steps${you ? `?you=${you}` : ""}`),
    useStyles("parts", "coach", "review"),
  ]);
  const reviewer = new Reviewer(hand, path, Number(you));
  const back = h("a", { class: "button", href: `/t/${code}` }, "Back to the table");
  fill(
    root,
    page(
      `Review of hand ${number}`,
      reviewer.element,
      h("p", { class: "buttons" }, back, handLinkButton(hand.record, Number(you))),
    ),
  );
  // The back button can bring this page back just as it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  await reviewer.fetchReview();
}

export class Reviewer {
  /**
   * @param {PlayedHand} hand @param {string} path @param {number} you NaN for a watcher.
   * @param {unknown} [body] For a hand that the server does not keep.
   */
  constructor(hand, path, you, body) {
    this.hand = {
      ...hand,
      names: hand.names.map((name, seat) => (seat === you ? "You" : name)),
    };
    this.path = path;
    this.asking = { body };
    this.you = you;
    this.at = 0;
    /** @type {Review | null} */
    this.review = null;
    /** @type {ReturnType<typeof handChart> | null} */
    this.chart = null;
    this.faces = facesOf(hand.company ?? hand.names.map((name) => ({ name })));
    this.board = new Board(this.hand, this.faces);
    this.findings = h("div", { class: "findings" });
    this.saying = h("div", { class: "saying", "aria-live": "polite" });
    this.slider = h("input", { type: "range", max: hand.steps.length - 1, "aria-label": "Step" });
    this.slider.addEventListener("input", () => this.go(Number(this.slider.value)));
    this.seat = h(
      "select",
      {},
      this.hand.names.map((name, seat) =>
        h("option", { value: seat, selected: seat === you }, name),
      ),
    );
    this.back = button(icon("back"), () => this.go(this.at - 1), { "aria-label": "Back a step" });
    this.next = button(icon("next"), () => this.go(this.at + 1), { "aria-label": "Next step" });
    const again = button("Play it again from here", () => this.playAgain(again), {
      class: "primary",
    });
    this.stepper = h(
      "section",
      { class: "stack walk", "aria-label": "The hand, step by step" },
      this.board.element,
      h("div", { class: "panel steps" }, this.back, this.slider, this.next),
      h(
        "div",
        { class: "panel" },
        this.saying,
        h("div", { class: "again" }, field("In the seat of", this.seat), again),
      ),
    );
    const { bidder } = hand.steps[hand.steps.length - 1];
    const summary = h(
      "section",
      { class: "panel", "aria-label": "What mattered" },
      h("p", { class: "outcome" }, bidder !== null && face(this.faces[bidder]), hand.lines[0]),
      this.findings,
    );
    this.element = h("div", { class: "coach" }, summary, this.stepper);
    addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const busy = event.target instanceof Element && event.target.matches("input, select");
      if (by && !busy && !event.altKey && !event.metaKey) this.go(this.at + by);
    });
    this.go(0);
  }

  async fetchReview() {
    const working = "Looking at each decision. You can step through the hand meanwhile.";
    const status = h("p", { role: "status" }, working);
    const bar = h("progress", { max: 1, value: 0, "aria-label": "Review" });
    fill(this.findings, status, bar);
    try {
      this.review = await untilDone(`${this.path}/review`, this.asking, ({ progress, waiting }) => {
        bar.value = progress;
        if (status.textContent !== (waiting ?? working)) status.textContent = waiting ?? working;
        return true;
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const again = button("Try again", () => this.fetchReview());
      return void fill(this.findings, h("p", { role: "alert" }, error.message), again);
    }
    if (this.review) this.showReview(this.review);
  }

  /** @param {Review} review */
  showReview(review) {
    const { marks, chances, unexamined } = review;
    const played = this.hand.steps.some(({ trick }) => trick?.cards.length);
    if (played && chances.some((chance) => chance !== null)) {
      this.chart = handChart(this.hand, review, (step) => this.go(step));
    }
    const yours = marks.filter(({ seat, step }) => seat === this.you && !this.hand.steps[step].by);
    const others = marks.filter((mark) => !yours.includes(mark));
    fill(
      this.findings,
      this.watching
        ? this.marked("What mattered most", marks)
        : [this.marked("Your decisions", yours), this.marked("The others' decisions", others)],
      this.chart && [
        h("h2", {}, "The chance of making the bid"),
        ...charted(this.chart.svg, chances),
      ],
      h("details", {}, h("summary", {}, "What was not examined"), paragraphs(unexamined)),
    );
    this.go(this.at);
  }

  get watching() {
    return !(this.you in this.hand.names);
  }

  /** @param {string} heading @param {Mark[]} marks */
  marked(heading, marks) {
    const items = marks.map((mark) => {
      const title = `${this.hand.steps[mark.step].by ?? this.hand.names[mark.seat]} ${mark.words}`;
      const open = () => {
        if (this.watching) this.seat.value = String(mark.seat);
        this.go(mark.step);
        this.stepper.scrollIntoView({ block: "nearest" });
      };
      const words = h("span", {}, badge(mark), title, h("small", {}, mark.lines[0]));
      return h("li", {}, button([face(this.faces[mark.seat]), words], open));
    });
    return h(
      "section",
      { "aria-label": heading },
      h("h2", {}, heading),
      !marks.some(({ kind }) => kind === "mistake") &&
        nothingYet("tick", "No mistakes were found."),
      items.length > 0 && h("ul", { class: "marks" }, items),
    );
  }

  /** @param {number} to */
  go(to) {
    const { steps, names } = this.hand;
    const at = Math.max(0, Math.min(steps.length - 1, to));
    const { stage, seat, words, by } = steps[at];
    const mark = this.review?.marks.find(({ step }) => step === at);
    const [chance, makeable] = [this.review?.chances[at], this.review?.makeable[at]];
    const happened = seat === null ? "Every card is face up." : `${by ?? names[seat]} ${words}.`;
    const odds = at < steps.length - 1 && [
      typeof chance === "number" && `As the cards lay, the bid's chance is ${percent(chance)}. `,
      typeof makeable === "boolean" &&
        `With every card seen and perfect play, it is ${makeable ? "made" : "set"}.`,
    ];
    this.at = at;
    this.slider.value = String(at);
    this.slider.setAttribute("aria-valuetext", `${stage}: ${happened}`);
    this.back.setAttribute("aria-disabled", String(at === 0));
    this.next.setAttribute("aria-disabled", String(at === steps.length - 1));
    this.board.paint(at, mark);
    this.chart?.point(at);
    fill(
      this.saying,
      h("p", {}, h("strong", {}, `${stage}. `), happened),
      mark && h("p", {}, badge(mark), " ", mark.lines.join(" ")),
      h("small", {}, odds || this.hand.lines.join(" ")),
    );
  }

  /** Opens the position just before the step on show. @param {HTMLButtonElement} pressed */
  async playAgain(pressed) {
    const { record, steps, bots } = this.hand;
    const [hand] = record.hands;
    const body = {
      record: {
        ...record,
        hands: [{ ...hand, actions: hand.actions.slice(0, steps[this.at].action) }],
      },
      seat: Number(this.seat.value),
      name: recall("name") || undefined,
      face: recall("face") || undefined,
      speed: recall("speed"),
      start: true,
    };
    pressed.disabled = true;
    try {
      const playing = bots ? { bots } : usualBot(await api("/info"));
      const { code, token } = await api("/tables", { body: { ...body, ...playing } });
      goToTable(code, token);
    } catch (error) {
      pressed.disabled = false;
      report(error);
    }
  }
}

/** A line along the chart's edge looks like no line, so it is put in words. @param {Element} chart @param {Review["chances"]} chances */
function charted(chart, chances) {
  const known = chances.filter((chance) => chance !== null);
  const drawn = [chart, h("small", {}, CHARTED)];
  const hopeless = Math.max(...known) < 0.05;
  if (!hopeless && Math.min(...known) <= 0.95) return drawn;
  return [
    h("p", {}, `This bid ${hopeless ? "never had much of a chance" : "was never in much danger"}.`),
    h("details", {}, h("summary", {}, "The chart"), drawn),
  ];
}

/** @param {Mark} mark */
function badge({ kind, stage }) {
  const look = { class: `badge ${kind === "mistake" ? "mistake" : "luck"}` };
  return h("span", look, `${capitalised(kind)} · ${stage}`);
}
