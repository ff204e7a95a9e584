// What to ask for next, in words.

import { cardName } from "../art/cards.js";
import { cardsOf } from "../coach/shared.js";
import { capitalised } from "../words.js";
import { people } from "./kept.js";

/** @import { Deck, Entry, HandSoFar } from "../types.js" */

/** The question, and an example of typing its answer. @param {HandSoFar} state @param {Deck} deck */
export function prompt({ due, turn, bidder, names, tricks, size, possible }, deck) {
  const seat = turn ?? bidder ?? 0;
  const who = seat ? names[seat] : "you";
  const some = cardsOf(possible).length ? cardsOf(possible) : Object.values(deck.suits).flat();
  const [card, cards] = [cardName(some.at(-1) ?? ""), some.slice(-3).join(" ").toLowerCase()];
  const bid = possible.find((action) => action.startsWith("bid"))?.slice(4) ?? "pass";
  const leads = tricks.at(-1)?.winner !== null;
  return {
    hand: ["Which cards were you dealt?", cards],
    face_up: [`Which ${size === 1 ? "card" : "cards"} of the nest lay face up?`, card],
    nest: [deck.face_up ? "What else was in the nest?" : "What was in the nest?", cards],
    shown: [`Which buried cards did ${who} turn up?`, "none"],
    announced: [`What did ${who} say of the buried cards?`, "1 trump, or points"],
    auction: [`What did ${who} bid?`, `${bid} pass`],
    moon: [`Did ${who} shoot the moon?`, "no"],
    bury: ["What did you bury?", cards],
    trump: [`What trump did ${who} name?`, deck.trumps[0]],
    call: [`Which card did ${who} call?`, card],
    concede: [`Did ${who} give up?`, "no"],
    lead: ["Who led first?", "bidder"],
    play: [`What did ${who} ${leads ? "lead" : "play"}?`, card],
    name: [`What did ${who} name on leading the Rook?`, deck.trumps[0]],
    over: [bidder === null ? "The hand is thrown in" : "That is the whole hand", ""],
  }[due];
}

/** The moves to offer as buttons. @param {HandSoFar} state */
export function offered({ due, possible, names }) {
  // Anything more that a bidder announces is typed.
  if (due === "announced") return ["nothing"];
  // Only the table saw who the partner turned out to be.
  return possible.includes("lead partner") ? names.map((_, seat) => `lead seat ${seat}`) : possible;
}

/** A button's label for a move that is not a card. @param {string} action @param {HandSoFar} state */
export function label(action, state) {
  const { due, turn } = state;
  const names = people(state);
  const word = action.split(" ").at(-1) ?? "";
  if (due === "moon" || due === "concede") return action === due ? "Yes" : "No";
  if (action.startsWith("lead seat")) return names[Number(word)];
  if (due === "lead") return names[((turn ?? 0) + Number(word === "left")) % names.length];
  return capitalised(word);
}

/** "Left led the red 10". @param {Entry} entry @param {string[]} names */
export function sentence({ seat, words, cards }, names) {
  return seat === null ? `${words}: ${cards.map(cardName).join(", ")}` : `${names[seat]} ${words}`;
}
