// The editor's page: the questions, what follows from the answers, and saving.

import { api, Refusal, report } from "../api.js";
import { openDialog, toast } from "../dialog.js";
import { button, fill, h, paint } from "../dom.js";
import { recall, remember } from "../storage.js";
import { page } from "../widgets.js";
import { exportRules } from "./files.js";
import { dealInWords, deckPicture, differenceList, figures } from "./preview.js";
import { goToQuestion, questionnaire } from "./questions.js";
import { wholeSheet } from "./sheet.js";
import { keepUnsaved, Workbench } from "./workbench.js";

/** @import { Draft } from "../types.js" */
/** @import { Options, Question } from "./types.js" */

/**
 * @typedef {object} Job
 * @property {string} path The editor's address under /rules, by which unsaved work is kept.
 * @property {Options} rules What to start from.
 * @property {string} [like] The preset that they came from.
 * @property {string} [replaces] The id of the saved rules that saving replaces.
 * @property {boolean} [onlyCopy] Whether the rules are saved nowhere, so even unchanged are kept.
 */

/** @param {HTMLElement} root @param {Job} job */
export async function showEditor(root, job) {
  /** @param {Options} rules @returns {Promise<Draft>} */
  const drafted = (rules) => api("/rules/draft", { body: { rules, like: job.like } });
  const unsaved = recall("unsavedRules")[job.path];
  /** @type {[Question[], Draft, Draft | void]} */
  const [questions, start, resumed] = await Promise.all([
    api("/rules/questions"),
    drafted(job.rules),
    unsaved && drafted(unsaved).catch(report),
  ]);
  const bench = new Workbench(start, job.like);
  bench.draft = resumed || start;

  /** Does something that needs rules that work. @param {(draft: Draft) => unknown} act */
  const ifWorking = (act) => async () => {
    const draft = await bench.settled();
    if (!draft.refusal) return act(draft);
    goToQuestion(draft.refusal.option);
    toast("These rules cannot work yet.");
  };
  let saving = false;
  const save = ifWorking(async ({ rules }) => {
    if (saving) return;
    saving = true;
    try {
      await saveRules(rules, job);
    } catch (error) {
      saving = false;
      if (error instanceof Refusal && error.code === "bad_rules") goToQuestion("name");
      report(error);
    }
  });

  const [form, deck, sums] = [questionnaire(questions, bench), deckPicture(), figures()];
  const [words, changes] = [h("p", { role: "status" }), h("div")];
  const refusal = h("div", { class: "refusal", role: "alert" });
  const undo = button("Undo", () => bench.undo());
  const startOver = button("Start over", () => bench.startOver());
  const peek = button(sums.element, () => bench.settled().then(openSheet), { class: "peek" });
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
    changes,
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
  );

  function show() {
    const { draft } = bench;
    for (const part of [form, deck, sums]) part.show(draft);
    paint(words, dealInWords(draft), () => dealInWords(draft));
    if (!draft.refusal) paint(changes, draft.differences, () => differenceList(draft));
    const hadFocus = refusal.contains(document.activeElement);
    paint(refusal, [draft.refusal, bench.canUndo], () => waysOut(bench));
    const next = refusal.querySelector(".buttons button") ?? peek;
    if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
    undo.setAttribute("aria-disabled", String(!bench.canUndo));
    startOver.setAttribute("aria-disabled", String(!bench.changed));
  }
  bench.onchange = () => {
    keepUnsaved(job.path, bench.changed || job.onlyCopy ? bench.draft.rules : null);
    show();
  };
  show();
  const aside = h("div", { class: "beside-questions" }, deck.element, words);
  fill(
    root,
    page(
      job.replaces ? "Edit your rules" : "Your house rules",
      h("p", { class: "lead" }, `Change what your table does differently from ${start.like}.`),
      h(
        "div",
        { class: "editor" },
        h("div", { class: "stack" }, form.element, last),
        h("div", { class: "alongside" }, aside, bar),
      ),
    ),
  );
  // So that a control that takes the focus is never scrolled to behind the bar.
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--bar", `${bar.offsetHeight}px`);
  }).observe(bar);
  if (bench.changed) toast("Your unsaved changes are back.");
}

/** @param {Workbench} bench */
function waysOut(bench) {
  const { refusal } = bench.draft;
  if (!refusal) return null;
  const mends = refusal.mends.map(({ words, change }, index) =>
    button(words, () => bench.change(() => change), { class: !index && "primary" }),
  );
  return [
    h("p", {}, `${refusal.message}.`),
    bench.canUndo && button("Undo", () => bench.undo(), { class: "link" }),
    h(
      "div",
      { class: "buttons" },
      mends.length ? mends : button("Show me", () => goToQuestion(refusal.option)),
    ),
  ];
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

/** @param {Options} rules @param {Job} job */
async function saveRules(rules, { path, replaces }) {
  const { id, token } = await api(replaces ? `/rules/${replaces}` : "/rules", {
    method: replaces ? "PUT" : "POST",
    body: { rules },
    token: recall("rulesToken"),
  });
  if (token) remember("rulesToken", token);
  remember("rules", id);
  keepUnsaved(path, null);
  location.replace(`/rules/${id}#saved`);
}
