// The sheet itself, ruled like the paper one.

import { button, h } from "../dom.js";
import { bullets } from "../widgets.js";
import { figure, shotName, signed, withMinusSigns } from "../words.js";

/** @import { Pad } from "./pad.js" */
/** @import { Line } from "../types.js" */

const BLANK_LINES = 2;
const SHORT_NAME = 4;
const NOTE_SHOWN = 24;

/** On such a screen the columns are narrow. The same as in css/pad-paper.css. */
export const NARROW = matchMedia("(max-width: 30em)");

/** @param {string} text @param {number} most */
function cut(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** Each name, or if it is too long for a column, the word of it that tells it from the others. @param {Pad} pad */
function shortNames({ rules, sheet }) {
  const { names } = sheet.start;
  const columns = rules.columns.length;
  const most = NARROW.matches ? [10, 10, 9, 9, 9, 8][columns - 1] : columns > 3 ? 10 : 16;
  const short = names.map((name) => {
    if ([...name].length <= most) return name;
    const others = names.filter((other) => other !== name).flatMap((other) => other.split(" "));
    return cut(name.split(" ").find((word) => !others.includes(word)) ?? name, most);
  });
  const alike = (/** @type {string} */ name) => short.indexOf(name) !== short.lastIndexOf(name);
  return short.map((name, seat) => (alike(name) ? names[seat] : name));
}

/** @param {string} whole @param {string} short @param {"span" | "i"} [tag] */
function shortened(whole, short, tag = "span") {
  if (whole === short) return h(tag, { class: "name" }, whole);
  const seen = h("span", { "aria-hidden": "true" }, short);
  return h(tag, { class: "name", title: whole }, seen, h("span", { class: "unseen" }, whole));
}

/** What was bid, or what happened instead. @param {(seat: number) => Node} name @param {Line} line */
function entry(name, { row, result }) {
  if (row.kind === "adjustment") return [shortened(row.note, cut(row.note, NOTE_SHOWN), "i")];
  if (row.kind === "thrown-in") return [h("i", {}, row.misdeal ? "Misdeal" : "All passed")];
  const moon = result?.shot ?? row.moon;
  return [
    name(row.bidder ?? 0),
    " ",
    h("b", {}, moon ? shotName(row) : row.bid),
    " ",
    result && !result.made && h("em", {}, row.gave_up ? "gave up" : "set"),
  ];
}

/** @param {Pad} pad @param {Line} line @param {number} seat */
function scoreCell(pad, { counts, changes, scores, result }, seat) {
  if (!counts) return h("td", {}, h("span", { class: "unseen" }, "Not counted"));
  const set = result && !result.made && result.bidders.includes(seat) && changes[seat] < 0;
  // With a score each, the sheet must show who was on the bidder's side.
  const bidding = pad.rules.sides === "called" && result?.bidders.includes(seat);
  return h(
    "td",
    { class: bidding && "bidding" },
    h("small", { class: set && "set" }, changes[seat] ? signed(changes[seat]) : "–"),
    " ",
    h("b", {}, figure(scores[seat])),
  );
}

/** @param {Pad} pad @param {(at: number) => void} open */
export function paper(pad, open) {
  const { columns } = pad.rules;
  const { lines, start, winners } = pad.sheet;
  const short = shortNames(pad);
  const name = (/** @type {number} */ seat) => shortened(pad.name(seat), short[seat]);
  const heads = columns.map((seats) =>
    h(
      "th",
      { scope: "col", class: winners.includes(seats[0]) && "won" },
      seats.flatMap((seat) => [name(seat), " "]),
    ),
  );
  const crowded = columns.length > 3 && short.some((each) => each.length > SHORT_NAME);
  const last = lines.filter((line) => line.counts).length - 1;
  const rows = lines.map((line, at) => {
    const label = [h("small", {}, line.hand ?? ""), " ", h("span", {}, entry(name, line))];
    return h(
      "tr",
      { class: line.counts ? at === last && "latest" : "struck", onclick: () => open(at) },
      h(
        "th",
        { scope: "row" },
        button(label, () => {}, { class: "entry", "data-key": at }),
      ),
      columns.map(([seat]) => scoreCell(pad, line, seat)),
    );
  });
  const opening =
    (!lines.length || start.scores.some(Boolean)) &&
    h(
      "tr",
      { class: "opening" },
      h("th", { scope: "row" }, h("i", {}, "Start")),
      columns.map(([seat]) => h("td", {}, h("b", {}, figure(start.scores[seat])))),
    );
  const blanks = Array.from({ length: lines.length ? 0 : BLANK_LINES }, () =>
    h(
      "tr",
      { class: "blank", "aria-hidden": "true" },
      [null, ...columns].map(() => h("td")),
    ),
  );
  return h(
    "table",
    {
      class: `ruled of-${columns.length}${crowded ? " crowded" : ""}`,
      "aria-label": "Score sheet",
    },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Bid"), heads)),
    h("tbody", {}, opening, rows),
    h("tfoot", {}, blanks),
  );
}

/** @param {Line} line */
export function reasons(line) {
  return bullets(line.why.map(withMinusSigns), "reasons");
}
