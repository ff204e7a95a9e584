// One set of rules, to read, print and play by.

import { goInstead, here, replaceAddress } from "../address.js";
import { api, report, request } from "../api.js";
import { confirmed, toast } from "../dialog.js";
import { button, fill, h, linkButton } from "../dom.js";
import { rulesLinkButton } from "../links.js";
import { recall } from "../storage.js";
import { page, ruleSheet } from "../widgets.js";
import { exportRules } from "./files.js";
import { dealInWords, deckPicture, differenceList } from "./preview.js";
import { forgetWork } from "./unsaved.js";

/** @import { Draft, RulesEntry } from "../types.js" */

/** @type {Record<string, string>} */
const OUTCOMES = {
  "#saved": "Saved. They are now on the first page too.",
  "#merged": "Saved, together with the changes that were made elsewhere.",
};

/** @param {Draft} draft @param {"h2" | "h3"} heading */
export function wholeSheet({ rules, sheet }, heading) {
  return [
    ruleSheet(sheet, heading),
    (rules.about || rules.source) && h(heading, {}, "About these rules"),
    rules.about && h("p", {}, rules.about),
    rules.source && h("p", {}, h("small", {}, `Source: ${rules.source}`)),
  ];
}

/** @param {HTMLElement} root @param {RulesEntry} entry */
export async function showSheet(root, { id, preset, can_change }) {
  /** @type {Draft} */
  const draft = await api(`/rules/${id}`);

  async function remove() {
    const warning = "Games that have begun keep their rules. This cannot be undone.";
    if (!(await confirmed(`Delete ${draft.rules.name}?`, warning, "Delete", "Cancel", "danger")))
      return;
    try {
      await request(`/rules/${id}`, { method: "DELETE", token: recall("rulesToken") });
      forgetWork(id);
      goInstead("/rules");
    } catch (error) {
      report(error);
    }
  }
  const deck = deckPicture();
  deck.show(draft);
  const actions = h(
    "div",
    { class: "buttons" },
    linkButton("Play by these rules", `/?rules=${id}`, { class: "button primary" }),
    can_change && linkButton("Edit", `/rules/${id}/edit`),
    linkButton(can_change ? "Copy" : "Make them your own", `/rules/${id}/copy`),
    button("Print", () => print()),
    button("Export", () => exportRules(draft.rules)),
    rulesLinkButton(draft.rules),
    can_change && button("Delete", remove),
  );
  fill(
    root,
    page(
      draft.rules.name,
      actions,
      h("div", { class: "spread" }, deck.element, h("p", {}, dealInWords(draft))),
      !preset &&
        draft.differences.length > 0 &&
        h("section", { class: "panel unprinted" }, differenceList(draft)),
      h("article", { class: "panel sheet" }, wholeSheet(draft, "h2")),
      h("a", { class: "unprinted onward", href: "/rules" }, "All house rules"),
    ),
  );
  if (Object.hasOwn(OUTCOMES, here().hash)) {
    toast(OUTCOMES[here().hash]);
    replaceAddress(here().pathname);
  }
}
