// The hand so far. Any entry can be changed, and any move of the reader's can be asked about.

import { Refusal } from "../api.js";
import { chip } from "../coach/shared.js";
import { confirmed } from "../dialog.js";
import { button, fill, h, paint } from "../dom.js";
import { emblem } from "../parts.js";
import { capitalised, counted } from "../words.js";
import { bestMove, openBest } from "./best.js";
import { sentence } from "./prompts.js";

/** @import { Entry, HandSoFar } from "../types.js" */
/** @import { KeptHand } from "./kept.js" */

/** Each entry's stage: "Bidding", "Trick 3". @param {HandSoFar} state */
function stages({ entries, names }) {
  let played = 0;
  return entries.map(({ kind }) => {
    if (kind === "play") return `Trick ${1 + Math.floor(played++ / names.length)}`;
    if (kind === "name") return `Trick ${1 + Math.floor(played / names.length)}`;
    if (kind === "hand" || kind === "face_up") return "The deal";
    return kind === "auction" ? "Bidding" : "Contract";
  });
}

export class Story {
  /** @param {KeptHand} hand @param {() => void} startAgain */
  constructor(hand, startAgain) {
    this.hand = hand;
    this.list = h("div");
    this.findings = h("div", { class: "checked" });
    this.check = button("Check my moves", () => this.checkAll());
    this.element = h(
      "section",
      { class: "panel story", "aria-label": "The hand so far" },
      h("h2", { class: "topic" }, emblem("clock"), "The hand so far"),
      this.findings,
      this.list,
      h("div", { class: "buttons" }, this.check, button("Start a new hand", startAgain)),
    );
  }

  paint() {
    const { state, kept } = this.hand;
    const { entries, names } = state;
    const choices = entries.some(({ choice }) => choice);
    this.element.hidden = !entries.length && !kept.later.length;
    this.check.hidden = !choices || state.due === "over";
    paint(this.findings, this.hand.question(), () => []);
    paint(this.list, [entries, names], () => {
      const stageOf = stages(state);
      const parts = [...new Set(stageOf)].map((stage) => {
        const items = entries.flatMap((entry, place) =>
          stageOf[place] === stage ? [this.item(entry, place)] : [],
        );
        return h("div", { class: "stage" }, h("h3", {}, stage), h("ol", {}, items));
      });
      const ask = choices ? ", or a gold one to ask what was right" : "";
      return [h("small", {}, `Tap an entry to change it${ask}.`), ...parts];
    });
    this.list.style.setProperty("--seats", String(names.length));
  }

  /** @param {Entry} entry @param {number} place */
  item(entry, place) {
    const { hand } = this;
    const { names, tricks } = hand.state;
    const { kind, seat, cards, choice } = entry;
    const brief = kind === "play" || kind === "auction";
    const took =
      kind === "play" &&
      tricks.some((trick) => trick.winner === seat && trick.cards.includes(cards[0]));
    const verb = {
      bury: " buried",
      call: " called",
      trump: " named",
      name: " named",
      shown: " turned up",
      announced: " announced",
    };
    const deed = verb[/** @type {keyof typeof verb} */ (kind)] ?? "";
    const said = capitalised(["moon", "concede", "lead"].includes(kind) ? entry.words : entry.text);
    const face = [
      h("small", {}, seat === null ? entry.words : names[seat] + deed),
      h("span", {}, cards.length ? cards.map((code) => chip(code, 0)) : said),
      h("span", { class: "unseen" }, took && "took the trick. ", choice ? "Ask" : "Change"),
    ];
    const open = async () => {
      if (choice) return openBest(hand, place);
      const then = "What came after it is kept, for you to put back.";
      const content = [h("p", {}, `${sentence(entry, names)}.`), h("small", {}, then)];
      if (await confirmed("Change this?", content, "Change it")) hand.takeBack(place);
    };
    const attributes = {
      class: `${choice ? "mine" : ""} ${took ? "took" : ""}`,
      "data-key": place,
    };
    return h("li", { class: !brief && "wide" }, button(face, open, attributes));
  }

  /** Asks about each of the reader's choices, and lists those that the coach would not have made. */
  async checkAll() {
    const { hand, findings } = this;
    await hand.line;
    const [question, { entries, names }, stageOf] = [
      hand.question(),
      hand.state,
      stages(hand.state),
    ];
    const places = entries.flatMap(({ choice }, place) => (choice ? [place] : []));
    const status = h("p", { role: "status", tabindex: -1 }, "Looking at each of your moves…");
    const bar = h("progress", { max: places.length, value: 0, "aria-label": "Moves checked" });
    const list = h("ul", { class: "marks" });
    fill(findings, status, bar, list);
    status.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "start" });
    /** @type {{cost: number, item: HTMLElement}[]} */
    const found = [];
    try {
      for (const place of places) {
        const best = await bestMove(question, place, status, () => status.isConnected);
        if (!best || !status.isConnected) return;
        bar.value++;
        if (!best.made) continue;
        const title = `${stageOf[place]}: ${sentence(entries[place], names)}`;
        const why = `${capitalised(best.made.verdict)}. The coach says: ${best.words}.`;
        const open = button(h("span", {}, title, h("small", {}, why)), () => openBest(hand, place));
        found.push({ cost: best.made.cost, item: h("li", {}, open) });
      }
      const same = `${places.length - found.length} of your ${counted(places.length, "choice")}`;
      const order = found.length > 1 ? " The costliest of the rest is first." : "";
      status.textContent = `The coach would have made ${same}.${order}`;
      list.append(...found.sort((a, b) => b.cost - a.cost).map(({ item }) => item));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      status.textContent = error.message;
    }
    bar.remove();
  }
}
