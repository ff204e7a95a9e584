// Tap in the counters that a side took, and let the pad add them up.

import { cardFace, cardName, rankOf } from "../art/cards.js";
import { openDialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { toggle } from "../widgets.js";

/** @import { PadRules } from "../types.js" */

/**
 * @param {PadRules} rules @param {string} who
 * @param {Set<string>} taken Changed in place, so that a second look finds them still tapped.
 * @param {(points: number) => void} done
 */
export function openCounters(rules, who, taken, done) {
  let worth = rules.worth;
  const cards = h("div", { class: "counters" });
  const sum = h("p", { class: "sum", role: "status" });
  const points = () => [...taken].reduce((total, code) => total + worth[code], 0);
  const showSum = () => fill(sum, h("b", {}, points()), " points");

  /** @param {string} code */
  function counter(code) {
    const face = h("span", { class: "card" }, cardFace(code, worth[code]));
    const flip = () => {
      if (!taken.delete(code)) taken.add(code);
      card.setAttribute("aria-pressed", String(taken.has(code)));
      showSum();
    };
    const card = button(face, flip, {
      "aria-label": `${cardName(code)}, ${worth[code]} points`,
      "aria-pressed": String(taken.has(code)),
    });
    return card;
  }
  function show() {
    const codes = Object.keys(worth)
      .filter((code) => worth[code])
      .sort((a, b) => worth[b] - worth[a] || rankOf(b).localeCompare(rankOf(a)));
    fill(cards, codes.map(counter));
    showSum();
  }
  show();

  const lowDiffers = Object.keys(worth).some((code) => rules.worth_in_low[code] !== worth[code]);
  const low = toggle("Low was named", false, (on) => {
    worth = on ? rules.worth_in_low : rules.worth;
    show();
  });
  const finish = () => {
    dialog.close();
    done(points());
  };
  const dialog = openDialog(
    `Taken by ${who}`,
    [h("p", {}, "Tap each counter they took."), lowDiffers && low, cards],
    [sum, button("Done", finish, { class: "primary" })],
  );
  dialog.classList.add("pad-dialog");
}
