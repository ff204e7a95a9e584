// The editor's page: the questions, what follows from the answers, and saving.

import { goInstead } from "../address.js";
import { api, Refusal, report } from "../api.js";
import { openDialog, toast } from "../dialog.js";
import { button, fill, h, paint } from "../dom.js";
import { page } from "../widgets.js";
import { exportRules } from "./files.js";
import { finder } from "./finder.js";
import { dealInWords, deckPicture, differenceList, figures } from "./preview.js";
import { goToBox, goToQuestion, questionnaire } from "./questions.js";
import { merged, saveRules } from "./saving.js";
import { wholeSheet } from "./sheet.js";
import { typing } from "./typing.js";
import { Shelf } from "./unsaved.js";
import { same, Workbench } from "./workbench.js";

/** @import { Draft } from "../types.js" */
/** @import { Options, Question, Work } from "./types.js" */

/**
 * @typedef {object} Job
 * @property {string} path The editor's address under /rules, by which unsaved work is kept.
 * @property {Options} rules What to start from.
 * @property {string} [like] The preset that they came from.
 * @property {string} [replaces] The id of the saved rules that saving replaces.
 * @property {boolean} [onlyCopy] Whether the rules are saved nowhere, so even unchanged are kept.
 */

/** The rules to start from, with any work that was kept on them. @param {Job} job @param {Work} [work] */
async function resume(job, work) {
  /** @param {Options} rules @returns {Promise<Draft>} */
  const drafted = (rules, aside = "") =>
    api("/rules/draft", { body: { rules, aside, like: job.like } });
  const start = await drafted(job.rules);
  const fresh = { draft: start, was: start.rules };

  /** @param {Work} work */
  async function kept({ rules, was = start.rules, aside, unchanged }) {
    const moved = !same(was, start.rules);
    if (unchanged) return moved ? fresh : { draft: await drafted(rules, aside), was };
    // A clash with what was saved meanwhile waits for Save.
    const both = moved && job.replaces ? await merged(was, rules, start.rules) : null;
    if (!both || both.clashes.length) return { draft: await drafted(rules, aside), was };
    return { draft: await drafted(both.rules, aside), was: start.rules };
  }
  /** Any other failure stops the page, which would otherwise write over the work. @param {unknown} error */
  function unreadable(error) {
    if (!(error instanceof Refusal && error.code === "bad_rules")) throw error;
    report(error);
    return fresh;
  }
  const bench = new Workbench(start, work ? await kept(work).catch(unreadable) : fresh, job.like);
  for (const change of work?.changes ?? []) bench.change(() => change);
  await bench.settle();
  typing.texts = work?.texts ?? {};
  return bench;
}

