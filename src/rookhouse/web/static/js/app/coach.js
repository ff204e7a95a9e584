// Starts the coach's worker when it is wanted, and ends it to give back its memory.

const IDLE = 180_000;
const STOPPED = JSON.stringify({ refused: "The coach stopped before it had an answer: try again" });

export class Coach {
  /** @param {(message: object) => void} tell Takes word of each job's progress, and of its end. */
  constructor(tell) {
    this.tell = tell;
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {Set<number>} */
    this.open = new Set();
    this.idle = 0;
  }

  wake() {
    clearTimeout(this.idle);
    this.idle = setTimeout(() => (this.open.size ? this.wake() : this.end()), IDLE);
    if (this.worker) return;
    this.worker = new Worker(new URL("coach-worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = () => this.end();
    this.worker.onmessage = ({ data }) => {
      if (data.type === "failed") return this.end();
      if (data.type === "job-done") this.open.delete(data.id);
      this.tell(data);
    };
  }

  /** @param {number} id @param {string} job */
  run(id, job) {
    this.wake();
    this.open.add(id);
    this.worker?.postMessage({ id, job });
  }

  end() {
    this.worker?.terminate();
    this.worker = null;
    for (const id of this.open) this.tell({ type: "job-done", id, text: STOPPED });
    this.open.clear();
  }
}
