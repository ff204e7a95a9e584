// Opens a table as this browser likes it.

import { api, report } from "./api.js";
import { usualBot } from "./bots.js";
import { usualFace, usualName } from "./profile.js";
import { goToTable, recall } from "./storage.js";

/** @import { Info, NewTable } from "./types.js" */

let opening = false;
addEventListener("pageshow", () => {
  opening = false;
});

/** @param {Info} info @param {NewTable} wish */
export async function openTable(info, wish) {
  if (opening) return;
  opening = true;
  const person = { name: usualName(info) || undefined, face: usualFace(info) };
  const body = { ...usualBot(info), ...person, speed: recall("speed"), ...wish };
  try {
    const { code, token } = await api("/tables", { body });
    goToTable(code, token);
  } catch (error) {
    opening = false;
    report(error);
  }
}
