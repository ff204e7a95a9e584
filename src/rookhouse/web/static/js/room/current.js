// Which room this tab is in. A browser may be in several, and each tab keeps to its own.

import { recall, remember } from "../storage.js";

const KEY = "rookhouse.1.room";

/** @type {{code: string, own: boolean}} */
let current = { code: recall("room"), own: true };
try {
  current = JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? current;
} catch {
  // With no storage, each page starts from the server's choice.
}
keep();

function keep() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(current));
  } catch {
    // It lasts for this page.
  }
}

/** Its code, or "" to leave the choice to the server. */
export function currentRoom() {
  return current.code;
}

/**
 * @param {string} code
 * @param {boolean} [own] False for the server's own computer, looking into another family's.
 */
export function enterRoom(code, own = true) {
  current = { code, own };
  keep();
  if (own) remember("room", code);
}

/** Leaves a room that was only looked into, so that no game of the host's lands in it. */
export function backToOwnRoom() {
  if (!current.own) enterRoom(recall("room"));
}
