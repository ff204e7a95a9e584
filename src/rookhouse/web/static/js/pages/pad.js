// The score pad's page: starts a sheet, or keeps or follows one.

import { serverless } from "../address.js";
import { api, Refusal } from "../api.js";
import { icon } from "../art/icons.js";
import { toast } from "../dialog.js";
import { button, fill, h, linkButton, paint, useStyles } from "../dom.js";
import { blankHand } from "../pad/hand.js";
import { newToken, openMenu, openRow } from "../pad/menu.js";
import { Pad } from "../pad/pad.js";
import { NARROW, paper, reasons } from "../pad/paper.js";
import { showStart } from "../pad/start.js";
import { resume, retrace, write } from "../pad/writing.js";
import { race } from "../race.js";
import { Connection } from "../table/connection.js";
import { deadEnd, page } from "../widgets.js";
import { capitalised, goalOf } from "../words.js";

/** @import { Info, PadWelcome } from "../types.js" */

/** @param {HTMLElement} root @param {string} code */
export async function show(root, code) {
  if (!/^[\w-]*$/.test(code)) throw new Refusal("no_table", "That is not a score pad's address.");
  const [info] = await Promise.all([
    api("/info"),
    useStyles("sheets", "pad-paper", "pad", "pad-forms", "race"),
  ]);
  root.classList.add("pad-page", code ? "writing" : "starting");
  if (!code) return showStart(root, info);
  new PadPage(root, code.toLowerCase(), info);
}

class PadPage {
  /** @param {HTMLElement} root @param {string} code @param {Info} info */
  constructor(root, code, info) {
    this.root = root;
    this.code = code;
    this.info = info;
    this.live = false;
    this.resumed = false;
    this.shownLines = 0;
    /** @type {PadWelcome | null} */
    this.welcome = null;
    /** @type {Pad | null} */
    this.pad = null;
    this.heading = h("header");
    this.sheet = h("div");
    this.note = h("div", { class: "note", role: "status" });
    this.chart = h("div", { class: "panel chart" });
    this.warning = h("p", { class: "warning", role: "alert" }, "Connecting…");
    this.actions = h("div", { class: "actions" });
    const leaf = h("div", { class: "panel paper" }, this.heading, this.sheet, this.note);
    const bar = h("div", { class: "bar" }, this.warning, this.actions);
    fill(root, page("Score pad", leaf, this.chart, bar));

    NARROW.addEventListener("change", () => this.repaint());
    // Else a turn of the phone would leave an old total as the last one in view.
    matchMedia("(orientation: landscape)").addEventListener("change", () =>
      this.note.scrollIntoView({ block: "nearest" }),
    );
    this.connection = new Connection(
      code,
      (message) => this.receive(message),
      (live) => {
        this.live = live;
        this.repaint();
      },
      "pads",
    );
  }

  /** @param {any} message */
  receive(message) {
    if (message.type === "welcome") {
      this.welcome = message;
    } else if (message.type === "state" && this.welcome) {
      const { rules, keeper } = this.welcome;
      this.pad ??= new Pad(this.code, this.info, rules, message, () => this.repaint());
      this.pad.keeper = keeper;
      this.pad.canTakeOver = this.welcome.can_take_over;
      this.live = true;
      this.pad.update(message);
      if (keeper && !this.resumed) {
        this.resumed = true;
        resume(this.pad);
      }
    } else if (message.code === "no_table" || message.code === "damaged") {
      this.close(message.message);
    } else if (message.type === "error") {
      toast(message.message);
    }
  }

  /** @param {string} reason */
  close(reason) {
    this.connection.end();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const again = linkButton("Start a new sheet", "/pad", { class: "button primary" });
    this.root.classList.replace("writing", "starting");
    fill(this.root, deadEnd("No score pad here", reason, again));
  }

  repaint() {
    const { pad } = this;
    if (!pad) return;
    const { sheet, rules } = pad;
    const stale = this.live ? "" : "Reconnecting… What you see may be out of date.";
    const warning = pad.pen.slow
      ? "Not saved yet. It is safe on this device, and will be sent when the connection is back."
      : stale;
    paint(this.warning, warning, () => warning);
    paint(this.heading, rules.name, () => [h("h2", {}, rules.name), h("small", {}, goalOf(rules))]);
    paint(this.sheet, [sheet.version, NARROW.matches], () => paper(pad, (at) => openRow(pad, at)));
    paint(this.note, [sheet.version, pad.keeper], () => latest(pad));
    paint(this.chart, sheet.version, () => sheet.lines.length > 0 && chart(pad));
    paint(this.actions, [sheet.version, pad.keeper, pad.writable], () => actions(pad));
    if (sheet.lines.length > this.shownLines) this.note.scrollIntoView({ block: "nearest" });
    this.shownLines = sheet.lines.length;
  }
}

/** @param {Pad} pad */
function chart(pad) {
  const { start, lines } = pad.sheet;
  const steps = [start, ...lines.filter((line) => line.counts)].map((step) => step.scores);
  return race(pad.rules, steps, (seats) => pad.who(seats));
}

/** Why the latest row scored as it did, under the winners if there are any. @param {Pad} pad */
function latest(pad) {
  const { lines, winners } = pad.sheet;
  const line = lines.filter((line) => line.counts).at(-1);
  if (!line) {
    return h(
      "p",
      {},
      pad.keeper ? "Play a hand, then write it here." : "No hands are written yet.",
    );
  }
  const verb = winners.length > 1 ? "win" : "wins";
  return [
    winners.length > 0 &&
      h("p", { class: "winners" }, icon("trophy"), `${pad.who(winners)} ${verb}!`),
    reasons(line),
    h("small", {}, pad.keeper ? "Tap any row to correct it." : "Tap any row to see why."),
  ];
}

/** @param {Pad} pad @param {"undo" | "redo"} type */
function retraceButton(pad, type) {
  const what = pad.sheet[type];
  const label = capitalised(type);
  return button([icon("undo"), h("span", {}, label)], () => what && retrace(pad, type), {
    class: type,
    "data-key": type,
    "aria-label": what ? `${label} ${what}` : label,
    "aria-disabled": !(what && pad.writable) && "true",
  });
}

/** @param {Pad} pad */
function actions(pad) {
  const { hands, dealer, winners } = pad.sheet;
  const more = button("More", () => openMenu(pad));
  const deals = winners.length ? "The game is over" : [h("b", {}, pad.name(dealer)), " deals"];
  // In the app this is a pad from a backup, which no other device can be keeping.
  if (!pad.keeper && serverless) {
    return h(
      "div",
      {},
      button("Keep the score here", () => newToken(pad), { class: "primary big" }),
      more,
    );
  }
  if (!pad.keeper) {
    return h("div", {}, h("p", {}, h("small", {}, "Following live"), h("br"), deals), more);
  }
  const add = () => pad.writable && write(pad, pad.change({ type: "add", row: blankHand() }));
  const next = winners.length
    ? linkButton("New sheet", "/pad", { class: "button primary big" })
    : button(`Score hand ${hands + 1}`, add, {
        class: "primary big",
        "data-key": "add",
        "aria-disabled": !pad.writable && "true",
      });
  const [undo, redo] = [retraceButton(pad, "undo"), retraceButton(pad, "redo")];
  return [
    h("div", { class: "history" }, undo, h("p", { class: "deals" }, deals), redo),
    h("div", {}, next, more),
  ];
}
