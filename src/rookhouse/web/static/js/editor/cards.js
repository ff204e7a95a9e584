// The answers that make up the deck: its ranks, its counters and its standing trumps.

import { cardName } from "../art/cards.js";
import { button, h, paint } from "../dom.js";
import { card, toggle } from "../widgets.js";
import { capitalised } from "../words.js";
import { anyOf, numberField, picker, stepper } from "./fields.js";

/** @import { Children } from "../dom.js" */
/** @import { Draft } from "../types.js" */
/** @import { Answer, Part, Question, StandingTrump } from "./types.js" */

const WORTH = { least: 0, most: 200 };
const ROOK = "ROOK";

/**
 * A part that is built again only when its shape changes. Between times its fields just follow.
 * @param {(draft: Draft) => unknown} shape
 * @param {(draft: Draft, follow: (show: Part["show"]) => void) => Children} build
 * @returns {Part}
 */
export function reshaped(shape, build) {
  const element = h("div", { class: "stack", tabindex: -1 });
  /** @type {Part["show"][]} */
  let followers = [];
  return {
    element,
    show(draft) {
      const hadFocus = element.contains(document.activeElement);
      paint(element, shape(draft), () => {
        followers = [];
        return build(draft, (show) => followers.push(show));
      });
      for (const show of followers) show(draft);
      if (hadFocus && !element.contains(document.activeElement)) {
        element.focus({ preventScroll: true });
      }
    },
  };
}

/** @param {string} code */
function named(code) {
  return { value: code, words: capitalised(cardName(code)) };
}

/** @param {string} code @param {() => void} remove */
function cardHead(code, remove) {
  const attributes = { class: "link", "aria-label": `Remove ${cardName(code)}` };
  const name = h("strong", {}, named(code).words);
  return h("div", { class: "card-head" }, card(code), name, button("Remove", remove, attributes));
}

/** @param {Question} question @param {Answer} answer */
export function ranks({ decks }, answer) {
  return reshaped(
    ({ rules }) => rules.deck,
    ({ rules }, follow) => {
      const choices = decks[rules.deck].ranks.map((rank) => ({ value: rank, words: rank }));
      const field = anyOf(choices, answer);
      field.element.classList.add("chips");
      follow((draft) => field.set(draft.rules.ranks));
      return field.element;
    },
  );
}

/** @param {Question} _ @param {Answer} answer */
export function counters(_, answer) {
  /** @param {string} key @returns {Answer} */
  const answerFor = (key) => (update) =>
    answer((worths, draft) => ({ ...worths, [key]: update(worths[key] ?? 0, draft) }));
  /** @param {Draft} draft */
  const singles = ({ rules }) =>
    Object.keys(rules.counters).filter((key) => !rules.ranks.includes(key));

  return reshaped(
    (draft) => [draft.rules.ranks, draft.deck.suits, singles(draft)],
    (draft, follow) => {
      const byRank = draft.rules.ranks.map((/** @type {string} */ rank) => {
        const field = numberField(`Each ${rank} counts`, WORTH, answerFor(rank));
        const label = h("label", {}, h("b", {}, rank), field.element);
        field.element.setAttribute("placeholder", "–");
        follow(({ rules }) => {
          field.set(rules.counters[rank] ?? "");
          label.classList.toggle("counts", rank in rules.counters);
        });
        return label;
      });
      const own = singles(draft).map((code) => {
        const field = numberField(`${named(code).words} counts`, WORTH, answerFor(code));
        follow(({ rules }) => field.set(rules.counters[code]));
        const head = cardHead(code, () => answer(({ [code]: _, ...others }) => others));
        return h("div", { class: "one-card" }, head, beside("Counts", field.element));
      });
      const plain = Object.values(draft.deck.suits).flat();
      const more = picker(
        "One card is special",
        plain.filter((code) => !singles(draft).includes(code)).map(named),
        (code) =>
          answerFor(code)((_, { numbers, deck }) => {
            const usual = deck.worth[code] ?? 0;
            const last = numbers[`counters ${code}`]?.start ?? usual;
            return last === usual ? (usual + 5) % WORTH.most : last;
          }),
      );
      return [h("div", { class: "worths" }, byRank), ...own, more];
    },
  );
}

