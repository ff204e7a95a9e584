// Shows the page that the address names.

import { Refusal } from "./api.js";
import { button, fill } from "./dom.js";
import { applyLooks } from "./looks.js";
import { deadEnd } from "./widgets.js";

/** @type {Record<string, () => Promise<{show: (root: HTMLElement, rest: string) => Promise<void>}>>} */
const PAGES = {
  "": () => import("./pages/home.js"),
  rules: () => import("./pages/rules.js"),
  advise: () => import("./pages/advise.js"),
  review: () => import("./pages/review.js"),
  "what-was-right": () => import("./pages/what-was-right.js"),
  games: () => import("./pages/games.js"),
  pad: () => import("./pages/pad.js"),
  t: () => import("./pages/table.js"),
};

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const [, name, ...rest] = location.pathname.split("/");
applyLooks();
// Browsers offer this only on localhost or over TLS. Everything works without it.
navigator.serviceWorker?.register("/offline.js").catch(() => {});
try {
  const { show } = await (PAGES[name] ?? PAGES[""])();
  await show(root, rest.join("/"));
} catch (error) {
  const known = error instanceof Refusal;
  const message = known ? error.message : "This page could not be loaded.";
  const again = button("Try again", () => location.reload(), { class: "primary" });
  fill(root, deadEnd("Sorry", message, again));
  if (!known) throw error;
}
