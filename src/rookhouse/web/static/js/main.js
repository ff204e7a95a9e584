// Shows the page that the address names.

import { here, serverless, shell } from "./address.js";
import { api, download, Refusal } from "./api.js";
import { fitIntoShell } from "./app/framed.js";
import { button, fill } from "./dom.js";
import { applyLooks } from "./looks.js";
import { backToOwnRoom, currentRoom, enterRoom } from "./room/current.js";
import { watchTaps } from "./taps.js";
import { deadEnd, shutOut } from "./widgets.js";

/** @type {Record<string, () => Promise<{show: (root: HTMLElement, rest: string) => Promise<void>}>>} */
const PAGES = {
  "": () => import("./pages/home.js"),
  rules: () => import("./pages/rules.js"),
  advise: () => import("./pages/advise.js"),
  review: () => import("./pages/review.js"),
  "what-was-right": () => import("./pages/what-was-right.js"),
  games: () => import("./pages/games.js"),
  pad: () => import("./pages/pad.js"),
  app: () => import("./pages/app.js"),
  r: () => import(serverless ? "./app/needs-server.js" : "./pages/room.js"),
  t: () => import("./pages/table.js"),
};

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const [, name, ...rest] = here().pathname.split("/");
if (shell) fitIntoShell(shell, download);
applyLooks();
watchTaps();
if (name === "") backToOwnRoom();
// Browsers offer this only on localhost or over TLS. Everything works without it.
if (!serverless) navigator.serviceWorker?.register("/offline.js").catch(() => {});
const invited = () => !serverless && /[#&](join|personal)=/.test(here().hash);
// Opening a link to the page that is already shown loads nothing by itself.
addEventListener(
  "hashchange",
  () => (invited() || /[#&]carries=/.test(here().hash)) && location.reload(),
);
try {
  if (invited()) await (await import("./room/door.js")).comeIn(root);
  if (name !== "r") meetRoom();
  const { show } = await (PAGES[name] ?? PAGES[""])();
  await show(root, rest.join("/"));
} catch (error) {
  const known = error instanceof Refusal;
  const message = known ? error.message : "This page could not be loaded.";
  const again = button("Try again", () => location.reload(), { class: "primary" });
  if (known && error.code === "closed") shutOut(message);
  else fill(root, deadEnd("Sorry", message, again));
  if (!known) throw error;
}

/** Shows on any page that a member is here, and who is at the door. */
async function meetRoom() {
  /** @type {import("./types.js").Info | null} */
  const info = await api("/info").catch(() => null);
  if (info?.shut_out && currentRoom()) {
    // This browser has left that room, and may be in another.
    enterRoom("");
    location.reload();
  } else if (info?.room) {
    (await import("./room/knocks.js")).watchTheDoor(info.room);
  }
}