/** @param {Question} question @param {Answer} answer */
export function standingTrumps({ decks, longest }, answer) {
  /** @param {string} code */
  const add = (code) =>
    answer((/** @type {StandingTrump[]} */ all) =>
      all.some((extra) => extra.card === code)
        ? all
        : [...all, { card: code, rank: "top", worth: 20, any_time: false }],
    );
  /** @param {Draft} draft @returns {StandingTrump[]} */
  const extras = (draft) => draft.rules.standing_trumps;

  return reshaped(
    (draft) => [draft.rules.deck, draft.places, extras(draft).map(({ worth, ...rest }) => rest)],
    (draft, follow) => {
      const taken = extras(draft).map((extra) => extra.card);
      const others = decks[draft.rules.deck].cards.filter((code) => !taken.includes(code));
      const room = taken.length < longest;
      return [
        ...taken.map((_, place) => standingTrump(draft, place, answer, follow)),
        room && !taken.includes(ROOK) && button("Add the Rook", () => add(ROOK)),
        room && picker("Another trump", others.map(named), add),
      ];
    },
  );
}

/** @param {Draft} draft @param {number} place @param {Answer} answer @param {(show: Part["show"]) => void} follow */
function standingTrump({ rules, places }, place, answer, follow) {
  /** @type {StandingTrump} */
  const { card: code, rank, any_time } = rules.standing_trumps[place];
  /** @type {StandingTrump | undefined} */
  const above = rules.standing_trumps[place - 1];
  const name = named(code).words;
  /** @param {(all: StandingTrump[], draft: Draft) => StandingTrump[]} update */
  const rearrange = (update) => answer(update);
  /** @param {keyof StandingTrump} key @returns {Answer} */
  const answerFor = (key) => (update) =>
    rearrange((all, draft) =>
      all.map((extra) =>
        extra.card === code ? { ...extra, [key]: update(extra[key], draft) } : extra,
      ),
    );

  const select = h(
    "select",
    { "aria-label": `${name} ranks`, "data-key": `${code} ranks` },
    places.map(({ words }) => h("option", {}, words)),
  );
  select.addEventListener("change", () => {
    const { value } = places[select.selectedIndex];
    answerFor("rank")(() => value);
  });
  const worth = stepper(`${name} counts`, WORTH, () => 5, answerFor("worth"));
  const free = toggle("May be played at any time", any_time, (on) =>
    answerFor("any_time")(() => on),
  );
  const box = /** @type {HTMLInputElement} */ (free.firstChild);
  box.dataset.key = `${code} any time`;
  follow((draft) => {
    select.selectedIndex = places.findIndex(({ value }) => value === rank);
    box.checked = any_time;
    worth.set(draft.rules.standing_trumps[place].worth);
  });

  /** @param {StandingTrump} other */
  const overtake = (other) =>
    button(`Put it above ${cardName(other.card)}`, () =>
      rearrange((all) => {
        const order = all.map((extra) => extra.card);
        const swap = { [code]: other.card, [other.card]: code };
        return all.map((extra) => all[order.indexOf(swap[extra.card])] ?? extra);
      }),
    );
  return h(
    "div",
    { class: "one-card", role: "group", "aria-label": name },
    cardHead(code, () => rearrange((all) => all.filter((extra) => extra.card !== code))),
    beside("Ranks", select),
    above?.rank === rank && overtake(above),
    beside("Counts", worth.element),
    free,
  );
}

/** @param {string} words @param {HTMLElement} control */
function beside(words, control) {
  return h("div", { class: "beside" }, h("span", { "aria-hidden": "true" }, words), control);
}
