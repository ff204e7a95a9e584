// The app with no server. Each page is loaded afresh in a frame, while Python goes on running.

import { h, wait } from "../dom.js";
import { Backend } from "./backend.js";
import { Installation } from "./installation.js";
import { endProgress, showNotices, showOnly, showProgress } from "./notices.js";
import { claim, takeOver } from "./one-tab.js";
import { Stored } from "./stored.js";

/** @import { Notice } from "./notices.js" */
/** @import { Keeping, Shell } from "./types.js" */

const COACH_PAGES = /^\/(advise|review|what-was-right)/;
const base = new URL("../../../", import.meta.url).pathname;
const stored = new Stored(base);
/** Null where all is well. @type {Error | null} */
const storageFault = await stored.open().then(
  () => null,
  (error) => error,
);
const backend = new Backend(stored, await stored.note("room"), hear);
const installation = new Installation(base, tell);
/** @type {HTMLIFrameElement | null} */
let frame = null;
/** @type {Keeping | null} */
let kept = storageFault && "none";
let warned = Boolean(await stored.note("warned"));
let asked = false;
let stopped = false;

/** @type {Shell} */
const shell = { base, address, go, backend, installation, keeping };

if (storageFault?.name === "VersionError") {
  const lines = [
    "A newer Rookhouse has saved games here. Go online, wait a minute, and try again.",
  ];
  stop("Rookhouse needs to update", lines, ["Try again", update]);
  installation.keepFiles(() => {});
} else {
  start();
}

async function start() {
  await guardTokens();
  addEventListener("popstate", show);
  show();
  showProgress("Getting the cards ready", 0);
  const [alone] = await Promise.all([
    claim(stored.name, giveWay),
    installation.keepFiles((share) => stopped || showProgress("Downloading, only once", share)),
  ]);
  // Someone may have reloaded while an update was taking over.
  if (navigator.serviceWorker?.controller) {
    navigator.serviceWorker.oncontrollerchange = () => stopped || location.reload();
  }
  if (!alone) giveWay();
  if (!stopped) backend.start({ base, canStore: !storageFault });
}

function address() {
  return location.hash.startsWith("#/") ? location.hash.slice(1) : "/";
}

/** @param {string} to @param {boolean} [instead] */
function go(to, instead = to === address()) {
  history[instead ? "replaceState" : "pushState"](null, "", `${base}#${to}`);
  // The page that asked may have a line or two still to run.
  setTimeout(show);
}

function show() {
  if (stopped) return;
  // A new frame, since loading a page in the old one would add to the tab's history.
  frame?.remove();
  backend.hangUp();
  const src = new URL("../../page.html", import.meta.url).href;
  const next = h("iframe", { src, title: "Rookhouse", onload: () => next.contentWindow?.focus() });
  frame = Object.assign(next, { rookhouseShell: shell });
  document.body.append(frame);
  if (backend.ready && COACH_PAGES.test(address())) backend.coach.wake();
  tell();
}

/** @param {any} news */
function hear(news) {
  if (stopped) return;
  if (news.type === "progress") showProgress("Getting the cards ready", news.share);
  if (news.type === "ready") endProgress();
  if (news.type === "stored" && news.fault === "taken") giveWay();
  if (news.type === "stored" && !asked) keeping();
  if (news.type === "failed") {
    const lines = [
      "Everything that you saw is saved. On a first visit, check the connection. Otherwise, close other tabs and apps to free some memory, or update this browser.",
      `The browser said: ${news.text ?? "a file could not be loaded"}`,
    ];
    stop("Rookhouse had to stop", lines, ["Start again", update]);
  }
}

/** @returns {Promise<Keeping>} */
async function keeping() {
  asked = true;
  if (storageFault) return "none";
  const agreed = await navigator.storage?.persist?.().catch(() => false);
  kept = agreed ? "kept" : "refused";
  tell();
  return kept;
}

/** Never at a table or on a pad, where a game is going on. */
function tell() {
  /** @type {Notice[]} */
  const all = [];
  if (kept === "none") {
    const text = "This browser stores nothing, so your games will go when this tab closes.";
    all.push({ text, choices: [["Back up", () => go("/app")]] });
  } else if (kept === "refused" && !warned) {
    const text = "This browser has not promised to keep your games.";
    all.push({
      text,
      choices: [
        ["What to do", () => heed("/app")],
        ["OK", () => heed()],
      ],
    });
  }
  if (installation.hasUpdate && address() === "/") {
    const text = "A new version of Rookhouse is ready.";
    all.push({ text, choices: [["Update", update]] });
  }
  showNotices(/^\/(t\/|pad\/|app)/.test(address()) ? [] : all);
}

/** @param {string} [next] */
function heed(next) {
  warned = true;
  stored.keepNote("warned", true);
  if (next) go(next);
  else tell();
}

async function update() {
  // A browser puts the new files in charge only while nothing is asking for the old.
  stop("One moment", ["Rookhouse is starting again."]);
  await Promise.all([document.fonts.ready, wait(1000)]);
  installation.update();
}

function giveWay() {
  const lines = ["It runs in one tab at a time, so that no move is lost. Your games are safe."];
  stop("Rookhouse is open in another tab", lines, ["Use it here", () => takeOver(stored.name)]);
}

/** @type {typeof showOnly} */
function stop(...message) {
  stopped = true;
  backend.end();
  showOnly(...message);
}

/** A browser writes `localStorage` some seconds late, so a crash could lose a new game's seat. */
async function guardTokens() {
  const key = `rookhouse.1.${base}tokens`;
  addEventListener("storage", (event) => {
    if (event.key === key && event.newValue) stored.keepNote("tokens", JSON.parse(event.newValue));
  });
  const tokens = await stored.note("tokens");
  try {
    const held = JSON.parse(localStorage.getItem(key) ?? "{}");
    if (tokens) localStorage.setItem(key, JSON.stringify({ ...held, ...tokens }));
  } catch {
    // The page then keeps them in its address.
  }
}
