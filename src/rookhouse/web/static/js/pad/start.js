// A new pad: the rules and the names.

import { here } from "../address.js";
import { api, Refusal, report } from "../api.js";
import { fill, form, h } from "../dom.js";
import { gameSummary, isMineToContinue, myPads } from "../pages/games.js";
import { goToTable, recall, remember } from "../storage.js";
import { field, page } from "../widgets.js";
import { listed } from "../words.js";
import { startFields } from "./forms.js";

/** @import { GameEntry, Heading, Info, PadRules, Resident, RulesEntry } from "../types.js" */

/** @param {HTMLElement} root @param {Info} info */
export async function showStart(root, info) {
  /** @type {[RulesEntry[], GameEntry[]]} */
  const [allRules, pads] = await Promise.all([api("/rules"), myPads()]);
  /** @type {Resident[]} */
  const members = info.room ? (await api(`/rooms/${info.room.code}`)).members : [];
  const wanted = new URLSearchParams(here().search).get("rules") ?? recall("rules");
  let rulesId = (allRules.find(({ id }) => id === wanted) ?? allRules[0]).id;
  /** Kept whole, so that trying a smaller game loses no name. */
  const names = [...recall("padNames")];
  /** @type {Heading} */
  let start = { names: [], dealer: 0, scores: [] };
  let opening = false;
  const fields = h("div");
  const fault = h("p", { class: "fault", role: "alert" });

  async function choose() {
    const id = select.value;
    /** @type {PadRules} */
    const rules = await api(`/pad-rules/${encodeURIComponent(id)}`);
    if (id !== select.value) return;
    rulesId = id;
    const seats = Array.from({ length: rules.players }, (_, seat) => seat);
    start = {
      names: seats.map((seat) => names[seat] ?? ""),
      dealer: 0,
      scores: seats.map(() => 0),
    };
    const edited = () => {
      Object.assign(names, start.names);
      fault.textContent = "";
    };
    fill(fields, startFields(rules, start, info.limits.name, edited));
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
        choose().catch((error) => {
          select.value = rulesId;
          report(error);
        }),
    },
    allRules.map(({ id, name, players }) =>
      h("option", { value: id, selected: id === rulesId }, `${name} (${players} players)`),
    ),
  );

  async function open() {
    if (opening) return;
    opening = true;
    try {
      const { code, token } = await api("/pads", { body: { rules: rulesId, ...start } });
      remember("rules", rulesId);
      remember("padNames", start.names);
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
    fields,
    fault,
    h("button", { class: "primary big" }, "Start the sheet"),
  );
  const lead = h("p", { class: "lead" }, "You hold the cards. It does the sums.");
  fill(root, page("Score pad", lead, unfinished && carryOn(unfinished), sheet));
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
