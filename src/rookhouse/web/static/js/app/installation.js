// The app's own files: keeping them for use with no network, updates, and the home screen.

const LOOK_EVERY = 3_600_000;

/** @param {ServiceWorker} worker @returns {Promise<void>} Once it is in charge, or has failed. */
function settled(worker) {
  return new Promise((resolve) => {
    const look = () => ["activated", "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", look);
    look();
  });
}

export class Installation {
  /** @param {string} base @param {() => void} onchange */
  constructor(base, onchange) {
    this.base = base;
    this.onchange = onchange;
    /** @type {ServiceWorkerRegistration | undefined} */
    this.registration = undefined;
    /** Whether it works with no network. Null until that is known. @type {boolean | null} */
    this.offline = null;
    /** The browser's offer to install the app, where it makes one. @type {any} */
    this.offer = null;
    this.lookedAt = Date.now();
    addEventListener("beforeinstallprompt", (event) => {
      this.offer = event;
    });
  }

  get installed() {
    return matchMedia("(display-mode: standalone)").matches;
  }

  get hasUpdate() {
    return Boolean(this.registration?.waiting && this.registration.active);
  }

  /** Settles once the files are kept, or cannot be. @param {(share: number) => void} onprogress */
  async keepFiles(onprogress) {
    try {
      const workers = navigator.serviceWorker;
      const [scope, script] = [this.base, `${this.base}service-worker.js`];
      const found = await workers.getRegistration(scope);
      const ours = found?.active && new URL(found.scope).pathname === scope;
      if (!ours) {
        workers.onmessage = ({ data }) => data.scope?.endsWith(scope) && onprogress(data.share);
      }
      const registration = ours ? found : await workers.register(script, { scope });
      const first = !ours && (registration.installing ?? registration.waiting);
      if (first) await settled(first);
      workers.onmessage = null;
      this.offline = Boolean(registration.active);
      this.watch(registration);
    } catch {
      // Browsers offer this only on localhost or over TLS, and some not in a private window.
      this.offline = false;
    }
    this.onchange();
  }

  /** @param {ServiceWorkerRegistration} registration */
  watch(registration) {
    this.registration = registration;
    const follow = () => registration.installing?.addEventListener("statechange", this.onchange);
    registration.addEventListener("updatefound", follow);
    follow();
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || Date.now() - this.lookedAt < LOOK_EVERY) return;
      this.lookedAt = Date.now();
      registration.update().catch(() => {});
    });
  }

  async update() {
    const next = this.registration?.waiting;
    next?.postMessage("update");
    if (next) await settled(next);
    location.reload();
  }
}
