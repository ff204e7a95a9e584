// The first page: one tap starts a game.

import { here } from "../address.js";
import { api, report } from "../api.js";
import { cardFace } from "../art/cards.js";
import { icon } from "../art/draw.js";
import { biddingChoice, usualBot } from "../bots.js";
import { startLesson } from "../coach/lesson.js";
import { askFor } from "../dialog.js";
import { button, fill, h, paint, useStyles } from "../dom.js";
import { goToTable, recall, remember } from "../storage.js";
import { field, segments } from "../widgets.js";
import { capitalised } from "../words.js";
import { addressOf, gameSummary, isMineToContinue, myGames, myPads } from "./games.js";

/** @import { GameEntry, Info, RoomName, RulesEntry } from "../types.js" */
/** @typedef {(id: string, inMenu?: boolean) => void} Choose */

/** Each page's address, name, purpose and icon. */
const LINKS = [
  [
    "/games",
    "My games",
    "Resume, or look back",
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  ],
  [
    "/pad",
    "Score pad",
    "For a game with real cards",
    "M5 3h14v18H5zM5 8h14M12 3v18M8 12h1M15 12h1M8 16h1M15 16h1",
  ],
  ["/rules", "House rules", "Play your family's way", "M3 11l9-8 9 8M5 10v11h14V10M9 13h6M9 17h6"],
  [
    "/advise",
    "Hand adviser",
    "What is my hand worth?",
    "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  ],
  [
    "/what-was-right",
    "What was right?",
    "Settle it after a hand of real cards",
    "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.5 3.5 0 0 0 6 0zM19 7l-3 7a3.5 3.5 0 0 0 6 0z",
  ],
];

/** @param {HTMLElement} root */
export async function show(root) {
  /** @type {[Info, RulesEntry[], GameEntry[], GameEntry[], unknown]} */
  const [info, allRules, games, pads] = await Promise.all([
    api("/info"),
    api("/rules"),
    myGames(),
    myPads(),
    useStyles("home"),
  ]);
  const unfinished = [games, pads].flatMap((list) => list.filter(isMineToContinue).slice(0, 1));
  unfinished.sort((a, b) => b.updated - a.updated);
  const fan = ["G14", "Y10", "ROOK", "R1", "B5"].map((code) => cardFace(code));
  const links = LINKS.map(([href, name, purpose, path]) =>
    h("a", { href }, icon(path), h("strong", {}, name), h("small", {}, purpose)),
  );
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
      h("nav", { "aria-label": "Rookhouse" }, links),
      h(
        "div",
        { class: "stack" },
        info.room && roomLink(info.room),
        unfinished.map(resumeLink),
        newGame(info, allRules),
      ),
    ),
    h("footer", {}, "ROOK is a trademark of Hasbro. Rookhouse is not affiliated with Hasbro."),
  );
}

/** @param {RoomName} room */
function roomLink({ code, name }) {
  const text = h("span", {}, h("strong", {}, name), h("small", {}, "Your room: see who is here"));
  return h("a", { class: "resume", href: `/r/${code}` }, text);
}

/** @param {GameEntry} game */
function resumeLink(game) {
  const text = h(
    "span",
    {},
    h("strong", {}, "pad" in game ? "Continue your score pad" : "Continue your game"),
    h("small", {}, gameSummary(game)),
  );
  return h("a", { class: "resume", href: addressOf(game) }, text);
}

/** @param {Info} info @param {RulesEntry[]} allRules */
function newGame(info, allRules) {
  const wanted = new URLSearchParams(here().search).get("rules") ?? recall("rules");
  let rules = allRules.find(({ id }) => id === wanted) ?? allRules[0];
  let opening = false;
  const name = h("input", {
    type: "text",
    value: info.room?.you ?? recall("name"),
    maxlength: info.limits.name,
    autocomplete: "given-name",
    placeholder: "Optional",
  });

  /** @param {boolean} start False opens a lobby for others to join. */
  async function open(start) {
    if (opening) return;
    // Alone you are "You", but the others need a name to know you by.
    if (!start && !name.value.trim()) {
      const given = await askFor("Your name", "What should the table call you?", {
        maxlength: info.limits.name,
        autocomplete: "given-name",
      });
      if (!given) return;
      name.value = given;
    }
    opening = true;
    remember("name", name.value.trim());
    remember("rules", rules.id);
    const body = {
      rules: rules.id,
      ...usualBot(info),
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
  /** @type {Choose} */
  function choose(id, inMenu = false) {
    rules = allRules.find((entry) => entry.id === id) ?? allRules[0];
    paint(chooser, [rules.id, inMenu], () => gameChoices(allRules, rules, inMenu, choose));
  }
  choose(rules.id);

  const levels = info.levels.map((id) => /** @type {[string, string]} */ ([id, capitalised(id)]));
  return h(
    "section",
    { class: "panel stack", "aria-label": "New game" },
    chooser,
    h(
      "div",
      { class: "bots" },
      segments("Bots", levels, usualBot(info).level, (chosen) => remember("level", chosen)),
      biddingChoice(info),
    ),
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

/**
 * The first two games as tiles, and every game in a menu, by how many are playing.
 * @param {RulesEntry[]} allRules @param {RulesEntry} chosen
 * @param {boolean} inMenu It was chosen there, so arrow keys must go on from it.
 * @param {Choose} choose
 */
function gameChoices(allRules, chosen, inMenu, choose) {
  const tiles = allRules
    .slice(0, 2)
    .map(
      ({ id, name, players }) =>
        /** @type {[string, HTMLElement[]]} */ ([
          id,
          [h("strong", {}, name), h("small", {}, `${players} players`)],
        ]),
    );
  const shown = inMenu || allRules.indexOf(chosen) >= tiles.length ? chosen : null;
  const sizes = [...new Set(allRules.map(({ players }) => players))].sort((a, b) => a - b);
  const groups = sizes.map((size) => {
    const games = allRules.filter(({ players }) => players === size);
    const options = games
      .sort((a, b) => Number(a.preset) - Number(b.preset))
      .map((game) => {
        // A closed menu shows no group.
        const words = game === shown ? `${game.name} (${size} players)` : game.name;
        return h("option", { value: game.id, selected: game === shown }, words);
      });
    return h("optgroup", { label: `${size} players` }, options);
  });
  const select = h(
    "select",
    { "aria-label": "Other rules", "data-key": "others", class: shown && "chosen" },
    h("option", { value: "" }, `Other rules, ${sizes[0]} to ${sizes.at(-1)} players…`),
    groups,
  );
  select.addEventListener("change", () => choose(select.value, select.value !== ""));
  return [segments("Game", tiles, chosen.id, choose), select];
}
