// Saving, without undoing what was saved meanwhile in another tab or on another machine.

import { api, Refusal } from "../api.js";
import { confirmed, openDialog, toast } from "../dialog.js";
import { button, h } from "../dom.js";
import { recall, remember } from "../storage.js";

/** @import { Merged } from "../types.js" */
/** @import { Options } from "./types.js" */
/** @import { Workbench } from "./workbench.js" */

/** @param {Options} was @param {Options} rules @param {Options} other @returns {Promise<Merged>} */
export function merged(was, rules, other) {
  return api("/rules/merge", { body: { was, rules, other } });
}

/**
 * Saves the draft, and gives the address of its sheet. It gives null if there is more to decide.
 * @param {Workbench} bench @param {string} [replaces] The id of the saved rules to replace.
 * @returns {Promise<string | null>}
 */
export async function saveRules(bench, replaces, outcome = "saved") {
  try {
    const { id, token } = await api(replaces ? `/rules/${replaces}` : "/rules", {
      method: replaces ? "PUT" : "POST",
      body: { rules: bench.draft.rules, was: replaces && bench.was },
      token: recall("rulesToken"),
    });
    if (token) remember("rulesToken", token);
    remember("rules", id);
    return `/rules/${id}#${outcome}`;
  } catch (error) {
    if (!(replaces && error instanceof Refusal)) throw error;
    if (error.code === "stale") {
      return (await caughtUp(bench, replaces)) ? saveRules(bench, replaces, "merged") : null;
    }
    if (error.code !== "not_found") throw error;
    const why = "They were deleted while you were editing them.";
    return (await confirmed("Save these rules anew?", why, "Save")) ? saveRules(bench) : null;
  }
}

/** Brings what is saved now into the draft, and says whether to go on. @param {Workbench} bench @param {string} id */
async function caughtUp(bench, id) {
  const [mine, { rules: theirs }] = [bench.draft.rules, await api(`/rules/${id}`)];
  let both = await merged(bench.was, mine, theirs);
  if (both.clashes.length) {
    const choice = await whose(both.clashes);
    if (!choice) return false;
    if (choice === "theirs") both = await merged(bench.was, theirs, mine);
  }
  await bench.catchUp(both.rules, theirs);
  if (!bench.draft.refusal) return true;
  toast("Not saved. These rules were changed elsewhere, and the two cannot work together yet.");
  return false;
}

/** @param {Merged["clashes"]} clashes @returns {Promise<string>} */
function whose(clashes) {
  const rows = clashes.map(({ question, first, second }) =>
    h(
      "li",
      {},
      question,
      h("p", {}, "Saved: ", h("strong", {}, first)),
      h("p", {}, "Yours: ", h("strong", {}, second)),
    ),
  );
  const dialog = openDialog(
    "Changed elsewhere",
    [
      h("p", {}, "Since you opened these rules, other answers have been saved."),
      h("ul", { class: "differences clashes" }, rows),
    ],
    [
      button("Keep the saved", () => dialog.close("theirs")),
      button("Use mine", () => dialog.close("mine"), { class: "primary" }),
    ],
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}
