// The first page: one tap starts a game.

import { here, serverless } from "../address.js";
import { api, report } from "../api.js";
import { explainServer } from "../app/needs-server.js";
import { cardFace } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { biddingChoice, usualBot } from "../bots.js";
import { startLesson } from "../coach/lesson.js";
import { button, fill, h, paint, useStyles } from "../dom.js";
import { openTable } from "../new-game.js";
import { askProfile, ownFace, usualFace, usualName } from "../profile.js";
import { recall, remember } from "../storage.js";
import { segments, unlabelled } from "../widgets.js";
import { capitalised } from "../words.js";
import { addressOf, gameSummary, isMineToContinue, myGames, myPads } from "./games.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Info, RulesEntry } from "../types.js" */
/** @typedef {(id: string, inMenu?: boolean) => void} Choose */

/** Each page's address, name, purpose and icon. @type {[string, string, string, IconName][]} */
const LINKS = [
  ["/games", "My games", "Resume, or look back", "trophy"],
  ["/pad", "Score pad", "For a game with real cards", "pad"],
  ["/rules", "House rules", "Play your family's way", "house"],
  ["/advise", "Hand adviser", "What is my hand worth?", "hint"],
  ["/what-was-right", "What was right?", "Settle it after a real hand", "balance"],
];

/** @param {HTMLElement} root */
export async function show(root) {
  const unfinished = Promise.all([myGames(), myPads()]);
  /** @type {[Info, RulesEntry[], unknown, unknown]} */
  const [info, allRules] = await Promise.all([
    api("/info"),
    api("/rules"),
    useStyles("home", "profile"),
    // A server answers at once, and then nothing moves. The app must first start Python.
    serverless || unfinished,
  ]);
  const fan = ["G14", "Y10", "ROOK", "R1", "B5"].map((code) => cardFace(code));
  const links = LINKS.map(([href, name, purpose, picture]) =>
    h("a", { href }, icon(picture), h("strong", {}, name), h("small", {}, purpose)),
  );
  const { room } = info;
  const resumes = h(
    "div",
    { class: "resumes" },
    room && resumeLink(`/r/${room.code}`, room.name, "Your room: see who is here"),
  );
  const hero = h(
    "div",
    { class: "hero" },
    h("div", { class: "fan" }, fan),
    h("h1", {}, "Rookhouse"),
    h("p", {}, "Rook, by your family's rules."),
  );
  const nav = h("nav", { "aria-label": "Rookhouse" }, links);
  fill(
    root,
    h("main", { class: "home" }, hero, newGame(info, allRules, resumes), nav),
    h(
      "footer",
      {},
      serverless &&
        h(
          "p",
          {},
          h("a", { class: "button", href: "/app" }, icon("download"), "Install and back up"),
        ),
      "ROOK is a trademark of Hasbro. Rookhouse is not affiliated with Hasbro.",
    ),
  );
  // The back button can bring this page back just as it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  const lists = (await unfinished.catch(report)) ?? [];
  const latest = lists.flatMap((list) => list.filter(isMineToContinue).slice(0, 1));
  for (const game of latest.sort((a, b) => b.updated - a.updated)) {
    const title = "pad" in game ? "Continue your score pad" : "Continue your game";
    resumes.append(resumeLink(addressOf(game), title, gameSummary(game)));
  }
}

/** @param {string} href @param {string} title @param {string} detail */
function resumeLink(href, title, detail) {
  const text = h("span", {}, h("strong", {}, title), h("small", {}, detail));
  return h("a", { class: "resume", href }, text, icon("next"));
}

/** @param {Info} info @param {RulesEntry[]} allRules @param {HTMLElement} resumes */
function newGame(info, allRules, resumes) {
  const wanted = here().searchParams.get("rules") ?? recall("rules");
  let rules = allRules.find(({ id }) => id === wanted) ?? allRules[0];

  /** @param {boolean} start False opens a lobby for others to join. */
  async function open(start) {
    if (!start && serverless) return explainServer();
    // Alone you are "You", but the others need a name to know you by.
    if (!start && !name && !(await introduce(true))) return;
    remember("rules", rules.id);
    return openTable(info, { rules: rules.id, start, name: name || undefined });
  }

  let name = usualName(info);
  const me = button("", () => introduce(false), {
    class: "me",
    "aria-label": "Name and face",
  });
  /** @param {boolean} required */
  async function introduce(required) {
    const profile = await askProfile(
      info,
      name,
      required,
      required ? undefined : ownFace(info, name).dataset.face,
    );
    name = profile?.name ?? name;
    fill(me, ownFace(info, name), icon("pencil"));
    return profile;
  }
  fill(me, ownFace(info, name), icon("pencil"));

  const chooser = h("div", { class: "chooser" });
  /** @type {Choose} */
  function choose(id, inMenu = false) {
    rules = allRules.find((entry) => entry.id === id) ?? allRules[0];
    paint(chooser, [rules.id, inMenu], () => gameChoices(allRules, rules, inMenu, choose));
  }
  choose(rules.id);

  const levels = info.levels.map((id) => /** @type {[string, string]} */ ([id, capitalised(id)]));
  const play = button([icon("play"), "Play now"], () => open(true), { class: "primary big" });
  const lesson = () => startLesson(rules.id, name, usualFace(info));
  return h(
    "section",
    { class: "new-game", "aria-label": "New game" },
    h("div", { class: "play" }, play, me),
    h(
      "div",
      { class: "ways" },
      button([icon("people"), "Play with family"], () => open(false)),
      button([icon("lesson"), "Learn to play"], lesson),
    ),
    resumes,
    h(
      "div",
      { class: "panel" },
      chooser,
      segments("Bots", levels, usualBot(info).level, (chosen) => remember("level", chosen)),
      biddingChoice(info),
    ),
  );
}

/** What is said of a game, up to the rulings that a preset ends with. @param {RulesEntry} rules */
function description({ about, preset }) {
  return preset
    ? about.replace(/ [^.]*\bour (own|other|ruling).*/i, "")
    : about || "Your house rules.";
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
      .map((game) => h("option", { value: game.id, selected: game === shown }, game.name));
    return h("optgroup", { label: `${size} players` }, options);
  });
  const select = h(
    "select",
    { "aria-label": "More games", "data-key": "others", class: shown && "chosen" },
    h("option", { value: "" }, "More games"),
    groups,
  );
  select.addEventListener("change", () => choose(select.value, select.value !== ""));
  const about = h(
    "p",
    { class: "about" },
    shown && h("b", {}, `${chosen.players} players. `),
    description(chosen),
  );
  return [unlabelled(segments("Game", tiles, chosen.id, choose)), about, select];
}
