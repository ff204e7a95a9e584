// Asks for the next thing that happened, to be tapped or typed.

import { cardFace, cardName, suitMark } from "../art/cards.js";
import { face, facesOf } from "../art/faces.js";
import { contract } from "../coach/board.js";
import { deckKeys } from "../coach/picker.js";
import { cardsOf } from "../coach/shared.js";
import { button, form, h, paint } from "../dom.js";
import { recall } from "../storage.js";
import { card, cardRow, field, playOrder } from "../widgets.js";
import { capitalised } from "../words.js";
import { openBest } from "./best.js";
import { isPile } from "./kept.js";
import { label, offered, prompt, sentence } from "./prompts.js";

/** @import { KeptHand } from "./kept.js" */

const TAKEN_BACK_ON_SHOW = 4;
const BIDS_ON_SHOW = 20;

export class Entering {
  /** @param {KeptHand} hand @param {() => void} checkAll */
  constructor(hand, checkAll) {
    this.hand = hand;
    this.checkAll = checkAll;
    this.felt = h("div", { class: "so-far" });
    this.heading = h("h2", { tabindex: -1 });
    this.asking = h("div", { class: "asking" }, this.heading);
    this.news = h("p", { class: "unseen", role: "status" });
    this.later = h("div", { class: "later" });
    this.picked = h("div", { class: "picked" });
    this.choices = h("div", { class: "stack" });
    this.problem = h("p", { class: "problem", role: "alert" });
    this.buttons = h("div", { class: "buttons" });
    this.text = h("input", {
      type: "text",
      value: hand.kept.typed,
      autocapitalize: "none",
      autocomplete: "off",
      spellcheck: "false",
      oninput: () => hand.keep({ typed: this.text.value }),
    });
    this.form = form(
      { class: "pair" },
      () => this.submit(),
      field("Or type it", this.text),
      h("button", {}, "Add"),
    );
    this.element = h(
      "section",
      { class: "panel stack picker entering", "aria-label": "What happened next" },
      [this.felt, this.later, this.asking, this.news, this.picked, this.choices, this.form],
      h("div", { class: "ask" }, this.problem, this.buttons),
    );
  }

  async submit() {
    const { hand, text } = this;
    if (text.readOnly) return;
    text.readOnly = true;
    const tapped = isPile(hand.state.due) ? hand.kept.picked : [];
    if (await hand.enter([text.value, ...tapped].join("\n"))) {
      text.value = "";
      hand.keep({ typed: "" });
    }
    text.readOnly = false;
  }

  paint() {
    const { state, kept, table, problem } = this.hand;
    const { due, turn, names, entries } = state;
    const focused = this.element.contains(document.activeElement);
    const [question, example] = prompt(state, table.deck);
    // Room is kept for the longest name, so that the keys do not move under a finger.
    const longest = names.reduce((most, name) => (name.length > most.length ? name : most));
    this.asking.dataset.longest = due === "play" ? `What did ${longest} play?` : "";
    this.heading.textContent = question;
    this.text.placeholder = `Such as: ${example}`;
    this.form.hidden = due === "over" && !kept.typed;
    this.problem.textContent = problem;
    const last = entries.at(-1);
    const winner = state.tricks.at(-1)?.winner ?? null;
    const taken = winner === null ? "" : `${names[winner]} took the trick. `;
    paint(
      this.news,
      [last, question],
      () => last && `${sentence(last, names)}. ${taken}${question}`,
    );
    paint(this.felt, [entries, names, this.hand.dealer], () => last && this.seats());
    paint(this.later, kept.later, () => kept.later.length > 0 && this.takenBack());

    const fromHand = turn === 0 && (due === "play" || due === "bury");
    const fromDeck = !fromHand && (isPile(due) || due === "play" || due === "call");
    const shown = fromDeck && isPile(due) ? kept.picked : fromDeck || fromHand ? [] : state.cards;
    this.picked.hidden = !shown.length && !(fromDeck && isPile(due));
    this.picked.style.setProperty("--count", String(Math.max(shown.length, table.deck.hand_size)));
    paint(this.picked, [shown, state.worth], () =>
      shown.length ? cardRow(shown, state.worth) : h("small", {}, "Tap them below."),
    );
    paint(this.choices, fromDeck ? table.rules : [due, state.possible, state.cards, names], () => {
      if (fromDeck) return deckKeys(table.deck, (code) => this.tap(code));
      return fromHand ? this.ownCards() : this.otherMoves();
    });
    this.markCards();
    paint(this.buttons, [due, turn, entries, kept.picked, state.size], () => this.actions());
    // A button that has just been replaced must not leave a keyboard at the top of the page.
    if (focused && !this.element.contains(document.activeElement)) {
      this.heading.focus({ preventScroll: true });
    }
  }

