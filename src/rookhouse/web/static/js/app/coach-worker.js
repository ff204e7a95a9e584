// The coach's worker, which does one job at a time.

import { startPython } from "./python.js";

/** @type {any} */
const worker = self;
const started = startPython().then((pyodide) => pyodide.pyimport("rookhouse.app.coach"));

/** @param {MessageEvent} event */
worker.onmessage = async ({ data: { id, job } }) => {
  /** @param {number} share */
  const progress = (share) => worker.postMessage({ type: "job-progress", id, share });
  try {
    worker.postMessage({ type: "job-done", id, text: (await started).work(job, progress) });
  } catch (error) {
    console.error(error);
    worker.postMessage({ type: "failed" });
  }
};