/** @param {HTMLElement} root @param {Job} job */
export async function showEditor(root, job) {
  const shelf = new Shelf(job.path);
  /** @type {[Question[], Workbench]} */
  const [questions, bench] = await Promise.all([api("/rules/questions"), resume(job, shelf.work)]);
  const isTyping = () => Object.keys(typing.texts).length > 0;

  /** Whether all that is on the screen is in the draft. If it is not, this says why. */
  async function settled() {
    typing.finishAll();
    const taken = await bench.settle();
    const { fault } = typing;
    if (fault) goToBox(fault.input);
    if (fault || bench.failure) toast(fault?.problem ?? bench.failure);
    return taken && !fault;
  }
  let acting = false;
  /** Does something that needs rules that work. @param {(draft: Draft) => unknown} act */
  const ifWorking = (act) => async () => {
    if (acting) return;
    acting = true;
    try {
      if (!(await settled())) return;
      if (!bench.draft.refusal) return await act(bench.draft);
      goToQuestion(bench.draft.refusal.option);
      toast("These rules cannot work yet.");
    } finally {
      acting = false;
    }
  };
  const save = ifWorking(async () => {
    // Once more, for what was typed while the server was answering.
    if (!(await settled())) return;
    // Nothing typed from here on would be saved.
    const controls = [...root.querySelectorAll(":is(input, textarea, select, button):enabled")];
    for (const control of controls) control.toggleAttribute("disabled", true);
    let address = null;
    let badName = false;
    try {
      address = await saveRules(bench, job.replaces);
    } catch (error) {
      badName = error instanceof Refusal && error.code === "bad_rules";
      report(error);
    }
    if (address) {
      shelf.clear();
      return goInstead(address);
    }
    for (const control of controls) control.removeAttribute("disabled");
    if (badName) goToQuestion("name");
    else saveButton.focus();
  });
  function takeBack() {
    if (isTyping()) typing.dropAll();
    else bench.undo();
  }

  const [form, deck, sums] = [questionnaire(questions, bench), deckPicture(), figures()];
  // A narrow page does not show the sentence, but it is read aloud all the same.
  const words = [h("p", { "aria-hidden": "true" }), h("p", { class: "unseen", role: "status" })];
  const changes = h("div");
  const refusal = h("div", { class: "refusal", role: "alert" });
  const undo = button("Undo", takeBack);
  const startOver = button("Start over", () => {
    typing.dropAll();
    bench.startOver();
  });
  const peek = button(sums.element, async () => (await settled()) && openSheet(bench.draft), {
    class: "peek",
  });
  peek.append(h("span", { class: "unseen" }, "Show the deck and the rule sheet"));
  const saveButton = button("Save", save, { class: "primary" });
  const bar = h(
    "section",
    { class: "editor-bar", "aria-label": "As they stand" },
    refusal,
    h("div", { class: "sums" }, peek, saveButton),
  );
  const last = h(
    "section",
    { class: "panel stack" },
    // The list comes last, since it grows while a finger is on its way to a button.
    h(
      "div",
      { class: "buttons" },
      button("Rule sheet", ifWorking(openSheet)),
      button(
        "Export",
        ifWorking(({ rules }) => exportRules(rules)),
      ),
      undo,
      startOver,
    ),
    changes,
  );

  function showAnswers() {
    const { draft } = bench.ahead;
    form.show(draft);
    if (bench.failure) return;
    for (const part of [deck, sums]) part.show(draft);
    for (const copy of words) paint(copy, dealInWords(draft), () => dealInWords(draft));
    if (!draft.refusal) paint(changes, draft.differences, () => differenceList(draft));
  }
  function showWaysOut() {
    const { draft, failure, canUndo } = bench;
    const hadFocus = refusal.contains(document.activeElement);
    const { label, problem } = typing.fault ?? {};
    const facts = [draft.refusal, failure, canUndo, label, problem];
    paint(refusal, facts, () => waysOut(bench, takeBack));
    const next = refusal.querySelector(".buttons button") ?? peek;
    if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
    undo.setAttribute("aria-disabled", String(!(canUndo || failure || isTyping())));
    startOver.setAttribute("aria-disabled", String(!(bench.changed || isTyping())));
  }
  function keep() {
    shelf.keep({
      rules: bench.draft.rules,
      was: bench.was,
      aside: bench.draft.aside ?? "",
      changes: bench.ahead.changes,
      texts: typing.texts,
      unchanged: !(bench.changed || isTyping() || job.onlyCopy),
    });
  }
  showAnswers();
  const aside = h("div", { class: "beside-questions" }, deck.element, words[0]);
  fill(
    root,
    page(
      job.replaces ? "Edit your rules" : "Your house rules",
      h(
        "p",
        { class: "lead" },
        `Change what your table does differently from ${bench.start.like}.`,
      ),
      h(
        "div",
        { class: "editor" },
        h("div", { class: "stack" }, finder(questions, form.element), form.element, last),
        h("div", { class: "alongside" }, aside, words[1], bar),
      ),
    ),
  );
  // So that a control that takes the focus is never scrolled to behind the bar.
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--bar", `${bar.offsetHeight}px`);
  }).observe(bar);

  showWaysOut();
  typing.onchange = () => {
    keep();
    showWaysOut();
  };
  bench.onchange = () => {
    if (!bench.busy) showAnswers();
    typing.onchange();
  };
  typing.finishAll();
  addEventListener("storage", () => shelf.defend());
  if (bench.changed || isTyping()) toast("Your unsaved changes are back.");
  if (shelf.hasOthers) toast("These rules have other unsaved changes too, under House rules.");
}

/** What stands in the way of saving, and what can be done. @param {Workbench} bench @param {() => void} undo */
function waysOut(bench, undo) {
  /** @param {string} words @param {boolean} canUndo @param {HTMLElement[]} buttons */
  const shown = (words, canUndo, buttons) => [
    h("p", {}, words),
    canUndo && button("Undo", undo, { class: "link" }),
    h("div", { class: "buttons" }, buttons),
  ];
  const { fault } = typing;
  if (fault) {
    const words = `${fault.label}${fault.label.endsWith("?") ? "" : ":"} ${fault.problem}`;
    return shown(words, true, [
      button("Show me", () => typing.fault && goToBox(typing.fault.input)),
    ]);
  }
  if (bench.failure) {
    const again = button("Try again", () => bench.settle(), { class: "primary" });
    return shown(`Your last change is waiting. ${bench.failure}`, true, [again]);
  }
  const { refusal } = bench.draft;
  if (!refusal) return null;
  const mends = refusal.mends.map(({ words, change }, index) =>
    button(words, () => bench.change(() => change), { class: !index && "primary" }),
  );
  const showMe = button("Show me", () => goToQuestion(refusal.option));
  return shown(`${refusal.message}.`, bench.canUndo, mends.length ? mends : [showMe]);
}

/** @param {Draft} draft */
function openSheet(draft) {
  const deck = deckPicture();
  deck.show(draft);
  const sheet = draft.refusal
    ? [h("p", {}, "The rule sheet appears here once the rules can work.")]
    : wholeSheet(draft, "h3");
  openDialog(
    draft.rules.name,
    [deck.element, h("p", { class: "unprinted" }, dealInWords(draft)), ...sheet],
    !draft.refusal && button("Print", () => print()),
  );
}