  /** The contract, and each seat's latest call or its card in the trick. */
  seats() {
    const { state, dealer } = this.hand;
    const { names, entries, worth } = state;
    const trick = state.tricks.at(-1);
    const own = recall("face");
    const faces = facesOf(names.map((name, seat) => ({ name, face: seat ? null : own })));
    const seats = names.map((name, seat) => {
      const played = trick?.cards[playOrder(trick, names.length).indexOf(seat)];
      const calls = entries.filter((entry) => entry.kind === "auction" && entry.seat === seat);
      const said = !trick && calls.at(-1)?.text;
      const won = seat === trick?.winner;
      return h(
        "li",
        { class: `${seat === state.turn ? "next" : ""} ${won ? "took" : ""}` },
        face(faces[seat]),
        h("strong", {}, name),
        played && card(played, worth[played]),
        said && h("span", { class: "bubble" }, capitalised(said)),
        !trick && !said && seat === dealer && h("small", {}, "Dealer"),
        won && h("span", { class: "unseen" }, "took the trick"),
      );
    });
    return [h("p", { class: "contract" }, contract(names, state)), h("ul", {}, seats)];
  }

  takenBack() {
    const { hand } = this;
    const { later } = hand.kept;
    const forget = () => {
      hand.keep({ later: [] });
      this.paint();
    };
    return [
      h(
        "p",
        {},
        h("strong", {}, "Taken back: "),
        later.slice(0, TAKEN_BACK_ON_SHOW).join(", "),
        later.length > TAKEN_BACK_ON_SHOW && "…",
      ),
      button("Put back", () => hand.putBack()),
      button("Forget", forget),
    ];
  }

  ownCards() {
    const { cards, worth } = this.hand.state;
    const keys = cards.map((code) =>
      button(h("span", { class: "card" }, cardFace(code, worth[code])), () => this.tap(code), {
        "aria-label": cardName(code),
        "data-card": code,
      }),
    );
    return h("div", { class: "own-cards", role: "group", "aria-label": "Your cards" }, keys);
  }

  otherMoves() {
    const { hand } = this;
    const possible = offered(hand.state);
    /** @param {string[]} actions */
    const row = (actions) =>
      actions.length > 0 &&
      h(
        "div",
        { class: actions[0].startsWith("bid") ? "bids" : "moves" },
        actions.map((action) => {
          const mark = action.startsWith("trump") && suitMark(action.slice(6));
          const text = [mark, label(action, hand.state)];
          return button(text, () => hand.enter(action), { "data-key": action });
        }),
      );
    const bids = possible.filter((action) => action.startsWith("bid"));
    const higher = row(bids.slice(BIDS_ON_SHOW));
    return [
      row(possible.filter((action) => !bids.includes(action))),
      row(bids.slice(0, BIDS_ON_SHOW)),
      higher && h("details", {}, h("summary", {}, "Higher bids"), higher),
    ];
  }

  /** A card that cannot be next still takes a tap, so that the refusal can say why. */
  markCards() {
    const { state, kept } = this.hand;
    const moves = cardsOf(state.possible);
    for (const key of this.choices.querySelectorAll("button[data-card]")) {
      const code = key.getAttribute("data-card") ?? "";
      const open = state.turn === null ? !state.seen.includes(code) : moves.includes(code);
      key.classList.toggle("elsewhere", !open);
      key.setAttribute("aria-label", `${cardName(code)}${open ? "" : ", not possible"}`);
      key.ariaPressed = isPile(state.due) ? String(kept.picked.includes(code)) : null;
    }
  }

  /** @param {string} code */
  tap(code) {
    const { hand } = this;
    if (!isPile(hand.state.due)) return void hand.enter(code);
    const { picked } = hand.kept;
    const order = Object.values(hand.table.deck.suits).flat();
    hand.keep({ picked: order.filter((each) => picked.includes(each) !== (each === code)) });
    hand.problem = "";
    this.paint();
  }

  actions() {
    const { hand } = this;
    const { due, turn, size, entries } = hand.state;
    const { picked } = hand.kept;
    const short = (size ?? picked.length) - picked.length;
    const wrong = short > 0 ? `${short} to go` : `${-short} too many`;
    const done = () => hand.enter(picked.join(" ") || "none");
    return [
      button("Undo", () => hand.takeBack(), { disabled: !entries.length }),
      isPile(due) &&
        button(short ? wrong : picked.length ? "Done" : "None", done, {
          class: turn === null && "primary",
          disabled: short !== 0,
          "data-key": "done",
        }),
      turn === 0 && button("What is right?", () => openBest(hand, null), { class: "primary" }),
      due === "over" &&
        entries.some(({ choice }) => choice) &&
        button("Check my moves", this.checkAll, { class: "primary" }),
    ];
  }
}
