// What is said of anything that takes a second device.

import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { page } from "../widgets.js";

const TITLE = "Playing with others needs a server";

function how() {
  const command = (/** @type {string} */ way) =>
    h("p", {}, h("code", {}, `python start.py serve ${way}`));
  return [
    h("p", {}, "This Rookhouse lives in your browser, so nobody else can reach its tables."),
    h(
      "p",
      {},
      "One of you can run it on a computer that has Python. Whoever put up this site has the Rookhouse folder to copy.",
    ),
    h("p", {}, "For everyone on one Wi-Fi, run this in that folder:"),
    command("--share"),
    h("p", {}, "Or for relatives far away:"),
    command("--online"),
    h("p", {}, "It shows a link, which the others open to take a seat."),
    h("p", {}, h("a", { href: "/app" }, "A backup"), " takes your games and house rules along."),
  ];
}

/** Says that playing with others needs a server, and how to have one. */
export function explainServer() {
  return openDialog(TITLE, how());
}

/** The same, in place of a room's page. @param {HTMLElement} root */
export async function show(root) {
  fill(root, page(TITLE, h("div", { class: "panel" }, how())));
}
