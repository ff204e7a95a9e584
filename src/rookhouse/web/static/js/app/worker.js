// The tables' worker: `rookhouse.app`, and the `Browser` that it is handed.

import { startPython } from "./python.js";
import { Stored } from "./stored.js";

/** @type {any} */
const worker = self;
/** The coach's jobs under way. @type {Map<number, {resolve: (text: string) => void, progress: (share: number) => void}>} */
const jobs = new Map();
let asked = 0;

/** @param {unknown} error */
function fail(error) {
  worker.postMessage({ type: "failed", text: String(error).trim().split("\n").at(-1) });
  console.error(error);
}

/** @param {{base: string, canStore: boolean}} options */
async function start({ base, canStore }) {
  const stored = new Stored(base);
  const [pyodide, file] = await Promise.all([
    startPython((share) => worker.postMessage({ type: "progress", share })),
    canStore ? stored.read() : new Uint8Array(),
  ]);
  pyodide._api.on_fatal = fail;
  const browser = {
    /** @param {string} text @param {any} [body] */
    post: (text, body) => worker.postMessage({ ...JSON.parse(text), body: body?.toJs() }),
    /** @param {number} size @param {string} numbers @param {any} blocks */
    async store(size, numbers, blocks) {
      const fault = canStore ? await stored.write(size, JSON.parse(numbers), blocks.toJs()) : "";
      worker.postMessage({ type: "stored", fault });
      return fault;
    },
    /** @param {string} job @param {(share: number) => void} progress */
    coach: (job, progress) =>
      new Promise((resolve) => {
        jobs.set(++asked, { resolve, progress });
        worker.postMessage({ type: "job", id: asked, job });
      }),
  };
  /** @template T @param {Uint8Array} bytes @param {(view: unknown) => T} use */
  function lent(bytes, use) {
    const view = pyodide.toPy(bytes);
    try {
      return use(view);
    } finally {
      view.destroy();
    }
  }
  const app = lent(file, (view) => pyodide.pyimport("rookhouse.app.service").App(browser, view));
  /** @param {MessageEvent} event */
  worker.onmessage = ({ data: { body = new Uint8Array(), ...message } }) => {
    if (message.type === "job-progress") {
      jobs.get(message.id)?.progress(message.share);
    } else if (message.type === "job-done") {
      jobs.get(message.id)?.resolve(message.text);
      jobs.delete(message.id);
    } else {
      lent(body, (view) => app.receive(JSON.stringify(message), view));
    }
  };
  worker.postMessage({ type: "ready" });
}

/** @param {MessageEvent} event */
worker.onmessage = ({ data }) => start(data).catch(fail);
