// Stands in for the server: carries the page's requests and sockets to the tables' worker.
//
// To it go "request", and a socket's "open", "frame" and "close". From it come "answer", "frame"
// and "close", each with the same `id`.

import { Coach } from "./coach.js";
import { EarlyAnswers } from "./early.js";

/** @import { Stored } from "./stored.js" */
/** @import { Answer, Asked, Line } from "./types.js" */

const CHANGES_RULES = /^(POST \/rules$|POST \/app\/restore$|PUT \/rules|DELETE \/rules)/;

export class Backend {
  /**
   * @param {Stored} stored
   * @param {string | undefined} room The one to show, of those that a server's backup brought.
   * @param {(message: any) => void} onnews Takes "progress", "ready", "stored" and "failed".
   */
  constructor(stored, room, onnews) {
    this.stored = stored;
    this.room = room;
    this.onnews = onnews;
    this.early = new EarlyAnswers(stored);
    this.coach = new Coach((message) => this.post(message));
    /** @type {Worker | null} */
    this.worker = null;
    /** What waits for the worker to be ready. @type {object[] | null} */
    this.unsent = [];
    /** By id, who takes the worker's messages. @type {Map<number, (message: any) => void>} */
    this.listeners = new Map();
    /** @type {Set<Line>} */
    this.lines = new Set();
    this.count = 0;
  }

  /** @param {{base: string, canStore: boolean}} options */
  start(options) {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = ({ message }) => this.onnews({ type: "failed", text: message });
    this.worker.postMessage(options);
  }

  end() {
    this.coach.end();
    this.worker?.terminate();
  }

  get ready() {
    return this.unsent === null;
  }

  /** @param {Asked} asked @param {Blob} [content] @returns {Promise<Answer>} */
  async request(asked, content) {
    const early = !this.ready && (await this.early.answer(asked));
    if (early) return early;
    const changesRules = CHANGES_RULES.test(`${asked.method} ${asked.path}`);
    if (changesRules) await this.early.forget();
    const answer = await this.ask(asked, content && new Uint8Array(await content.arrayBuffer()));
    if (changesRules) this.listRules();
    return answer;
  }

  /** @param {string | undefined} room */
  async enter(room) {
    this.room = room;
    await this.early.forget();
    await this.stored.keepNote("room", room);
  }

  /** @param {string} path @param {(text: string) => void} onframe @param {() => void} onclose @returns {Line} */
  connect(path, onframe, onclose) {
    const id = ++this.count;
    const line = {
      /** @param {string} text */
      send: (text) => this.post({ type: "frame", id, text }),
      close: () => {
        this.listeners.delete(id);
        if (this.lines.delete(line)) this.post({ type: "close", id });
      },
    };
    this.lines.add(line);
    this.listeners.set(id, ({ type, text }) => (type === "frame" ? onframe(text) : onclose()));
    this.post({ type: "open", id, path });
    return line;
  }

  /** When a page has gone. */
  hangUp() {
    for (const line of this.lines) line.close();
  }

  /** @param {Asked} asked @param {Uint8Array} [body] @returns {Promise<Answer>} */
  ask(asked, body) {
    return new Promise((resolve) => {
      const id = ++this.count;
      this.listeners.set(id, (answer) => {
        this.listeners.delete(id);
        resolve(answer);
      });
      this.post({ type: "request", id, ...asked, room: this.room, body });
    });
  }

  async listRules() {
    await this.early.learn(await this.ask({ method: "GET", path: "/rules" }));
  }

  /** @param {object} message */
  post(message) {
    if (this.unsent) this.unsent.push(message);
    else this.worker?.postMessage(message);
  }

  /** @param {any} message */
  receive(message) {
    if (message.type === "job") return this.coach.run(message.id, message.job);
    if ("id" in message) return this.listeners.get(message.id)?.(message);
    if (message.type === "ready") {
      for (const waiting of this.unsent ?? []) this.worker?.postMessage(waiting);
      this.unsent = null;
      this.stored.note("house rules").then((known) => known ?? this.listRules());
    }
    this.onnews(message);
  }
}
