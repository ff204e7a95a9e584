// The socket to a table. It reconnects by itself, and says when what is shown may be old.

import { shell } from "../address.js";
import { Refusal } from "../api.js";
import { AppSocket } from "../app/framed.js";
import { keepToken, takeTokenFromAddress, tokenFor } from "../storage.js";
import { shutOut } from "../widgets.js";

/** @import { ClientMessage } from "../types.js" */
/** @typedef {ClientMessage["type"]} Kind */
/** @template {Kind} T @typedef {Omit<Extract<ClientMessage, {type: T}>, "type" | "id">} Fields */

const TICK = 1000;
const PING_AFTER = 15_000;
const GIVE_UP_AFTER = 5000;

export class Connection {
  /**
   * @param {string} code
   * @param {(message: any) => void} onmessage
   * @param {(live: boolean) => void} onlive
   * @param {"tables" | "pads" | "rooms"} [kind]
   */
  constructor(code, onmessage, onlive, kind = "tables") {
    this.kind = kind;
    this.code = code;
    this.onmessage = onmessage;
    this.onlive = onlive;
    /** @type {WebSocket | AppSocket | null} */
    this.socket = null;
    /** @type {Map<string, {resolve: (answer: any) => void, reject: (error: Refusal) => void}>} */
    this.unanswered = new Map();
    this.prefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.sent = 0;
    this.failures = 0;
    this.retryAt = 0;
    this.heardAt = Date.now();
    this.askedAt = 0;
    this.tickedAt = Date.now();
    this.ended = false;
    /** The token that a seat's link replaced, until the link's own is known to be good. */
    this.spare = tokenFor(code);
    takeTokenFromAddress(code);
    this.token = tokenFor(code);

    this.open();
    setInterval(() => this.tick(), TICK);
    addEventListener("online", () => this.wake());
    addEventListener("pageshow", (event) => event.persisted && this.open());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    addEventListener("storage", () => this.followToken());
    addEventListener("hashchange", () => this.followToken());
  }

  /** Another tab may take a seat, or a seat's link be opened in this one. */
  followToken() {
    const held = tokenFor(this.code);
    takeTokenFromAddress(this.code);
    if (this.token === tokenFor(this.code)) return;
    this.spare = held;
    this.token = tokenFor(this.code);
    this.open();
  }

  /** Starts afresh, with the token that the browser holds now. */
  open() {
    this.drop();
    if (this.ended) return;
    const path = `/${this.kind}/${this.code}/socket`;
    const server = `${location.origin.replace("http", "ws")}/api/v1`;
    const socket = shell ? new AppSocket(shell, path) : new WebSocket(server + path);
    this.socket = socket;
    this.askedAt = Date.now();
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", token: tokenFor(this.code), events: true }));
    socket.onmessage = (/** @type {{data: string}} */ event) =>
      this.receive(JSON.parse(event.data));
    socket.onclose = () => this.drop();
  }

  /** Goes on to another table. @param {string} code */
  moveTo(code) {
    this.code = code;
    this.token = tokenFor(code);
    this.open();
    this.onlive(true);
  }

  /** Closes for good. */
  end() {
    this.ended = true;
    this.drop();
  }

  /**
   * Settles with the server's answer.
   * @template {Kind} T @param {T} type @param {Fields<T>} [fields]
   * @returns {Promise<any>}
   */
  ask(type, fields) {
    return new Promise((resolve, reject) => {
      if (this.socket?.readyState !== WebSocket.OPEN) {
        return reject(new Refusal("offline", "Not connected yet. Try again in a moment."));
      }
      const id = `${this.prefix}-${++this.sent}`;
      this.unanswered.set(id, { resolve, reject });
      this.askedAt ||= Date.now();
      this.socket.send(JSON.stringify({ type, id, ...fields }));
    });
  }

  /** @param {any} message */
  receive(message) {
    this.heardAt = Date.now();
    this.askedAt = 0;
    if (message.code === "closed") {
      this.end();
      return shutOut(message.message);
    }
    if (message.type === "token") {
      this.token = message.token;
      keepToken(this.code, message.token);
    }
    if (message.type === "state") {
      const { spare } = this;
      this.spare = null;
      if (message.you === null && spare && spare !== this.token) {
        keepToken(this.code, spare);
        return this.followToken();
      }
    }
    const asker = this.unanswered.get(message.id);
    this.unanswered.delete(message.id);
    if (!asker) this.onmessage(message);
    else if (message.type === "error") asker.reject(new Refusal(message.code, message.message));
    else asker.resolve(message);
    if (message.type === "state" || asker) {
      this.failures = 0;
      this.onlive(true);
    }
  }

  drop() {
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
    this.socket = null;
    this.retryAt = Date.now() + Math.min(5000, 250 * 2 ** this.failures++);
    for (const { reject } of this.unanswered.values()) {
      reject(new Refusal("offline", "The connection dropped. Check whether that went through."));
    }
    this.unanswered.clear();
    this.onlive(false);
  }

  /** A socket can look open after a sleep and be dead, so doubt it until it answers. */
  wake() {
    if (!this.socket) return this.open();
    if (shell) return;
    if (Date.now() - this.heardAt > PING_AFTER + GIVE_UP_AFTER) this.onlive(false);
    this.ping();
  }

  ping() {
    this.ask("ping").catch(() => {});
  }

  tick() {
    const now = Date.now();
    const slept = now - this.tickedAt > 5 * TICK;
    this.tickedAt = now;
    if (slept) {
      this.askedAt &&= now;
      this.wake();
    } else if (!this.socket) {
      if (now >= this.retryAt) this.open();
    } else if (shell) {
      // The app's worker may be slow to start or deep in thought, but is never out of reach.
    } else if (this.askedAt) {
      if (now - this.askedAt > GIVE_UP_AFTER) this.drop();
    } else if (now - this.heardAt > PING_AFTER) {
      this.ping();
    }
  }
}
