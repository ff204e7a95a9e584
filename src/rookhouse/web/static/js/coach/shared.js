// What the coach's pages share.

import { api } from "../api.js";
import { cardName, suitMark, suitOf } from "../art/cards.js";
import { h, wait } from "../dom.js";
import { wholeNumber } from "../words.js";

/** @import { Options } from "../api.js" */
/** @import { Pending } from "../types.js" */

const ASK_AGAIN = 300;

/** A chance from samples, which can never show that a thing is certain. @param {number} chance */
export function percent(chance) {
  return chance < 0.01 ? "<1%" : chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** A card's rank and suit, small enough for a whole deck to fit a phone. @param {string} code */
export function cardSign(code) {
  const suit = suitOf(code);
  return suit ? [code.replace(/^[RGYB]|[SHDC]$/, ""), suitMark(suit)] : ["Rook"];
}

/** @param {string} code @param {number} worth */
export function chip(code, worth) {
  const label = `${cardName(code)}${worth ? `, ${worth} points` : ""}`;
  const look = { class: `chip${worth ? " counter" : ""}`, "data-card": code };
  return h("span", { ...look, role: "img", "aria-label": label }, cardSign(code));
}

/** The cards that some actions name. @param {string[]} actions */
export function cardsOf(actions) {
  return actions.flatMap((action) => action.match(/^(?:play|discard|call) (.+)/)?.slice(1) ?? []);
}

/** Whose score a column holds, from the asker's on to the left. @param {number} columns @param {number} column */
export function scoreLabel(columns, column) {
  if (columns === 2) return ["Our score", "Their score"][column];
  return column ? `${column} to my left` : "My score";
}

/** @param {string[]} lines */
export function paragraphs(lines) {
  return lines.map((line) => h("p", {}, line));
}

/** A number box would drop or blank what it cannot read, and a phone's number pad has no minus. */
export const SCORE_BOX = { type: "text", placeholder: "0", autocomplete: "off" };

/** Typed scores as the coach reads them. What is no number goes as it is, to be refused. @param {string[]} texts */
export function scoreLine(texts) {
  return texts.map((text) => (/^[\s+-]*$/.test(text) ? 0 : (wholeNumber(text) ?? text))).join(" ");
}

/**
 * Asks until the coach has its answer, or `pending` says that it is no longer wanted.
 * @param {string} path @param {Options} options @param {(state: Pending) => boolean} pending
 */
export async function untilDone(path, options, pending) {
  for (;;) {
    const answer = await api(path, options);
    if (answer.done) return answer;
    if (!pending(answer)) return null;
    await wait(ASK_AGAIN);
  }
}
