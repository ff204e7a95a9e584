// What is picked and not yet sent. It outlives a reload, for as long as the decision is the same.

import { recall, remember } from "../storage.js";

/** @import { State } from "../types.js" */

const TABLES_KEPT = 10;

/** @param {State} state */
function decisionOf({ you, view }) {
  return JSON.stringify(view && [you, view.hands_done, view.calls.length, view.cards, view.legal]);
}

/** @param {State} state @returns {string[]} */
export function keptPicks(state) {
  const kept = recall("picks")[state.table.code];
  return kept?.decision === decisionOf(state) ? kept.picked : [];
}

/** @param {State} state @param {string[]} picked */
export function keepPicks(state, picked) {
  const { [state.table.code]: _, ...others } = recall("picks");
  const latest = Object.entries(others).slice(1 - TABLES_KEPT);
  if (picked.length) latest.push([state.table.code, { decision: decisionOf(state), picked }]);
  remember("picks", Object.fromEntries(latest));
}
