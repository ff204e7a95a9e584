// What is a tap away from the sheet: a row's reasons, the rarer rows, sharing and the rules.

import { serverless } from "../address.js";
import { api, report } from "../api.js";
import { explainServer } from "../app/needs-server.js";
import { icon } from "../art/icons.js";
import { confirmed, leadOn, openDialog } from "../dialog.js";
import { h, linkButton } from "../dom.js";
import { keepToken, tokenFor } from "../storage.js";
import { gameLinkBox, onlyHere } from "../table/seating.js";
import { ruleSheet } from "../widgets.js";
import { blankHand } from "./hand.js";
import { reasons } from "./paper.js";
import { write } from "./writing.js";

/** @import { Pad } from "./pad.js" */
/** @import { Change } from "./types.js" */

/** @param {Pad} pad @param {Omit<Change, "version">} fields */
function writing(pad, fields) {
  const change = pad.change(fields);
  return () => write(pad, change);
}

/** @param {import("../art/icons.js").IconName} name @param {HTMLElement} control */
function marked(name, control) {
  control.prepend(icon(name));
  return control;
}

/** @param {Pad} pad @param {number} at */
export function openRow(pad, at) {
  const line = pad.sheet.lines[at];
  const dialog = openDialog(pad.title(line), [
    line.hand && h("small", {}, `${pad.name(line.dealer)} dealt.`),
    reasons(line),
    pad.writable &&
      h(
        "div",
        { class: "pad-menu" },
        marked(
          "pencil",
          leadOn("Correct it", writing(pad, { type: "correct", at, row: line.row }), "primary"),
        ),
        marked("erase", leadOn("Erase it", writing(pad, { type: "remove", at }))),
        marked(
          "plus",
          leadOn(
            "Add a missed hand before it",
            writing(pad, { type: "add", at, row: blankHand() }),
          ),
        ),
      ),
  ]);
  dialog.classList.add("pad-dialog");
}

/** @param {Pad} pad */
export function openMenu(pad) {
  const { rules, sheet } = pad;
  const going = pad.writable && !sheet.winners.length;
  const thrownIn = writing(pad, {
    type: "add",
    row: { kind: "thrown-in", misdeal: !rules.asks.all_pass },
  });
  const adjust = writing(pad, {
    type: "add",
    row: { kind: "adjustment", changes: rules.columns.map(() => 0), note: "", ends_hand: false },
  });

  const dialog = openDialog(
    "More",
    h(
      "div",
      { class: "pad-menu" },
      going && marked("cards", leadOn("Hand thrown in", thrownIn)),
      going && marked("balance", leadOn("Adjust the score", adjust)),
      pad.writable &&
        marked(
          "pencil",
          leadOn("Names and start", writing(pad, { type: "start", start: sheet.start })),
        ),
      marked(
        "people",
        leadOn("Let others follow", () => openSharing(pad)),
      ),
      marked(
        "book",
        leadOn("The rules", () => openDialog(rules.name, ruleSheet(rules.sheet))),
      ),
      marked(
        "download",
        linkButton("Download for a spreadsheet", `/api/v1/pads/${pad.code}/csv`, {
          download: true,
        }),
      ),
      pad.keeper &&
        marked(
          "device",
          leadOn("Keep score on another device", () => openHandOver(pad)),
        ),
      !pad.keeper &&
        pad.canTakeOver &&
        marked(
          "pad",
          leadOn("Take over the scoring", () => takeOver(pad)),
        ),
    ),
  );
  dialog.classList.add("pad-dialog");
}

/** Gets this browser a token for the pad, in place of any that is out. @param {Pad} pad */
export function newToken({ code }) {
  return api(`/pads/${code}/scorekeeper`, { method: "POST" }).then(
    ({ token }) => keepToken(code, token),
    report,
  );
}

/** @param {Pad} pad */
async function takeOver(pad) {
  const warning = "The score will be kept on this device. The one that kept it can only follow.";
  if (await confirmed("Take over the scoring?", warning, "Take over")) newToken(pad);
}

/** @param {Pad} pad */
function openSharing(pad) {
  if (serverless) return explainServer();
  openDialog("Let others follow", [
    onlyHere(pad.info) ||
      h("p", {}, "They see each hand as it is written, and can change nothing."),
    gameLinkBox(pad.info, `/pad/${pad.code}`, "Link to follow this pad"),
  ]);
}

/** @param {Pad} pad */
async function openHandOver(pad) {
  if (serverless) return explainServer();
  // A member may keep the score on a device that never had the token.
  if (!tokenFor(pad.code)) await newToken(pad);
  openDialog("Keep score on another device", [
    onlyHere(pad.info) || h("p", {}, "Whoever opens this link can write on the pad, or delete it."),
    gameLinkBox(pad.info, `/pad/${pad.code}`, "The scorekeeper's link", tokenFor(pad.code)),
  ]);
}
