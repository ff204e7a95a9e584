// A family's room: who is here, its tables and pads, its rules and its statistics.

import { replaceAddress } from "../address.js";
import { api, Refusal, report } from "../api.js";
import { button, fill, h, linkButton, paint, useStyles, wait } from "../dom.js";
import { nothingYet, topic } from "../parts.js";
import { enterRoom } from "../room/current.js";
import {
  facesKnown,
  gameRow,
  newTable,
  openTidying,
  rulesPanel,
  sorted,
  wantsYou,
} from "../room/games.js";
import { invitePanel, keeperPanel, otherRoomsPanel } from "../room/keeping.js";
import { adoptFace, followRoom, knockCard } from "../room/knocks.js";
import { markHere, peoplePanel } from "../room/people.js";
import { recall, remember } from "../storage.js";
import { page } from "../widgets.js";
import { statistics } from "./games.js";

/** @import { Info, Knock, Room, RoomGame, RoomGames, RoomList, RulesEntry } from "../types.js" */

// Few enough that what is below them is not lost.
const SHOWN_AT_FIRST = 3;
const REST = 300;
// A tunnel's address can change under a page that is open on the server's own computer.
const READ_EVERY = 30_000;

/** @param {HTMLElement} root @param {string} code */
export async function show(root, code) {
  if (!/^\w*$/.test(code)) throw new Refusal("not_found", "That is not a room's address.");
  /** @type {[Room, unknown]} */
  const [room] = await Promise.all([
    api(`/rooms/${code || (await api("/info")).room?.code || "first"}`),
    useStyles("sheets", "parts", "profile", "games", "knocks", "room"),
  ]);
  enterRoom(room.code, room.you !== null || room.code === "first");
  const [info, allRules, list] = await Promise.all([api("/info"), api("/rules"), api("/rooms")]);
  new RoomPage(root, room, info, allRules, list);
}

