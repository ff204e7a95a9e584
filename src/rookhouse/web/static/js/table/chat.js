// The table's chat. It outlives a closed dialog, a reload and a rematch, with its draft.

import { openDialog, toast } from "../dialog.js";
import { button, fill, form, h, paint } from "../dom.js";
import { recall, remember } from "../storage.js";

/** @import { Children } from "../dom.js" */
/** @import { Chat as Message, Welcome } from "../types.js" */
/** @import { Table } from "./table.js" */

const CONVERSATIONS_KEPT = 20;
const TOAST_LETTERS = 70;

export class Chat {
  constructor() {
    /** @type {Table | null} */
    this.table = null;
    this.conversation = "";
    /** @type {Message[]} */
    this.messages = [];
    this.said = 0;
    this.sending = false;
    /** @type {HTMLDialogElement | null} */
    this.dialog = null;
    this.log = h("div", { class: "chat-log", role: "log" });
    this.due = h("div", { class: "chat-due" });
    this.writing = h("div", { class: "chat-writing" });
    this.input = h("input", {
      type: "text",
      required: true,
      autocomplete: "off",
      placeholder: "Type a message",
      enterkeyhint: "send",
      "aria-label": "Message",
      oninput: () => this.keep({ draft: this.input.value }),
    });
  }

  get kept() {
    return recall("chats")[this.conversation] ?? { draft: "", read: 0 };
  }

  /** @param {{draft?: string, read?: number}} change */
  keep(change) {
    const { [this.conversation]: _, ...others } = recall("chats");
    const latest = Object.fromEntries(Object.entries(others).slice(1 - CONVERSATIONS_KEPT));
    remember("chats", { ...latest, [this.conversation]: { ...this.kept, ...change } });
  }

  get unread() {
    const fresh = Math.max(0, this.said - this.kept.read);
    return fresh && this.messages.slice(-fresh).filter((said) => !this.isMine(said)).length;
  }

  /** By name, since people change seats in the lobby. @param {Message} message */
  isMine({ name }) {
    const state = this.table?.state;
    return Boolean(state && state.you !== null && state.table.seats[state.you].name === name);
  }

  /** @param {Welcome} welcome */
  begin({ chat, said, conversation }) {
    const known = conversation === this.conversation && said === this.said;
    Object.assign(this, { messages: chat, said, conversation });
    if (this.dialog && !known) this.showAll();
  }

  /** @param {Message} message */
  hear(message) {
    this.messages.push(message);
    this.said++;
    if (this.dialog) {
      this.log.append(this.bubble(message));
      if (this.isMine(message)) this.log.parentElement?.scrollTo(0, 0);
      this.keep({ read: this.said });
    } else {
      const letters = [...message.text];
      const more = letters.length > TOAST_LETTERS ? "…" : "";
      toast(`${message.name}: ${letters.slice(0, TOAST_LETTERS).join("").trim()}${more}`);
    }
    this.table?.repaint();
  }

  /** The button that opens it, with the unread mark. @param {Children} label */
  button(label, kind = "") {
    const { unread } = this;
    const mark = h("b", { class: "unread", "aria-hidden": "true" }, unread > 9 ? "9+" : unread);
    return button([label, unread > 0 && mark].flat(), () => this.open(), {
      class: `chat-button ${kind}`,
      "data-key": "Chat",
      title: unread > 0 && `${unread} unread`,
    });
  }

  open() {
    const dialog = openDialog("Chat", this.log, [this.due, this.writing]);
    dialog.classList.add("chat");
    dialog.addEventListener("close", () => {
      if (this.dialog === dialog) this.dialog = null;
    });
    this.dialog = dialog;
    this.input.value = this.kept.draft;
    this.paint();
    this.showAll();
    this.table?.repaint();
    // A phone's keyboard would cover the quick phrases.
    if (this.input.value || matchMedia("(pointer: fine)").matches) this.input.focus();
  }

  showAll() {
    fill(
      this.log,
      this.messages.map((message) => this.bubble(message)),
    );
    this.keep({ read: this.said });
  }

  /** @param {Message} message */
  bubble(message) {
    const name = h("strong", {}, message.name, h("span", { class: "unseen" }, ": "));
    return h("p", { class: this.isMine(message) && "mine" }, name, message.text);
  }

  paint() {
    const { table, dialog } = this;
    if (!table || !dialog) return;
    const { you, view, table: about } = table.state;
    const over = view?.phase === "over" && `The ${view.winners.length ? "game" : "hand"} is over.`;
    const due = table.myTurn ? "It is your turn." : over;
    paint(this.due, due, () =>
      due
        ? [h("p", { role: "status" }, due), button("Back to the table", () => this.close())]
        : null,
    );
    paint(this.writing, [you === null, about.chat], () => {
      if (!about.chat) return h("p", {}, "The host has turned chat off.");
      if (you === null) return h("p", {}, "Take a seat to join in.");
      this.input.maxLength = table.info.limits.chat;
      const phrases = table.info.phrases.map((phrase) =>
        button(phrase, async () => (await this.say(phrase)) && this.close()),
      );
      const send = h("button", { class: "primary" }, "Send");
      return [
        h("div", { class: "phrases" }, phrases),
        form({ class: "pair" }, () => this.sendDraft(), this.input, send),
      ];
    });
  }

  close() {
    this.dialog?.close();
    this.dialog = null;
  }

  async sendDraft() {
    const text = this.input.value;
    if (!(await this.say(text)) || !this.input.value.startsWith(text)) return;
    // More may have been typed meanwhile.
    this.input.value = this.input.value.slice(text.length);
    this.keep({ draft: this.input.value });
  }

  /** @param {string} text */
  async say(text) {
    if (this.sending || !this.table) return false;
    this.sending = true;
    const sent = await this.table.send("chat", { text });
    this.sending = false;
    return sent;
  }
}
