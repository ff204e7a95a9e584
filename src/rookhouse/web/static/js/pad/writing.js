// The dialog in which any change is written, saved, or refused with the reason.

import { api } from "../api.js";
import { confirmed, openDialog, toast } from "../dialog.js";
import { button, form, h } from "../dom.js";
import { adjustmentForm, startFields, thrownInForm } from "./forms.js";
import { HandForm } from "./hand.js";

/** @import { Refusal } from "../api.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Change, Form, Writer } from "./types.js" */

/** @param {Pad} pad @param {Change} change @param {Writer} host @returns {Form} */
function formFor(pad, change, host) {
  const { type, at, row, start } = change;
  if (start) {
    const body = startFields(pad.rules, start, pad.info.limits.name, host);
    return { title: "Names and start", body };
  }
  if (row?.kind === "thrown-in") return thrownInForm(pad, row, host);
  if (row?.kind === "adjustment") return adjustmentForm(pad, row, host);
  if (row) {
    const hand = pad.sheet.lines[at ?? -1]?.hand;
    const adding = at === undefined ? `Hand ${pad.sheet.hands + 1}` : "A missed hand";
    const title = type === "add" ? adding : `Correct ${hand ? `hand ${hand}` : "this hand"}`;
    return new HandForm(pad, row, title, host);
  }
  host.relabel("Erase it");
  const body = h("p", {}, "The scores after it are worked out again. Undo brings it back.");
  return { title: "Erase this row?", body };
}

/** @param {Pad} pad @param {Change} change @param {string} [reason] Why it was refused before. */
export function write(pad, change, reason = "") {
  const { pen } = pad;
  const fault = h("p", { class: "fault", role: "alert" });
  const save = button("Save", submit, { class: change.type === "remove" ? "danger" : "primary" });
  change.jottings ??= {};
  /** @type {Writer} */
  const host = {
    jottings: change.jottings,
    edited() {
      change.edited = true;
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
  const lock = h("fieldset", { role: "none" }, content.body);
  const fields = form({}, submit, lock, h("input", { type: "submit", hidden: true }));
  const dialog = openDialog(content.title, fields, [button("Cancel", () => dialog.close()), save]);
  dialog.classList.add("pad-dialog");
  dialog.lastElementChild?.before(fault);
  dialog.addEventListener("close", () => pen.change === change && !pen.waiting && abandon());
  host.complain(reason);

  // Asked once it has closed, since a phone's Back cannot be stopped from closing it.
  async function abandon() {
    const shown = () => document.querySelector(".paper");
    const ask = () =>
      confirmed(
        "Throw it away?",
        "It is not saved yet.",
        "Throw it away",
        "Keep writing",
        "danger",
      );
    const sure = !change.edited || (shown() && (await ask()));
    if (sure) pen.drop();
    else if (shown()) write(pad, change);
  }

  async function submit() {
    if (pen.waiting || !fields.reportValidity()) return;
    if (content.ready?.() === false) return;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    lock.disabled = true;
    const refusal = await pen.send(() => dialog.close());
    const text = refusal && (await explain(pad, change, refusal));
    lock.disabled = false;
    if (dialog.open) focused.focus();
    if (!text) dialog.close();
    else if (dialog.open) host.complain(text);
    else write(pad, change, text);
    pad.repaint();
  }
}

/** @param {Pad} pad @param {"undo" | "redo"} type */
export function retrace(pad, type) {
  if (!pad.writable) return;
  const done = `${type === "undo" ? "Undid" : "Redid"} ${pad.sheet[type]}.`;
  pad.pen.keep(pad.change({ type }));
  sendRetrace(pad, done);
}

/** Never tried again on a sheet that has changed, where it would undo something else. @param {Pad} pad @param {string} done */
async function sendRetrace(pad, done) {
  const refusal = await pad.pen.send();
  if (refusal) pad.pen.drop();
  toast(refusal ? `${refusal.message}.` : done);
  pad.repaint();
}

/** Goes on with whatever was being written when the page was last open. @param {Pad} pad */
export async function resume(pad) {
  const { change, waiting } = pad.pen;
  if (!change) return;
  if (change.type === "undo") return sendRetrace(pad, "The change was undone.");
  if (change.type === "redo") return sendRetrace(pad, "The change was made again.");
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
