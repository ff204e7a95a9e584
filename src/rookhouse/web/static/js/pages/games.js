// My games, and the family's statistics.

import { api, report, request } from "../api.js";
import { face, facesOf } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { askFor, confirmed } from "../dialog.js";
import { button, fill, h, linkButton, useStyles } from "../dom.js";
import { nothingYet, portrait, topic, whole } from "../parts.js";
import { keepToken, recall, remember, tokenFor } from "../storage.js";
import { dataRow, dataTable, page } from "../widgets.js";
import { capitalised, counted, figure, listed } from "../words.js";

/** @import { Someone } from "../art/faces.js" */
/** @import { GameEntry, Info, RoomList, Totals } from "../types.js" */
/** @typedef {GameEntry & {pad?: boolean}} Entry A table's, or a score pad's. */

const MOST_REMEMBERED = 200;
// Few enough that the statistics are not lost below them.
const SHOWN_AT_FIRST = 5;

/** @returns {Promise<GameEntry[]>} */
export async function myGames(path = "/my-games") {
  const latest = Object.entries(recall("tokens")).slice(-MOST_REMEMBERED);
  const body = { tokens: Object.fromEntries(latest), rematches: true };
  /** @type {GameEntry[]} */
  const games = await api(path, { body });
  for (const { code, token_of } of games) {
    if (token_of && tokenFor(code) === null) keepToken(code, tokenFor(token_of));
  }
  return games;
}

export function myPads() {
  return myGames("/my-pads");
}

/** @param {Entry} game */
export function isUnfinished({ status, damaged }) {
  return (status === "playing" || status === "lobby") && !damaged;
}

/** The server's own computer lists other people's games too. @param {Entry} game */
export function isMineToContinue(game) {
  return game.yours && isUnfinished(game);
}

/** @param {Entry} game */
export function addressOf({ pad, code }) {
  return `/${pad ? "pad" : "t"}/${code}`;
}

/** @param {Entry} game */
export function gameSummary(game) {
  return `${game.rules_name}, ${progress(game)}`;
}

/** A pad knows only its players' names. @param {Entry} game @param {Someone[]} known */
export function companyOf({ company, names }, known) {
  return company.length ? company : names.map((name) => called(name, known));
}

/** Whoever has a name, with the face that they are known by. @param {string} name @param {Someone[]} known */
function called(name, known) {
  return known.find((each) => each.name === name && each.face) ?? { name };
}

/** @param {Entry} game */
function progress({ damaged, status, hands_done, your_turn, winners, names, seat }) {
  if (damaged) return "damaged, and cannot be opened";
  if (status === "lobby") return "not started";
  if (status === "abandoned") return `ended early, after ${counted(hands_done, "hand")}`;
  if (status === "finished")
    return `won by ${listed(winners.map((at) => (at === seat ? "you" : names[at])))}`;
  return `hand ${hands_done + 1}${your_turn ? ", your turn" : ""}`;
}

/** @param {HTMLElement} root */
export async function show(root) {
  /** @type {[Info, RoomList, unknown]} */
  const [info, { can_add }] = await Promise.all([
    api("/info"),
    api("/rooms"),
    useStyles("parts", "games"),
  ]);
  let showAll = false;
  const list = h("section", { class: "stack", "aria-label": "Games" });
  const family = h("div");
  const both = h("div", { class: "columns" }, list, topic("trophy", "Family statistics", family));
  const offer = can_add && info.share_url && !info.room;
  const room =
    offer && h("p", {}, h("a", { href: "/r" }, "Make this a private room for the family"));
  fill(root, page("My games", both, room));

  async function refresh() {
    const games = (await Promise.all([myGames(), myPads()])).flat();
    games.sort((a, b) => b.updated - a.updated);
    const none = h(
      "div",
      { class: "panel stack" },
      nothingYet("cards", "No games yet."),
      linkButton("Start one", "/", { class: "button primary big" }),
    );
    const known = games.flatMap(({ company }) => company);
    const cards = games.map((game) => gameCard(game, known, refresh, Boolean(info.room?.you)));
    cards[games.findIndex(isMineToContinue)]?.querySelector("a")?.classList.add("primary");
    const older = showAll ? [] : cards.splice(SHOWN_AT_FIRST);
    const more = button(`Show ${counted(older.length, "older game")}`, () => {
      showAll = true;
      more.replaceWith(...older);
      older[0].querySelector("a")?.focus();
    });
    fill(list, cards.length ? cards : none, older.length > 0 && more);
    try {
      fill(family, statistics(await api("/stats"), refresh, known));
    } catch (error) {
      fill(family, h("p", {}, error instanceof Error && error.message));
    }
  }
  await refresh();
}

