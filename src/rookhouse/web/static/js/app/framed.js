// The page's side of the app: what a browser would do for it, were it not in a frame.

/** @import { Asked, Shell } from "./types.js" */

/** Enough of a WebSocket for `Connection`. */
export class AppSocket {
  /** @param {Shell} shell @param {string} path Under /api/v1. */
  constructor(shell, path) {
    this.readyState = WebSocket.OPEN;
    /** @type {(() => void) | null} */
    this.onopen = null;
    /** @type {(() => void) | null} */
    this.onclose = null;
    /** @type {((event: {data: string}) => void) | null} */
    this.onmessage = null;
    const { send, close } = shell.backend.connect(
      path,
      (data) => this.onmessage?.({ data }),
      () => this.onclose?.(),
    );
    this.send = send;
    this.close = close;
    addEventListener("pagehide", close);
    queueMicrotask(() => this.onopen?.());
  }
}

/** In place of `fetch`. @param {Shell} shell @param {Asked} asked @param {BlobPart} [content] */
export async function appFetch(shell, asked, content) {
  const { status, media, name, body } = await shell.backend.request(
    asked,
    content === undefined ? undefined : new Blob([content]),
  );
  const named = name && { "Content-Disposition": `attachment; filename="${name}"` };
  return new Response(body, { status, headers: { "Content-Type": media, ...named } });
}

/** @param {Shell} shell @param {(path: string) => unknown} download Takes a path under /api/v1. */
export function fitIntoShell(shell, download) {
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest?.("a");
    const [path, address] = link?.getAttribute("href")?.split(/#(.*)/) ?? [];
    if (path !== shell.base || event.defaultPrevented) return;
    const file = address.match(/^\/api\/v1(.*)/)?.[1];
    if (!file && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    if (file) download(file);
    else shell.go(address);
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    // The shell's own printing would stop at the frame's edge.
    event.preventDefault();
    print();
  });
  function passTitle() {
    parent.document.title = document.title;
  }
  new MutationObserver(passTitle).observe(document.head, { subtree: true, childList: true });
  passTitle();
}
