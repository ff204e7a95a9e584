// Dialogs, and brief messages.

import { button, form, h } from "./dom.js";
import { field } from "./widgets.js";

/** @import { Children } from "./dom.js" */

/**
 * Opens a modal dialog, which removes itself on closing.
 * @param {string} title
 * @param {Children} content
 * @param {Children} [actions] Buttons that stay in view under the content.
 */
export function openDialog(title, content, actions) {
  const close = button("×", () => dialog.close(), { class: "close", "aria-label": "Close" });
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, content),
    actions && h("div", { class: "dialog-actions" }, actions),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A button that closes its dialog, and then goes on. @param {string} label @param {() => unknown} next @param {string} [kind] */
export function leadOn(label, next, kind) {
  function go() {
    element.closest("dialog")?.close();
    next();
  }
  const element = button(label, go, { class: kind });
  return element;
}

/** @param {HTMLDialogElement} dialog @returns {Promise<boolean>} */
function closedWithYes(dialog) {
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title @param {Children} content Plain text is a paragraph.
 * @param {string} yes @param {string} [no] @param {"primary" | "danger"} [kind]
 */
export function confirmed(title, content, yes, no = "Cancel", kind = "primary") {
  const dialog = openDialog(title, typeof content === "string" ? h("p", {}, content) : content, [
    button(no, () => dialog.close()),
    button(yes, () => dialog.close("yes"), { class: kind }),
  ]);
  return closedWithYes(dialog);
}

/**
 * Asks for a line of text, and gives null if the player cancels.
 * @param {string} title @param {string} label @param {Record<string, unknown>} [attributes]
 */
export async function askFor(title, label, attributes = {}) {
  const input = h("input", { type: "text", required: true, autofocus: true, ...attributes });
  const accept = () => input.reportValidity() && dialog.close("yes");
  const fields = form({}, accept, field(label, input));
  const dialog = openDialog(title, fields, [
    button("Cancel", () => dialog.close()),
    button("OK", accept, { class: "primary" }),
  ]);
  return (await closedWithYes(dialog)) ? input.value.trim() : null;
}

/** The dialog that covers all the rest, if any is open. */
export function topDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/** Settles once no dialog is open in which something can be typed. */
export async function doneTyping() {
  const typing = () => document.querySelector('dialog[open] input[type="text"]:not([readonly])');
  while (typing()) {
    await new Promise((closed) => typing()?.closest("dialog")?.addEventListener("close", closed));
  }
}

/** Shows a message for a few seconds, and has it read aloud. @param {string} text */
export function toast(text) {
  // A modal dialog covers and silences the page, so a message must go inside it.
  const dialog = topDialog();
  const holder = dialog ?? document.querySelector(".toasts") ?? document.getElementById("toasts");
  const shown = [...(holder?.querySelectorAll(".toast") ?? [])];
  for (const [age, old] of shown.reverse().entries()) {
    if (age > 0 || old.textContent === text) old.remove();
  }
  const message = h("p", { class: "toast", role: dialog && "alert" }, text);
  holder?.append(message);
  setTimeout(() => message.remove(), 3500 + 40 * text.length);
}
