// What this browser remembers. Some refuse storage, so it falls back on the tab's history,
// which outlasts a reload and a sleep.

import { goTo, here, historyState, replaceAddress, shell } from "./address.js";

/** @import { Work } from "./editor/types.js" */
/** @import { SavedGame } from "./types.js" */

// Two apps on one host share its storage.
const PREFIX = `rookhouse.1.${shell?.base ?? ""}`;
/** @type {string[]} */
const NONE = [];
const DEFAULTS = {
  name: "",
  face: "",
  /** The member's face as the server last gave it, to notice one chosen on another device. */
  roomFace: "",
  rules: "",
  level: "",
  bidding: "",
  speed: "normal",
  passphrase: "",
  /** The code of the room that was last visited, for a browser that is in several. */
  room: "",
  largeCards: false,
  lessMotion: false,
  sound: true,
  /** The sounds of the cards. Until it is set, it is as `sound` is. @type {boolean | null} */
  effects: null,
  /** By a table's code, what is picked and not yet sent. @type {Record<string, {decision: string, picked: string[]}>} */
  picks: {},
  vibration: true,
  titleAlert: true,
  /** The names on the latest score pad. @type {string[]} */
  padNames: [],
  /** A new pad that is not yet started. @type {import("./pad/types.js").Unstarted | null} */
  padStart: null,
  /** By a pad's code, the change that is not yet saved. @type {Record<string, any>} */
  padChanges: {},
  /** Each table's code, with the secret that holds a seat there. @type {Record<string, string>} */
  tokens: {},
  /** By a conversation, what is half typed and how much is read. @type {Record<string, {draft: string, read: number}>} */
  chats: {},
  /** The secret that lets this browser change the house rules that it saved. */
  rulesToken: "",
  /** Work in the rule editor, by its address. @type {Record<string, Work>} */
  rulesWork: {},
  /** The same as it used to be kept, with only the rules. @type {Record<string, Work["rules"]>} */
  unsavedRules: {},
  /** The hand on "What was right?". `later` was taken back, and `picked` is a pile under way. */
  seenHand: {
    rules: "",
    /** @type {number | null} */
    dealer: null,
    scores: NONE,
    names: NONE,
    entries: NONE,
    later: NONE,
    picked: NONE,
    typed: "",
  },
  /** The record last uploaded there. @type {(SavedGame & {file: string, you: number | null}) | null} */
  savedGame: null,
};

/** @type {Partial<typeof DEFAULTS>} */
const unsaved = { ...historyState() };

/** @template {keyof typeof DEFAULTS} K @param {K} key @returns {(typeof DEFAULTS)[K]} */
export function recall(key) {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return unsaved[key] ?? stored ?? DEFAULTS[key];
  } catch {
    return unsaved[key] ?? DEFAULTS[key];
  }
}

/** @template {keyof typeof DEFAULTS} K @param {K} key @param {(typeof DEFAULTS)[K]} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (!(key in unsaved)) return;
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
  const { pathname, search, hash } = here();
  replaceAddress(pathname + search + hash, unsaved);
}

/** @param {string} code @returns {string | null} */
export function tokenFor(code) {
  const tokens = recall("tokens");
  return Object.hasOwn(tokens, code) ? tokens[code] : null;
}

/** @param {string} code @param {string | null} token Null forgets it, and "" gives the seat up. */
export function keepToken(code, token) {
  const { [code]: _, ...others } = recall("tokens");
  remember("tokens", token === null ? others : { ...others, [code]: token });
}

/** Moves a token from the address, where it could be shared by accident, to storage. @param {string} code */
export function takeTokenFromAddress(code) {
  const token = new URLSearchParams(here().hash.slice(1)).get("seat");
  // A room's socket is open beside a table's, and the token is not for it.
  if (!token || !here().pathname.toLowerCase().includes(code)) return;
  keepToken(code, token);
  replaceAddress(here().pathname);
}

/** Goes to a table or a pad, passing the token in the address if it could not be stored. @param {string} code @param {string} token */
export function goToTable(code, token, page = "t") {
  keepToken(code, token);
  goTo(`/${page}/${code}${unsaved.tokens ? `#seat=${token}` : ""}`);
}
