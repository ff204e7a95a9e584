// Unsaved work, kept in the browser under its editor's address. No tab writes over another's.

import { replaceAddress } from "../address.js";
import { toast } from "../dialog.js";
import { recall, remember } from "../storage.js";
import { same } from "./workbench.js";

/** @import { Work } from "./types.js" */

/** @returns {Record<string, Work>} */
function allWork() {
  const older = Object.entries(recall("unsavedRules"));
  return {
    ...Object.fromEntries(older.map(([path, rules]) => [path, { rules }])),
    ...recall("rulesWork"),
  };
}

/** The work that has something to save, by its address. */
export function unsavedWork() {
  return Object.fromEntries(Object.entries(allWork()).filter(([, work]) => !work.unchanged));
}

/** @param {string} path @param {Work | null} work */
export function keepWork(path, work) {
  const { [path]: _, ...others } = allWork();
  remember("rulesWork", work ? { ...others, [path]: work } : others);
  remember("unsavedRules", {});
}

/** Forgets all work on some saved rules. @param {string} id */
export function forgetWork(id) {
  for (const path of Object.keys(allWork())) if (path.startsWith(`${id}/`)) keepWork(path, null);
}

/** Where one tab keeps its work. If another tab takes the address, it moves to a new one. */
export class Shelf {
  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.stem = path.split("/").slice(0, 2).join("/");
    /** As this tab last read or wrote it. @type {Work | undefined} */
    this.work = allWork()[path];
  }

  /** Whether these rules have unsaved work at another address. */
  get hasOthers() {
    const others = Object.keys(unsavedWork()).filter((path) => path !== this.path);
    return others.some((path) => `${path}/`.startsWith(`${this.stem}/`));
  }

  /** @param {Work} work */
  keep(work) {
    const there = unsavedWork()[this.path];
    if (there && !same(there, this.work)) {
      if (work.unchanged) return;
      this.#move();
    }
    this.work = work;
    keepWork(this.path, work);
  }

  /** Once it is saved. */
  clear() {
    if (same(allWork()[this.path], this.work)) keepWork(this.path, null);
    this.work = undefined;
  }

  /** Keeps this tab's work afresh if another tab opened it and then took out some of its changes. */
  defend() {
    const [mine, there] = [this.work, allWork()[this.path]];
    if (!mine || mine.unchanged || !there || same(there, mine)) return;
    const changed = Object.keys(mine.rules).filter((o) => !same(mine.rules[o], mine.was?.[o]));
    if (changed.every((option) => same(mine.rules[option], there.rules[option]))) return;
    this.#move();
    keepWork(this.path, mine);
  }

  #move() {
    this.path = `${this.stem}/${Math.random().toString(36).slice(2, 10)}`;
    replaceAddress(`/rules/${this.path}`);
    toast("Another tab has other changes to these rules. Both are kept, under House rules.");
  }
}
