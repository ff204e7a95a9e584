// The first page: one tap starts a game.

import { api, report } from "../api.js";
import { cardFace } from "../art/cards.js";
import { startLesson } from "../coach/lesson.js";
import { button, fill, h, paint, useStyles } from "../dom.js";
import { goToTable, recall, remember } from "../storage.js";
import { field, segments } from "../widgets.js";
import { capitalised } from "../words.js";
import { gameSummary, myGames } from "./games.js";

/** @import { GameEntry, Info, RulesEntry } from "../types.js" */

const LINKS = [
  ["/games", "My games"],
  ["/advise", "Hand adviser"],
  ["/pad", "Score pad"],
  ["/rules", "House rules"],
];

/** @param {HTMLElement} root */
export async function show(root) {
  /** @type {[Info, RulesEntry[], GameEntry[], unknown]} */
  const [info, allRules, games] = await Promise.all([
    api("/info"),
    api("/rules"),
    myGames(),
    useStyles("home"),
  ]);
  const unfinished = games.filter((game) => game.status === "playing" && !game.damaged);
  const fan = ["G14", "Y10", "ROOK", "R1", "B5"].map((code) => cardFace(code));
  fill(
    root,
    h(
      "main",
      { class: "home" },
      h(
        "div",
        { class: "hero" },
        h("div", { class: "fan" }, fan),
        h("h1", {}, "Rookhouse"),
        h("p", {}, "Rook, by your family's rules."),
      ),
      h("div", { class: "stack" }, unfinished.slice(0, 1).map(resumeLink), newGame(info, allRules)),
      h(
        "nav",
        { "aria-label": "More" },
        LINKS.map(([href, text]) => h("a", { href }, text)),
      ),
    ),
    h("footer", {}, "ROOK is a trademark of Hasbro. Rookhouse is not affiliated with Hasbro."),
  );
}

/** @param {GameEntry} game */
function resumeLink(game) {
  const text = h(
    "span",
    {},
    h("strong", {}, "Continue your game"),
    h("small", {}, gameSummary(game)),
  );
  return h("a", { class: "resume", href: `/t/${game.code}` }, text);
}

/** @param {Info} info @param {RulesEntry[]} allRules */
function newGame(info, allRules) {
  const wanted = new URLSearchParams(location.search).get("rules") ?? recall("rules");
  let rules = allRules.find(({ id }) => id === wanted) ?? allRules[0];
  let level = info.levels.includes(recall("level")) ? recall("level") : info.default_level;
  let opening = false;
  const name = h("input", {
    type: "text",
    value: recall("name"),
    maxlength: info.limits.name,
    autocomplete: "given-name",
    placeholder: "Optional",
  });

  /** @param {boolean} start False opens a lobby for others to join. */
  async function open(start) {
    if (opening) return;
    opening = true;
    remember("name", name.value.trim());
    remember("rules", rules.id);
    const body = {
      rules: rules.id,
      level,
      speed: recall("speed"),
      start,
      name: recall("name") || undefined,
    };
    try {
      const { code, token } = await api("/tables", { body });
      goToTable(code, token);
    } catch (error) {
      opening = false;
      report(error);
    }
  }
  // The back button can bring this page back just as it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  const chooser = h("div", { class: "chooser" });
  /** @param {string} id */
  function choose(id) {
    rules = allRules.find((entry) => entry.id === id) ?? allRules[0];
    paint(chooser, rules.id, () => gameChoices(allRules, rules, choose));
  }
  choose(rules.id);

  const levels = info.levels.map((id) => /** @type {[string, string]} */ ([id, capitalised(id)]));
  return h(
    "section",
    { class: "panel stack", "aria-label": "New game" },
    chooser,
    segments("Bots", levels, level, (chosen) => {
      level = chosen;
      remember("level", chosen);
    }),
    button("Play now", () => open(true), { class: "primary big" }),
    h(
      "div",
      { class: "pair" },
      field("Your name", name),
      button("Play with family", () => open(false)),
    ),
    button("Never played? Take a first lesson", () => startLesson(rules.id, name.value), {
      class: "link",
    }),
  );
}

/** @param {RulesEntry[]} allRules @param {RulesEntry} chosen @param {(id: string) => void} choose */
function gameChoices(allRules, chosen, choose) {
  const tiles = allRules
    .slice(0, 2)
    .map(
      ({ id, name, players }) =>
        /** @type {[string, HTMLElement[]]} */ ([
          id,
          [h("strong", {}, name), h("small", {}, `${players} players`)],
        ]),
    );
  const others = allRules.slice(2).sort((a, b) => Number(a.preset) - Number(b.preset));
  const select = h(
    "select",
    {
      "aria-label": "Other rules",
      "data-key": "others",
      class: others.includes(chosen) && "chosen",
    },
    h("option", { value: "" }, "Other rules…"),
    others.map(({ id, name, players }) =>
      h("option", { value: id, selected: id === chosen.id }, `${name} (${players} players)`),
    ),
  );
  select.addEventListener("change", () => choose(select.value));
  return [segments("Game", tiles, chosen.id, choose), select];
}
