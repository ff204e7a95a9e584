// The coach's answer: the best move, why, and what each other move costs.

import { Refusal } from "../api.js";
import { otherChoices, suggested } from "../coach/hints.js";
import { untilDone } from "../coach/shared.js";
import { openDialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { sentence } from "./prompts.js";

/** @import { BestMove, TypedHand } from "../types.js" */
/** @import { KeptHand } from "./kept.js" */

const OTHERS_ON_SHOW = 9;

/**
 * Gives null if the answer stops being wanted.
 * @param {TypedHand} question @param {number | null} about
 * @param {HTMLElement} status Told why there is a wait. @param {() => boolean} wanted
 * @returns {Promise<BestMove | null>}
 */
export function bestMove(question, about, status, wanted) {
  return untilDone("/seen-hand/best", { body: { ...question, about } }, ({ waiting }) => {
    if (waiting && status.textContent !== waiting) status.textContent = waiting;
    return wanted();
  });
}

/** For one of the entries, or with null for the move that is due. @param {KeptHand} hand @param {number | null} about */
export async function openBest(hand, about) {
  await hand.line;
  const { entries, names, worth } = hand.state;
  const status = h("p", {}, "Playing the hand out…");
  const body = h("div", { class: "best", "aria-live": "polite" }, status);
  body.append(h("progress", { "aria-label": "Working" }));
  /** @type {BestMove | null} */
  let best = null;
  const act = () => {
    dialog.close();
    if (about !== null) hand.takeBack(about);
    else if (best) hand.enter(best.actions.map((action) => action.split(" ").at(-1)).join(" "));
  };
  const action =
    about === null
      ? button("Do that", act, { class: "primary", disabled: true })
      : button("Change it", act);
  const dialog = openDialog(about === null ? "What is right?" : "What was right?", body, [
    button("Back", () => dialog.close()),
    action,
  ]);
  try {
    best = await bestMove(hand.question(), about, status, () => dialog.open);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(body, h("p", { role: "alert" }, error.message));
  }
  if (!best) return;
  action.disabled = false;
  const { made, others } = best;
  const rest = others.slice(OTHERS_ON_SHOW);
  fill(
    body,
    about !== null && [
      h(
        "p",
        { class: `verdict ${made ? "" : "agreed"}` },
        `${sentence(entries[about], names)}: `,
        h("strong", {}, made ? `${made.verdict}.` : "the coach agrees."),
      ),
      made && h("small", {}, "The coach's choice"),
    ],
    suggested({ ...best, others: others.slice(0, OTHERS_ON_SHOW) }, worth),
    rest.length > 0 &&
      h("details", {}, h("summary", {}, `${rest.length} more`), otherChoices(rest, "More choices")),
    h("small", {}, "Judged only on what you could know then."),
  );
}
