// A room's tables, score pads and rules.

import { goTo } from "../address.js";
import { api, report } from "../api.js";
import { withFaces } from "../art/faces.js";
import { confirmed, leadOn, openDialog } from "../dialog.js";
import { button, h, linkButton } from "../dom.js";
import { openTable } from "../new-game.js";
import { abandon, addressOf, companyOf, gameSummary, isUnfinished } from "../pages/games.js";
import { huddle, topic, way, whole } from "../parts.js";
import { askProfile } from "../profile.js";
import { recall, remember } from "../storage.js";
import { field } from "../widgets.js";
import { listed } from "../words.js";
import { takeASeat } from "./sitting.js";

/** @import { Info, Room, RoomGame, RulesEntry } from "../types.js" */

/** @param {RoomGame[]} games */
export function sorted(games) {
  const tables = games.filter(({ pad }) => !pad);
  const open = tables.filter(isUnfinished);
  return {
    // Only the first few are shown, and others' games against bots are often the newest.
    open: [...open.filter(wantsYou), ...open.filter((game) => !wantsYou(game))],
    past: tables.filter((game) => !isUnfinished(game)),
    pads: games.filter(({ pad }) => pad),
  };
}

/** @param {RoomGame} game */
export function wantsYou(game) {
  return isUnfinished(game) && (game.yours || game.status === "lobby");
}

/** @param {RoomGame} game */
function invitingWords(game) {
  if (!isUnfinished(game)) return "Look";
  if (game.pad) return game.yours ? "Carry on" : "Follow";
  if (game.yours) return game.your_turn ? "Your turn" : "Resume";
  return game.status === "lobby" ? "Join" : "Watch";
}

/** Everyone whose face a room knows, its members first. @param {Room} room */
export function facesKnown({ members, games }) {
  return [...withFaces(members), ...games.flatMap(({ company }) => company)];
}

/** @param {RoomGame} game @param {Room} room @param {boolean} [first] */
export function gameRow(game, room, first) {
  const day = new Date(game.updated * 1000).toLocaleDateString([], { dateStyle: "medium" });
  const names = listed(game.people);
  const withBots = game.status !== "lobby" && game.people.length < game.names.length;
  const going = isUnfinished(game);
  const words = h(
    "span",
    {},
    huddle(companyOf(game, facesKnown(room)).filter(({ name }) => name)),
    h(
      "strong",
      {},
      whole(game.status === "lobby" ? `At the table: ${names}` : names),
      withBots && ", with bots",
    ),
    h("small", {}, gameSummary(game)),
    !going && h("small", {}, day),
  );
  const label = invitingWords(game);
  /** @param {MouseEvent} event */
  async function join(event) {
    if (label !== "Join" || !room.you || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    await takeASeat(game.code);
    goTo(addressOf(game));
  }
  const attributes = {
    onclick: join,
    class: first && wantsYou(game) ? "button primary" : "button",
    "aria-label": `${label}: ${names}`,
    "data-key": game.code,
  };
  return h("li", {}, words, !game.damaged && linkButton(label, addressOf(game), attributes));
}

/** Lets a keeper choose a game to end or delete. @param {Room} room */
export function openTidying(room) {
  /** @param {RoomGame} game */
  async function remove(game) {
    const warning = `${gameSummary(game)}. It is deleted for everyone, and leaves the statistics.`;
    if (!(await confirmed("Delete this game?", warning, "Delete", "Cancel", "danger"))) return;
    await api(`/${game.pad ? "pads" : "tables"}/${game.code}`, { method: "DELETE" }).catch(report);
  }
  const rows = room.games.map((game) =>
    h(
      "li",
      {},
      gameRow(game, room).firstChild,
      isUnfinished(game) && !game.pad && leadOn("End game", () => abandon(game.code)),
      leadOn("Delete", () => remove(game)),
    ),
  );
  openDialog("End or delete a game", h("ul", { class: "rows tidying" }, rows));
}

/** Opens a table that the others see at once. @param {Info} info @param {RulesEntry[]} allRules */
export function newTable(info, allRules) {
  const own = allRules.filter(({ preset }) => !preset);
  const offered = [...own, ...allRules.filter(({ preset }) => preset)];
  const select = h(
    "select",
    { "data-key": "rules", onchange: () => remember("rules", select.value) },
    offered.map(({ id, name, players }) =>
      h("option", { value: id, selected: id === recall("rules") }, `${name} (${players} players)`),
    ),
  );
  async function open() {
    // The server knows a member's name and face, which may have changed since this page opened.
    if (info.room?.you) return openTable(info, { rules: select.value, name: null, face: null });
    if (recall("name") || (await askProfile(info))) return openTable(info, { rules: select.value });
  }
  return [field("Which game?", select), button("Open a table", open, { class: "primary big" })];
}

/** @param {import("../types.js").HouseRulesName[]} rules */
export function rulesPanel(rules) {
  const links = rules.map(({ id, name }) => way("book", name, `/rules/${id}`));
  return topic(
    "book",
    "The family's rules",
    !links.length && h("p", {}, "Every family plays its own way."),
    h("div", { class: "ways" }, links, way("pencil", "Write down our rules", "/rules")),
  );
}