class RoomPage {
  /** @param {HTMLElement} root @param {Room} room @param {Info} info @param {RulesEntry[]} allRules @param {RoomList} list */
  constructor(root, room, info, allRules, list) {
    this.room = room;
    this.info = info;
    /** @type {{here: string[] | null, knocks: Knock[]}} */
    this.state = { here: null, knocks: [] };
    /** The lists that are shown in full. */
    this.unfolded = new Set();
    this.wanted = room.games.length;
    this.reading = false;
    this.behind = false;
    const names = "open people invite pads past rules totals keeper".split(" ");
    const parts = Object.fromEntries(names.map((name) => [name, h("div")]));
    parts.knocks = h("div", { class: "knocks", role: "alert" });
    parts.stranger = h("div", { class: "stranger" });
    this.parts = parts;
    this.offline = h("p", { role: "status", class: "offline-note" });

    const [choice, opener] = newTable(info, allRules);
    this.opener = opener;
    const play = topic("cards", "Play", h("div", { class: "stack" }, parts.open, choice, opener));
    const left = [play, parts.people, parts.pads, parts.past];
    const right = [parts.totals, parts.rules, parts.keeper, otherRoomsPanel(room, list)];
    // Until someone else has joined, sending the link is what there is to do.
    (room.members.length < 2 ? left : right).unshift(parts.invite);
    const columns = [left, right].map((column) => h("div", { class: "stack" }, column));
    const body = h("div", { class: "room columns" }, columns);
    fill(root, page(room.name, this.offline, parts.knocks, parts.stranger, body));
    this.heading = /** @type {HTMLElement} */ (root.querySelector("h1"));
    this.repaint();

    let wasLive = false;
    followRoom(
      room.code,
      (message) => {
        if (message.type === "changed") this.refresh();
        if (message.type !== "state") return;
        this.state = message;
        this.repaint();
      },
      (live) => {
        if (live && !wasLive) this.refresh();
        wasLive = live;
        this.offline.textContent = live ? "" : "Reconnecting… What you see may be out of date.";
      },
    );
    setInterval(() => info.share_url && !document.hidden && this.refresh(), READ_EVERY);
    // The back button can bring this page back just as it was left.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  /** Reads the room again: once at a time, and once more if it changed meanwhile. */
  async refresh() {
    this.behind = true;
    if (this.reading) return;
    this.reading = true;
    while (this.behind) {
      this.behind = false;
      try {
        [this.room, this.info] = await Promise.all([this.read(), api("/info")]);
        this.repaint();
      } catch (error) {
        // The socket says so, if the server has stopped or this device is shut out.
        if (!(error instanceof Refusal)) throw error;
      }
      await wait(REST);
    }
    this.reading = false;
  }

  async read() {
    const path = `/rooms/${this.room.code}`;
    /** @type {Room} */
    const room = await api(path);
    while (room.more && room.games.length < this.wanted) {
      /** @type {RoomGames} */
      const { games, more } = await api(`${path}/games?skip=${room.games.length}`);
      Object.assign(room, { games: [...room.games, ...games], more });
    }
    return room;
  }

  repaint() {
    const { room, info, parts, state } = this;
    const { code, name, link, you, keeper, members, closed } = room;
    const { open, past, pads } = sorted(room.games);
    this.heading.textContent = name;
    document.title = `${state.knocks.length ? "Someone is at the door" : name} · Rookhouse`;
    // A bookmark of this page is then the room's link.
    if (you && !location.href.endsWith(link)) replaceAddress(link);
    if (info.room?.you && info.room.you !== recall("name")) remember("name", info.room.you);
    adoptFace(info.room);

    paint(parts.knocks, state.knocks, () =>
      state.knocks.map((knock) => knockCard(code, knock, info.room?.you)),
    );
    paint(parts.stranger, [you, link], () => !you && joinPanel(link));
    paint(parts.people, [members, you, keeper, info.share_url], () => peoplePanel(room, info));
    if (state.here) markHere(parts.people, room, state.here);
    paint(parts.invite, [link, info.share_url], () => invitePanel(room, info));
    // With a table waiting, that is the thing to press.
    this.opener.className = open.some(wantsYou) ? "" : "primary big";
    this.paintList("open", open, (list) => list);
    this.paintList("pads", pads, (list) =>
      topic("pad", "Score pads", list, linkButton("Keep score for real cards", "/pad")),
    );
    this.paintList("past", past, (list) =>
      topic(
        "clock",
        "Past games",
        list || nothingYet("cards", room.more ? "None lately." : "None yet."),
        room.more && (this.unfolded.has("past") || past.length <= SHOWN_AT_FIRST) && this.older(),
      ),
    );
    paint(parts.rules, room.rules, () => rulesPanel(room.rules));
    paint(parts.totals, [room.statistics, members.map(({ face }) => face)], () =>
      topic(
        "trophy",
        "Statistics",
        statistics(room.statistics, () => this.refresh(), facesKnown(room)),
      ),
    );
    const tidy = () => openTidying(this.room);
    paint(parts.keeper, [keeper, name, closed], () => keeper && keeperPanel(room, tidy));
  }

  /** @param {string} name @param {RoomGame[]} games @param {(list: HTMLElement | false) => import("../dom.js").Children} build */
  paintList(name, games, build) {
    const shown = this.unfolded.has(name) ? games : games.slice(0, SHOWN_AT_FIRST);
    const unfold = () => {
      this.unfolded.add(name);
      this.repaint();
      this.parts[name].querySelectorAll("a")[SHOWN_AT_FIRST]?.focus();
    };
    const hidden = games.length - shown.length;
    // The time of the last move is left out, so that a row is not rebuilt under a finger.
    const facts = shown.map(({ updated, ...rest }) => rest);
    paint(
      this.parts[name],
      [facts, hidden, this.room.more, this.room.members.map(({ face }) => face)],
      () =>
        build(
          shown.length > 0 &&
            h(
              "div",
              {},
              h(
                "ul",
                { class: "rows" },
                shown.map((game) => gameRow(game, this.room, name === "open" && game === shown[0])),
              ),
              hidden > 0 && button(`Show ${hidden} more`, unfold, { class: "link" }),
            ),
        ),
    );
  }

  older() {
    const look = () => {
      this.wanted = this.room.games.length + 1;
      this.unfolded.add("past");
      this.refresh().catch(report);
    };
    return button("Show older games", look, { class: "link" });
  }
}

/** For the server's own computer, which may look in without being a member. @param {string} link */
function joinPanel(link) {
  function join() {
    replaceAddress(link);
    location.reload();
  }
  return h(
    "section",
    { class: "panel", "aria-label": "Join" },
    h("p", {}, "You are at the server's own computer. Join, so that your games follow you."),
    button("Join this room", join, { class: "primary" }),
  );
}
