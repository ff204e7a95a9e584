// Calling a card, whose holder becomes the bidder's partner.

import { cardFace, cardName, suitMark } from "../art/cards.js";
import { openDialog } from "../dialog.js";
import { button, h, paint } from "../dom.js";
import { segments } from "../widgets.js";
import { capitalised } from "../words.js";

/** @import { Children } from "../dom.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function openCall(table) {
  const { view } = table;
  const { version } = table.state;
  const suits = Object.entries(view.suits ?? {}).filter(([, cards]) => cards.length);
  const own = [...view.cards, ...view.buried];
  let [[suit]] = suits;
  let picked = "";

  const grid = h("div", { class: "call-cards" });
  const send = button(
    "Pick a card",
    () => {
      dialog.close();
      table.act([`call ${picked}`], version);
    },
    { class: "primary" },
  );

  /** @param {string} code */
  function choice(code) {
    const yours = own.includes(code);
    const face = h("span", { class: "card" }, cardFace(code, table.worth()[code]));
    return button(
      [face, yours && h("small", {}, "Yours")],
      () => {
        picked = code;
        repaint();
      },
      {
        "data-key": code,
        "aria-label": `${cardName(code)}${yours ? ", yours" : ""}`,
        "aria-pressed": String(code === picked),
        disabled: !view.legal.includes(`call ${code}`),
      },
    );
  }
  function repaint() {
    paint(grid, [suit, picked], () => view.suits?.[suit].map(choice));
    send.disabled = !picked;
    send.textContent = picked
      ? `Call ${cardName(picked)}${own.includes(picked) ? " and play alone" : ""}`
      : "Pick a card";
  }

  const tabs = suits.map(
    ([name]) =>
      /** @type {[string, Children]} */ ([
        name,
        name === "trump"
          ? "Trump"
          : [suitMark(name), h("span", { class: "unseen" }, capitalised(name))],
      ]),
  );
  const chooseSuit = segments("Suit", tabs, suit, (name) => {
    suit = name;
    repaint();
  });
  const dialog = openDialog(
    "Call a partner",
    [h("p", {}, "Whoever holds the card is your secret partner."), chooseSuit, grid],
    send,
  );
  dialog.classList.add("calling");
  repaint();
}
