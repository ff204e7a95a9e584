// What is said of anything that takes a second device.

import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { page } from "../widgets.js";

const TITLE = "Playing with others needs a server";

function how() {
  const run = h("code", {}, "python start.py serve --share");
  const steps = [
    ["1. One of you puts Rookhouse on a computer that has Python."],
    ["2. There, run ", run, ". It shows a link."],
    ["3. Everyone on the same Wi-Fi opens that link, and takes a seat."],
  ];
  return [
    h("p", {}, "This Rookhouse lives in your browser, so nobody else can reach its tables."),
    ...steps.map((step) => h("p", {}, step)),
    h("p", {}, "For relatives far away, put ", h("code", {}, "--online"), " for the last word."),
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
