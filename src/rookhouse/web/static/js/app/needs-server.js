// What is said of anything that takes a second device.

import { openDialog } from "../dialog.js";
import { h } from "../dom.js";

/** Says that playing with others needs a server, and how to have one. */
export function explainServer() {
  const steps = [
    "One of you downloads Rookhouse on a computer that has Python.",
    ["There, run ", h("code", {}, "python start.py --online"), ". It shows a link."],
    "Everyone opens that link, on any phone or computer, and takes a seat.",
  ];
  return openDialog("Playing with others needs a server", [
    h("p", {}, "This Rookhouse lives in your browser, so nobody else can reach its tables."),
    h(
      "ol",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    h("p", {}, "A backup made here takes your games, score pads and house rules along."),
  ]);
}
