// The dialog in which any change is written, saved, or refused with the reason.

import { api } from "../api.js";
import { openDialog, toast } from "../dialog.js";
import { button, form, h } from "../dom.js";
import { adjustmentForm, startFields, thrownInForm } from "./forms.js";
import { HandForm } from "./hand.js";

/** @import { Refusal } from "../api.js" */
/** @import { Host } from "./hand.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Change, Form } from "./types.js" */

/** @param {Pad} pad @param {Change} change @param {Host} host @returns {Form} */
function formFor(pad, change, host) {
  const { type, at, row, start } = change;
  if (start) {
    const body = startFields(pad.rules, start, pad.info.limits.name, host.edited);
    return { title: "Names and start", body };
  }
  if (row?.kind === "thrown-in") return thrownInForm(pad, row, host.edited);
  if (row?.kind === "adjustment") return adjustmentForm(pad, row, host.edited);
  if (row) {
    const hand = pad.sheet.lines[at ?? -1]?.hand;
    const adding = at === undefined ? `Hand ${pad.sheet.hands + 1}` : "A missed hand";
    const title = type === "add" ? adding : `Correct ${hand ? `hand ${hand}` : "this hand"}`;
    return new HandForm(pad, row, title, host);
  }
  host.relabel("Erase it");
  const body = h("p", {}, "The scores after it are worked out again.");
  return { title: "Erase this row?", body };
}

/** @param {Pad} pad @param {Change} change @param {string} [reason] Why it was refused before. */
export function write(pad, change, reason = "") {
  const { pen } = pad;
  const fault = h("p", { class: "fault", role: "alert" });
  const save = button("Save", submit, { class: "primary" });
  /** @type {Host} */
  const host = {
    edited() {
      if (!pen.waiting) pen.keep(change);
      fault.textContent = "";
    },
    complain(text) {
      fault.textContent = text;
    },
    relabel(text) {
      save.textContent = text;
    },
  };
  if (pen.change !== change) pen.keep(change);
  const content = formFor(pad, change, host);
  const fields = form({}, submit, content.body, h("input", { type: "submit", hidden: true }));
  const dialog = openDialog(content.title, fields, [button("Cancel", () => dialog.close()), save]);
  dialog.classList.add("pad-dialog");
  dialog.lastElementChild?.before(fault);
  dialog.addEventListener("close", () => pen.change === change && !pen.waiting && pen.drop());
  host.complain(reason);

  async function submit() {
    if (pen.waiting || !fields.reportValidity()) return;
    if (content.ready?.() === false) return;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    fields.inert = true;
    const refusal = await pen.send(() => dialog.close());
    const text = refusal && (await explain(pad, change, refusal));
    fields.inert = false;
    if (dialog.open) focused.focus();
    if (!text) dialog.close();
    else if (dialog.open) host.complain(text);
    else write(pad, change, text);
    pad.repaint();
  }
}

/** Goes on with whatever was being written when the page was last open. @param {Pad} pad */
export async function resume(pad) {
  const { change, waiting } = pad.pen;
  if (!change) return;
  const refusal = waiting ? await pad.pen.send() : null;
  if (waiting && !refusal) return;
  const text = refusal ? await explain(pad, change, refusal) : "";
  if (pad.pen.change === change) write(pad, change, text);
  pad.repaint();
}

/**
 * A refusal in words, with the change made ready to save again. Empty if it had to be given up.
 * @param {Pad} pad @param {Change} change @param {Refusal} refusal
 */
async function explain(pad, change, refusal) {
  if (refusal.code === "no_table") {
    pad.pen.drop();
    return "";
  }
  if (refusal.code !== "stale") return `${refusal.message}.`;
  pad.update(await api(`/pads/${pad.code}`).catch(() => pad.sheet));
  if (pad.rowAt(change.at) !== change.was) {
    pad.pen.drop();
    toast("That row was changed on another screen. Look at it again.");
    return "";
  }
  change.version = pad.sheet.version;
  pad.pen.keep(change);
  const last = pad.sheet.lines.at(-1);
  const now = last && change.type === "add" ? ` Its last row is now: ${last.why[0]}` : "";
  return `${refusal.message}.${now} Save again if yours is still needed.`;
}
