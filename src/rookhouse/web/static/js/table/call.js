// Calling a card, whose holder becomes the bidder's partner.

import { cardName, suitMark } from "../art/cards.js";
import { cardSign } from "../coach/shared.js";
import { openDialog } from "../dialog.js";
import { button, h, paint } from "../dom.js";
import { segments, unlabelled } from "../widgets.js";
import { capitalised } from "../words.js";
import { keepHandInView } from "./hand.js";

/** @import { Children } from "../dom.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function openCall(table) {
  const { view } = table;
  const { version } = table.state;
  const suits = Object.entries(view.suits ?? {}).filter(([, cards]) => cards.length);
  const own = [...view.cards, ...view.buried];
  let [picked = ""] = table.picked;
  let [suit] = suits.find(([, cards]) => cards.includes(picked)) ?? suits[0];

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
    const legal = view.legal.includes(`call ${code}`);
    return button(
      [
        ...(code === "ROOK" ? [h("i", { class: "bird" }), h("small", {}, "Rook")] : cardSign(code)),
        yours && legal && h("small", {}, "yours"),
      ],
      () => pick(code),
      {
        "data-key": code,
        "aria-label": `${cardName(code)}${yours ? ", yours" : ""}`,
        "aria-pressed": String(code === picked),
        disabled: !legal,
      },
    );
  }
  /** @param {string} code */
  function pick(code) {
    picked = code;
    table.pick(code ? [code] : []);
    repaint();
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
          ? [view.trump && suitMark(view.trump), "Trump"]
          : [suitMark(name), h("span", { class: "unseen" }, capitalised(name))],
      ]),
  );
  const chooseSuit = segments("Suit", tabs, suit, (name) => {
    suit = name;
    // Only a card that is in view can be called.
    pick("");
  });
  const dialog = openDialog(
    "Call a partner",
    [h("p", {}, "Whoever holds the card is your secret partner."), unlabelled(chooseSuit), grid],
    send,
  );
  dialog.classList.add("calling");
  keepHandInView(dialog);
  repaint();
}
