// The page's address. Everywhere else it is written as a server has it: "/pad/abc?x=1#y".
//
// With no server, the page is in a frame of the app's shell, and the address follows the "#" of
// the shell's own. So a static host needs no rewrites, and the shell outlasts each page.

/** @import { Shell } from "./app/types.js" */

/** The app's shell, or null where a server sent the page. @type {Shell | null} */
export const shell = /** @type {any} */ (frameElement)?.rookhouseShell ?? null;
/** Whether everything runs in this browser, so that nobody else can join. */
export const serverless = shell !== null;
/** The window whose address and history the player sees. */
const outer = serverless ? parent : window;
const STATIC = new URL("../", import.meta.url).pathname;

/** Use it as `location`: for `pathname`, `search` and `hash`. */
export function here() {
  return new URL(shell ? location.origin + shell.address() : location.href);
}

/** What a browser must be given for a page, or for a file under /static. @param {string} address */
export function resolved(address) {
  if (!shell || !address.startsWith("/")) return address;
  if (address.startsWith("/static/")) return address.replace("/static/", STATIC);
  return `${shell.base}#${address}`;
}

/** Opens another page. @param {string} address */
export function goTo(address) {
  if (shell) shell.go(address);
  else location.assign(address);
}

/** Opens another page, and Back will skip this one. @param {string} address */
export function goInstead(address) {
  if (shell) shell.go(address, true);
  else location.replace(address);
}

/** What this tab's history keeps for the page. */
export function historyState() {
  return outer.history.state;
}

/** Changes the address, and loads nothing. @param {string} address @param {unknown} [state] */
export function replaceAddress(address, state = historyState()) {
  try {
    outer.history.replaceState(state, "", resolved(address));
  } catch {
    // Safari refuses more than a hundred changes in ten seconds.
  }
}

/** The same, as a step that Back undoes. @param {string} address */
export function pushAddress(address) {
  outer.history.pushState(historyState(), "", resolved(address));
  // The shell loads the page again by itself.
  addEventListener("popstate", () => location.reload());
}