/** Asks, and then ends a game. @param {string} code @param {() => unknown} [done] */
export async function abandon(code, done) {
  const warning = "It ends for everyone, with no winner. You can still look back at it.";
  if (!(await confirmed("End this game?", warning, "End game", "Cancel", "danger"))) return;
  const token = tokenFor(code);
  await request(`/tables/${code}/abandon`, { method: "POST", token }).then(done, report);
}

/** @param {Entry} game @param {Someone[]} known @param {() => Promise<void>} refresh
 * @param {boolean} member A member's seats cannot be given up. */
function gameCard(game, known, refresh, member) {
  const { code, status, can_delete, pad } = game;
  const path = `/${pad ? "pads" : "tables"}/${code}`;
  const token = tokenFor(code);
  const going = status === "playing" || status === "lobby";

  async function remove() {
    const warning = can_delete
      ? "It is deleted for everyone, and leaves the statistics. This cannot be undone."
      : "It leaves this list, and this browser gives up its seat. The others keep the game.";
    if (!(await confirmed("Delete this game?", warning, "Delete", "Cancel", "danger"))) return;
    try {
      if (can_delete) await request(path, { method: "DELETE", token });
      keepToken(code, can_delete ? null : "");
      await refresh();
    } catch (error) {
      report(error);
    }
  }

  const when = new Date(game.updated * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const endable = going && can_delete && !pad && !game.damaged;
  return h(
    "article",
    { class: "panel game" },
    h("h2", {}, pad && "Score pad: ", game.rules_name),
    h("p", {}, h("strong", {}, capitalised(progress(game))), " ", h("small", {}, when)),
    players(game, known),
    h(
      "div",
      { class: "game-actions" },
      !game.damaged && linkButton(going ? "Resume" : "Look back", addressOf(game)),
      h(
        "div",
        { class: "quiet" },
        game.hands_done > 0 &&
          linkButton("Download", `/api/v1${path}/${pad ? "csv" : "record"}`, { download: true }),
        endable && button("End game", () => abandon(code, refresh)),
        (can_delete || !member) && button("Delete", remove),
      ),
    ),
  );
}

/** Each player's face, name and score. @param {Entry} game @param {Someone[]} known */
function players(game, known) {
  const faces = facesOf(companyOf(game, known));
  const seats = game.names.map((name, seat) => {
    const won = game.winners.includes(seat);
    const score = h("b", {}, won && icon("trophy"), figure(game.scores[seat] ?? 0));
    return (
      name &&
      h(
        "li",
        { class: won && "winner" },
        face(faces[seat]),
        h("span", {}, seat === game.seat ? "You" : whole(name)),
        " ",
        game.status !== "lobby" && score,
      )
    );
  });
  return game.names.length > 0 && h("ul", { "data-seats": game.names.length }, seats);
}

/** @param {Totals[]} standings @param {() => Promise<void>} refresh @param {Someone[]} known Whose faces are known. */
export function statistics(standings, refresh, known) {
  if (!standings.length) return nothingYet("people", "Finish a game, and its players appear here.");

  /** @param {string} old */
  async function mend(old) {
    const label = "The right name. If someone has it already, their games are joined.";
    const name = await askFor(`Mend “${old}”`, label, { value: old });
    if (!name) return;
    try {
      await request("/stats/rename", { body: { old, new: name } });
      if (recall("name") === old) remember("name", name);
      await refresh();
    } catch (error) {
      report(error);
    }
  }
  const rows = standings.map(({ name, member, games, won, bids_made, bids_set, moons }) =>
    dataRow(
      h(
        "span",
        {},
        portrait(called(name, known)),
        member
          ? whole(name)
          : button(whole(name), () => mend(name), {
              class: "link",
              "aria-label": `${name}: mend the name`,
            }),
      ),
      [games, won, bids_made, bids_set, moons],
    ),
  );
  const table = dataTable(
    "Statistics",
    ["Name", "Games", "Won", "Bids made", "Set", "Moons"],
    rows,
  );
  table.classList.add("standings");
  rows[0].classList.toggle("leader", standings[0].won > (standings[1]?.won ?? 0));
  const notes = [
    "Bids count after each hand, and games once they are won. Cards set up in advance never count.",
    standings.some(({ member }) => !member) && " Tap an underlined name to mend its spelling.",
  ];
  return [table, h("p", {}, h("small", {}, notes))];
}
