// A new pad: the rules and the names.

import { here, replaceAddress } from "../address.js";
import { api, Refusal, report } from "../api.js";
import { fill, form, h } from "../dom.js";
import { gameSummary, isMineToContinue, myPads } from "../pages/games.js";
import { goToTable, recall, remember } from "../storage.js";
import { field, page } from "../widgets.js";
import { figure, listed } from "../words.js";
import { startFields } from "./forms.js";

/** @import { GameEntry, Heading, Info, PadRules, Resident, RulesEntry } from "../types.js" */
/** @import { Unstarted } from "./types.js" */

/** @param {HTMLElement} root @param {Info} info */
export async function showStart(root, info) {
  /** @type {[RulesEntry[], GameEntry[]]} */
  const [allRules, pads] = await Promise.all([api("/rules"), myPads()]);
  /** @type {Resident[]} */
  const members = info.room ? (await api(`/rooms/${info.room.code}`)).members : [];
  /** Kept whole, so that trying another game, or a reload, loses nothing. @type {Unstarted} */
  const draft = recall("padStart") ?? {
    rules: recall("rules"),
    names: [...recall("padNames")],
    dealer: 0,
    scores: [],
    played: 0,
    jottings: {},
  };
  const wanted = new URLSearchParams(here().search).get("rules") ?? draft.rules;
  let rulesId = (allRules.find(({ id }) => id === wanted) ?? allRules[0]).id;
  /** As much of the draft as the rules have room for. @type {Heading} */
  let start = { names: [], dealer: 0, scores: [] };
  let opening = false;
  const fields = h("div");
  const caution = h("p", { class: "caution", role: "status" });
  const fault = h("p", { class: "fault", role: "alert" });

  /** @param {boolean} [anew] Whether other rules were on show until now. */
  async function choose(anew) {
    const id = select.value;
    /** @type {PadRules} */
    const rules = await api(`/pad-rules/${encodeURIComponent(id)}`);
    if (id !== select.value) return;
    rulesId = id;
    start = fitted(draft, rules);
    let shown = structuredClone(start);
    function edited() {
      takeChanges(draft, shown, start);
      shown = structuredClone(start);
      remember("padStart", Object.assign(draft, { rules: id }));
      caution.textContent = leftOut(draft, start);
      fault.textContent = "";
    }
    if (recall("padStart")) caution.textContent = leftOut(draft, start);
    if (anew) {
      edited();
      replaceAddress("/pad");
    }
    fill(fields, startFields(rules, start, info.limits.name, { jottings: draft.jottings, edited }));
    if (!members.length) return;
    for (const box of fields.querySelectorAll(".players input"))
      box.setAttribute("list", "members");
    const options = members.map(({ name }) => h("option", { value: name }));
    const note = h("small", {}, "A member's name counts in their statistics.");
    fields.querySelector(".players")?.append(h("datalist", { id: "members" }, options), note);
  }
  const select = h(
    "select",
    {
      onchange: () =>
        choose(true).catch((error) => {
          select.value = rulesId;
          report(error);
        }),
    },
    allRules.map(({ id, name, players }) =>
      h("option", { value: id, selected: id === rulesId }, `${name} (${players} players)`),
    ),
  );

  async function open() {
    // Other rules are on their way, with other boxes to look at first.
    if (opening || select.value !== rulesId) return;
    opening = true;
    try {
      const { code, token } = await api("/pads", { body: { rules: rulesId, ...start } });
      remember("rules", rulesId);
      remember("padNames", start.names);
      remember("padStart", null);
      goToTable(code, token, "pad");
    } catch (error) {
      opening = false;
      if (!(error instanceof Refusal)) throw error;
      fault.textContent = error.message;
    }
  }
  // The back button can bring this page back just as it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  await choose();
  const unfinished = pads.find(isMineToContinue);
  const sheet = form(
    { class: "panel stack", "aria-label": "New sheet" },
    open,
    field("Which rules?", select),
    caution,
    fields,
    fault,
    h("button", { class: "primary big" }, "Start the sheet"),
  );
  const lead = h("p", { class: "lead" }, "You hold the cards. It does the sums.");
  fill(root, page("Score pad", lead, unfinished && carryOn(unfinished), sheet));
}

/** @param {Unstarted} draft @param {PadRules} rules @returns {Heading} */
function fitted({ names, dealer, scores, played }, rules) {
  const seats = Array.from({ length: rules.players }, (_, seat) => seat);
  const column = (/** @type {number} */ seat) => rules.columns.find((each) => each.includes(seat));
  return {
    names: seats.map((seat) => names[seat] ?? ""),
    dealer: dealer < rules.players ? dealer : 0,
    scores: seats.map((seat) => scores[column(seat)?.[0] ?? seat] ?? 0),
    played: rules.asks.played ? played : 0,
  };
}

/** Only what was entered goes into the draft, not what `fitted` made of it. @param {Unstarted} draft @param {Heading} before @param {Heading} after */
function takeChanges(draft, before, after) {
  Object.assign(draft.names, after.names);
  for (const [seat, score] of after.scores.entries()) {
    if (score !== before.scores[seat]) draft.scores[seat] = score;
  }
  if (after.dealer !== before.dealer) draft.dealer = after.dealer;
  if (after.played !== before.played) draft.played = after.played ?? 0;
}

/** What was entered for other rules and does not fit these, in words. @param {Unstarted} draft @param {Heading} start */
function leftOut({ names, dealer, scores, played }, start) {
  const name = (/** @type {number} */ seat) => names[seat]?.trim() || `Player ${seat + 1}`;
  const parts = [
    ...names.slice(start.names.length).filter((each) => each?.trim()),
    dealer !== start.dealer && `${name(dealer)}'s deal`,
    ...scores.map(
      (score, seat) => score && score !== start.scores[seat] && `${name(seat)}'s ${figure(score)}`,
    ),
    played !== start.played && "the hands played so far",
  ];
  const out = parts.filter((part) => typeof part === "string");
  return out.length ? `These rules have no place for ${listed(out)}.` : "";
}

/** @param {GameEntry} pad */
function carryOn(pad) {
  return h(
    "a",
    { class: "button carry-on", href: `/pad/${pad.code}` },
    `Carry on with ${listed(pad.names)}`,
    h("small", {}, gameSummary(pad)),
  );
}
