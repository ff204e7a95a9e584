// Tap in the counters that a side took, and let the pad add them up.

import { cardFace, cardName, rankOf } from "../art/cards.js";
import { openDialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { toggle } from "../widgets.js";

/** @import { PadRules } from "../types.js" */
/** @import { Host } from "./types.js" */

/**
 * @param {PadRules} rules @param {string} who
 * @param {Host} host Its jottings keep the cards, so that a second look finds them still tapped.
 * @param {number | null} typed What the side's box holds. @param {(points: number) => void} done
 */
export function openCounters(rules, who, host, typed, done) {
  const { jottings } = host;
  const taken = new Set(jottings.tapped?.[who]);
  let worth = jottings.low ? rules.worth_in_low : rules.worth;
  const cards = h("div", { class: "counters" });
  const sum = h("p", { class: "sum", role: "status" });
  const points = () => [...taken].reduce((total, code) => total + worth[code], 0);
  // With no card tapped there is no count, unless the box held the count of those untapped.
  const fromCards = taken.size > 0 && typed === points();
  const counts = () => taken.size > 0 || fromCards;
  function showSum() {
    const instead = typed !== null && typed !== points();
    if (instead && !counts()) fill(sum, h("small", {}, `${typed} stays, unless you count again`));
    else
      fill(
        sum,
        h("b", {}, points()),
        " points",
        instead && h("small", {}, ` in place of ${typed}`),
      );
  }

  /** @param {string} code */
  function counter(code) {
    const face = h("span", { class: "card" }, cardFace(code, worth[code]));
    const flip = () => {
      if (!taken.delete(code)) taken.add(code);
      card.setAttribute("aria-pressed", String(taken.has(code)));
      jottings.tapped = { ...jottings.tapped, [who]: [...taken] };
      host.edited();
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

  const lowDiffers = Object.keys(worth).some(
    (code) => rules.worth_in_low[code] !== rules.worth[code],
  );
  const low = toggle("Low was named", Boolean(jottings.low), (on) => {
    jottings.low = on;
    host.edited();
    worth = on ? rules.worth_in_low : rules.worth;
    show();
  });
  const finish = () => {
    dialog.close();
    if (counts()) done(points());
  };
  const dialog = openDialog(
    `Taken by ${who}`,
    [h("p", {}, "Tap each counter they took."), lowDiffers && low, cards],
    [sum, button("Done", finish, { class: "primary" })],
  );
  dialog.classList.add("pad-dialog");
}
