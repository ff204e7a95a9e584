// A saved game from a file: choosing one of its hands, and that hand's review.

import { goInstead, replaceAddress } from "../address.js";
import { api, Refusal } from "../api.js";
import { button, fill, h, linkButton, paint } from "../dom.js";
import { handLinkButton } from "../links.js";
import { Reviewer } from "../pages/review.js";
import { emblem } from "../parts.js";
import { recall, remember } from "../storage.js";
import { field, page } from "../widgets.js";

const HOME = "/what-was-right";
// Just more than the server takes, so that it refuses in words without being sent it all.
const MOST_SENT = 2 ** 20 + 1;

export function savedGamePanel() {
  // With no `accept`, since phones grey out the kinds of file that they do not know.
  const input = h("input", { type: "file", hidden: true });
  const problem = h("p", { class: "problem", role: "alert" });
  const hands = h("div", { class: "stack" });
  function list() {
    const saved = recall("savedGame");
    paint(hands, saved, () => {
      if (!saved) return [];
      const seat = h(
        "select",
        { "data-key": "seat" },
        h("option", { value: "" }, "None of them"),
        saved.names.map((name, value) =>
          h("option", { value, selected: value === saved.you }, name),
        ),
      );
      seat.addEventListener("change", () => {
        remember("savedGame", { ...saved, you: seat.value ? Number(seat.value) : null });
      });
      const links = saved.hands.map((line, n) =>
        h("li", {}, h("a", { href: `${HOME}/${n + 1}` }, `Hand ${n + 1}: ${line}`)),
      );
      const title = h("h3", { tabindex: -1 }, `${saved.file} · ${saved.rules}`);
      return [title, field("Your seat", seat), h("ul", {}, links)];
    });
  }
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      // As bytes, since the server reads every encoding.
      const game = await api("/records/import", { body: file.slice(0, MOST_SENT) });
      remember("savedGame", { ...game, file: file.name, you: null });
      problem.textContent = "";
      list();
      hands.querySelector("h3")?.focus();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = `${file.name} cannot be reviewed. ${error.message}`;
    }
    input.value = "";
  });
  list();
  return h(
    "section",
    { id: "saved", class: "panel saved", "aria-label": "A saved game" },
    h("h2", { class: "topic" }, emblem("upload"), "Or review a saved game"),
    h("p", {}, "A record has every card in it, so each player's moves can be judged."),
    [button("Upload a record", () => input.click()), input, problem, hands],
  );
}

/** Goes on to the hand that a link carries. @param {HTMLElement} root @param {{file: Blob, you: number | null}} carried */
export async function showLinkedHand(root, { file, you }) {
  const game = await api("/records/import", { body: file });
  const seat = you !== null && you < game.names.length ? you : null;
  remember("savedGame", { ...game, file: "From a link", you: seat });
  // Without leaving the page, since this browser may be one that stores nothing.
  replaceAddress(`${HOME}/1`);
  return showSavedHand(root, "1");
}

/** @param {HTMLElement} root @param {string} number A hand of the saved game, counted from 1. */
export async function showSavedHand(root, number) {
  const saved = recall("savedGame");
  if (!saved || !/^\d{1,6}$/.test(number)) return goInstead(HOME);
  const body = { record: saved.record, hand: Number(number) - 1, you: saved.you };
  const hand = await api("/records/steps", { body });
  const reviewer = new Reviewer(hand, "/records", saved.you ?? Number.NaN, {
    record: hand.record,
    you: saved.you,
  });
  const link = handLinkButton(hand.record, saved.you ?? Number.NaN);
  const back = linkButton("Back to the hands", `${HOME}#saved`);
  fill(
    root,
    page(`Review of hand ${number}`, reviewer.element, h("p", { class: "buttons" }, back, link)),
  );
  await reviewer.fetchReview();
}
