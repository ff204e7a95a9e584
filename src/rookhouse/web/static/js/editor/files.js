// Rule files, in and out.

import { api, Refusal, report, request, saveFile } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, h } from "../dom.js";

/** @import { Draft } from "../types.js" */
/** @import { Options } from "./types.js" */

// Far more than a rule file may hold, so the server refuses it in words without being sent it all.
const MOST_SENT = 100_000;

/** @param {Options} rules */
export async function exportRules(rules) {
  try {
    const file = await (await request("/rules/export", { body: { rules } })).blob();
    const stem = rules.name
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-");
    const name = `${stem?.toLowerCase() ?? "house-rules"}.toml`;
    saveFile(new Blob([file], { type: "application/toml" }), name);
  } catch (error) {
    report(error);
  }
}

/** @param {(draft: Draft) => unknown} opened */
export function importButton(opened) {
  // With no `accept`, since phones grey out the kinds of file that they do not know.
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      // As bytes, since the server reads every encoding.
      await opened(await api("/rules/import", { body: file.slice(0, MOST_SENT) }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const why = [h("p", {}, h("strong", {}, file.name)), h("p", {}, error.message)];
      openDialog("That file cannot be used", why);
    }
    input.value = "";
  });
  return [button("Import a file", () => input.click()), input];
}
