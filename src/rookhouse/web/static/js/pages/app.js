// The app with no server: installing it, and keeping its games safe.

import { goTo, shell } from "../address.js";
import { api, download, Refusal, report } from "../api.js";
import { confirmed, openDialog } from "../dialog.js";
import { button, fill, h, linkButton, wait } from "../dom.js";
import { field, page, panel } from "../widgets.js";
import { counted } from "../words.js";

/** @import { Shell } from "../app/types.js" */

// Just more than the app takes, so that it refuses in words without reading it all.
const MOST_SENT = 50 * 2 ** 20 + 1;
const KEEPING = {
  kept: "This browser has promised to keep your games, unless you clear its data.",
  refused:
    "This browser has not promised to keep your games. It may erase them when it is short of space, and Safari does after a week away. Installing the app helps. A backup is surer.",
  none: "This browser stores nothing, so your games will go when this tab closes. Allow this site to store data, or save a backup before you leave.",
};

/** @param {HTMLElement} root */
export async function show(root) {
  if (!shell) return goTo("/");
  const [keeping, rooms] = [h("p", { role: "status" }), h("div")];
  const about =
    "A backup has every game, score pad and set of house rules. It opens here, on another device, or in a Rookhouse that runs on a computer.";
  const save = button("Save a backup", () => download("/app/backup"), { class: "primary" });
  const buttons = h("div", { class: "buttons" }, save, restoreButton(shell));
  fill(
    root,
    page(
      "Install and back up",
      installPanel(shell),
      panel("Keep your games safe", keeping, h("p", {}, about), buttons, rooms),
    ),
  );
  shell.keeping().then((how) => fill(keeping, KEEPING[how]));
  fill(rooms, await roomChoice(shell));
}

/** @param {Shell} shell */
function installPanel({ installation }) {
  const offline = h("p", { role: "status" }, "It is still downloading.");
  (async () => {
    while (installation.offline === null) await wait(300);
    offline.textContent = installation.offline
      ? "It is all on this device, and works with no network."
      : "It needs the network each time, since this browser would not keep its files. That takes an https address, some free space, and a window that is not private.";
  })();
  if (installation.installed) return panel("Rookhouse is installed", offline);
  const { offer } = installation;
  function accept() {
    installation.offer = null;
    offer.prompt();
    how.replaceWith(steps);
  }
  const steps = h(
    "ul",
    { class: "stack" },
    h(
      "li",
      {},
      h("strong", {}, "iPhone or iPad: "),
      "tap Share, then Add to Home Screen. It starts with no games, so save a backup first if you want these.",
    ),
    h(
      "li",
      {},
      h("strong", {}, "Android or a computer: "),
      "choose Install in the browser's menu.",
    ),
  );
  const how = offer ? button("Install", accept, { class: "primary" }) : steps;
  return panel("Put it on your home screen", offline, how);
}

/** @param {Shell} shell */
function restoreButton({ backend }) {
  // With no `accept`, since phones grey out the kinds of file that they do not know.
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    const warning = [
      h("p", {}, `${file?.name} will replace every game, score pad and set of house rules here.`),
      button("Save a backup of those first", () => download("/app/backup")),
    ];
    if (file && (await confirmed("Restore this backup?", warning, "Replace them"))) {
      const { room } = backend;
      try {
        await backend.enter(undefined);
        const { games } = await api("/app/restore", { body: file.slice(0, MOST_SENT) });
        const done = h(
          "p",
          {},
          `Restored ${counted(games, "game")}, counting score pads, and any house rules.`,
        );
        const onward = linkButton("My games", "/games", { class: "button primary" });
        const dialog = openDialog("Restored", [done, await roomChoice({ backend })], onward);
        dialog.addEventListener("close", () => location.reload());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await backend.enter(room);
        openDialog("Nothing was restored", h("p", {}, `${error.message}.`));
      }
    }
    input.value = "";
  });
  return h(
    "span",
    {},
    button("Restore a backup", () => input.click()),
    input,
  );
}

/** A server's backup may hold several families' games. @param {Pick<Shell, "backend">} shell */
async function roomChoice({ backend }) {
  /** @type {import("../types.js").RoomList | undefined} */
  const list = await api("/rooms").catch(report);
  if (!list || list.rooms.length < 2) return null;
  const options = list.rooms.map(({ code, name }) =>
    h("option", { value: code, selected: code === (backend.room ?? "first") }, name),
  );
  const choice = h("select", { onchange: () => backend.enter(choice.value) }, options);
  return field("The room whose games are shown", choice);
}
