// Ways to a question without scrolling for it: by its topic, or by a word in it.

import { icon } from "../art/icons.js";
import { leadOn, openDialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { counted } from "../words.js";
import { goToQuestion } from "./questions.js";

/** @import { Question } from "./types.js" */

/** @param {Question[]} questions @param {HTMLElement} form Holds a panel for each topic. */
export function finder(questions, form) {
  const topics = [...form.querySelectorAll("h2.topic")].map((heading) => {
    const name = heading.textContent ?? "";
    function go() {
      heading.parentElement?.scrollIntoView({ block: "start" });
      heading.setAttribute("tabindex", "-1");
      if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
    }
    return button(name, go, { "aria-label": `Go to ${name}` });
  });
  const find = button(icon("search"), () => openSearch(questions), {
    "aria-label": "Find a question",
  });
  const row = h("div", { class: "scroller" }, topics);
  return h("nav", { class: "finder", "aria-label": "Topics" }, find, row);
}

/** @param {Question[]} questions */
function openSearch(questions) {
  const asked = questions.filter(({ option }) => !document.getElementById(`ask-${option}`)?.hidden);
  const input = h("input", {
    type: "text",
    autofocus: true,
    autocomplete: "off",
    placeholder: "Such as: target",
    "aria-label": "A word in the question",
    oninput: list,
  });
  const [found, count] = [h("div", { class: "ways" }), h("small", { role: "status" })];
  function list() {
    const words = input.value.toLowerCase().split(/\s+/);
    const matching = asked.filter(({ question, help, group, option }) =>
      words.every((word) => `${question} ${help} ${group} ${option}`.toLowerCase().includes(word)),
    );
    count.textContent = counted(matching.length, "question");
    fill(
      found,
      matching.map(({ question, option }) => leadOn(question, () => goToQuestion(option))),
    );
  }
  list();
  openDialog("Find a question", h("div", { class: "stack search" }, input, count, found));
}
