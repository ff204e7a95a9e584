// The questions: the common ones in the open, and the rest folded away by topic.

import { h } from "../dom.js";
import { topic } from "../parts.js";
import { answerTo } from "./answers.js";
import { deckPicture } from "./preview.js";
import { same } from "./workbench.js";

/** @import { Part, Question } from "./types.js" */
/** @import { Workbench } from "./workbench.js" */

/** @type {Record<string, import("../art/icons.js").IconName>} */
const EMBLEMS = {
  Table: "people",
  Deck: "cards",
  Deal: "play",
  Auction: "bid",
  Nest: "download",
  Contract: "flag",
  Score: "trophy",
  Moon: "moon",
};

/** @param {Question[]} questions @param {Workbench} bench @returns {Part} */
export function questionnaire(questions, bench) {
  const asked = questions.map((question) => ({ ...question, ...ask(question, bench) }));
  /** @param {boolean} common */
  function topics(common) {
    const some = asked.filter((each) => each.common === common);
    const groups = [...new Set(some.map(({ group }) => group))];
    return groups.map((group) => ({ group, parts: some.filter((each) => each.group === group) }));
  }

  // A narrow page has no room for the deck beside the questions.
  const deck = deckPicture();
  const open = topics(true).map(({ group, parts }) => {
    const shown = parts.flatMap(({ kind, element }) =>
      kind === "ranks" ? [element, deck.element] : element,
    );
    return parts.length === 1 && parts[0].kind === "text"
      ? h("section", { class: "panel" }, h("h2", { class: "unseen" }, group), shown)
      : topic(EMBLEMS[group] ?? "book", group, shown);
  });
  const folded = topics(false).map(({ group, parts }) => {
    const summary = h("summary", {}, group);
    const element = h(
      "details",
      {},
      summary,
      parts.map((part) => part.element),
    );
    return { element, parts };
  });
  folded.sort((a, b) => Number(a.parts[0].kind === "text") - Number(b.parts[0].kind === "text"));
  const more = topic(
    "pencil",
    "Finer points",
    folded.map(({ element }) => element),
  );
  return {
    element: h("div", { class: "stack questions" }, open, more),
    show(draft) {
      for (const part of [...asked, deck]) part.show(draft);
      for (const { element, parts } of folded) {
        element.hidden = parts.every((part) => part.element.hidden);
        const changed = element.querySelector(".changed:not([hidden])");
        element.classList.toggle("changed", changed !== null);
      }
    },
  };
}

/** Brings a question into view, ready to answer. @param {string} option */
export function goToQuestion(option) {
  const question = document.getElementById(`ask-${option}`);
  question?.closest("details")?.setAttribute("open", "");
  question?.scrollIntoView({ block: "start" });
  const typedIn = question?.querySelector(":scope > input");
  (typedIn instanceof HTMLElement ? typedIn : question)?.focus({ preventScroll: true });
}

/** @param {HTMLElement} input */
export function goToBox(input) {
  input.closest("details")?.setAttribute("open", "");
  input.scrollIntoView({ block: "center" });
  input.focus({ preventScroll: true });
}

/** @param {Question} question @param {Workbench} bench @returns {Part} */
function ask(question, bench) {
  const { option } = question;
  const answer = answerTo(question, (update) => {
    bench.change((draft) => ({ [option]: update(draft.rules[option], draft) }));
  });
  const element = h(
    "fieldset",
    { id: `ask-${option}`, class: "question", tabindex: -1, "aria-describedby": `help-${option}` },
    h("legend", {}, question.question),
    h("p", { id: `help-${option}` }, question.help),
    answer.element,
  );
  return {
    element,
    show(draft) {
      const refused = draft.refusal?.option === option;
      const changed = !same(draft.rules[option], bench.start.rules[option]);
      element.hidden = !refused && !draft.applies.includes(option);
      element.classList.toggle("refused", refused);
      element.classList.toggle("changed", changed && question.kind !== "text");
      answer.show(draft);
    },
  };
}
