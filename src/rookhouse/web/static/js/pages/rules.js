// House rules: the list at /rules, a sheet at /rules/ID, and the editor at /rules/ID/edit or /copy.

import { pushAddress, replaceAddress } from "../address.js";
import { api, Refusal } from "../api.js";
import { disc, element } from "../art/draw.js";
import { confirmed } from "../dialog.js";
import { button, fill, h, linkButton, useStyles } from "../dom.js";
import { showEditor } from "../editor/editor.js";
import { importButton } from "../editor/files.js";
import { showSheet } from "../editor/sheet.js";
import { keepWork, unsavedWork } from "../editor/unsaved.js";
import { carriedFile } from "../links.js";
import { emblem, topic } from "../parts.js";
import { recall } from "../storage.js";
import { page } from "../widgets.js";

/** @import { Draft, RulesEntry } from "../types.js" */
/** @import { Options } from "../editor/types.js" */

/** Where work goes on that has no saved rules or preset behind it. */
const IMPORTED = "imported";

/** @param {HTMLElement} root @param {string} path */
export async function show(root, path) {
  // The back button can bring this page back as it was before a save.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  /** @type {[RulesEntry[], unknown]} */
  const [entries] = await Promise.all([
    api("/rules", { token: recall("rulesToken") }),
    useStyles("parts", "questions", "editor"),
  ]);
  const carried = await carriedFile();
  if (carried) {
    const draft = await api("/rules/import", { body: carried.file });
    return openImported(root, entries, draft, replaceAddress);
  }
  const [id, verb] = path.split("/");
  const entry = entries.find((each) => each.id === id);
  const unsaved = unsavedWork()[path]?.rules;
  if (!entry && unsaved) return openOrphan(root, path, unsaved);
  if (!id || id === IMPORTED) return showList(root, entries);
  if (!entry)
    throw new Refusal("not_found", "There are no such rules. They may have been deleted.");
  if (!verb) return showSheet(root, entry);

  /** @type {Draft} */
  const { rules } = await api(`/rules/${id}`);
  if (verb === "edit" && entry.can_change) return showEditor(root, { path, rules, replaces: id });
  // What a preset says of itself would not be true of a family's version.
  const about = entry.preset ? { about: "", source: "" } : {};
  const name = freeName(entry.preset ? `Our ${entry.name}` : entry.name, entries);
  const like = entry.preset ? id : undefined;
  return showEditor(root, { path, rules: { ...rules, ...about, name }, like });
}

/**
 * @param {HTMLElement} root @param {RulesEntry[]} entries @param {Draft} draft
 * @param {(address: string) => void} setAddress
 */
function openImported(root, entries, { rules }, setAddress) {
  const path = `${IMPORTED}/${Date.now()}`;
  const named = { ...rules, name: freeName(rules.name, entries) };
  keepWork(path, { rules: named });
  // Without leaving the page, since this browser may be one that stores nothing.
  setAddress(`/rules/${path}`);
  scrollTo(0, 0);
  return openOrphan(root, path, named);
}

/** An imported file, or changes to rules since deleted. @param {HTMLElement} root @param {string} path @param {Options} rules */
function openOrphan(root, path, rules) {
  return showEditor(root, { path, rules, onlyCopy: true });
}

/** @param {string} wanted @param {RulesEntry[]} entries */
function freeName(wanted, entries) {
  const taken = new Set(entries.map(({ name }) => name.toLowerCase()));
  const stem = [...wanted].slice(0, 55).join("");
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} ${number}`;
  return name;
}

/** @param {HTMLElement} root @param {RulesEntry[]} entries */
function showList(root, entries) {
  /** @param {Draft} draft */
  const imported = (draft) => openImported(root, entries, draft, pushAddress);
  /** @param {string} path @param {string} name */
  async function discard(path, name) {
    const warning = `The unsaved changes to ${name} will be lost.`;
    if (!(await confirmed("Discard them?", warning, "Discard", "Cancel", "danger"))) return;
    keepWork(path, null);
    showList(root, entries);
  }

  const unsaved = Object.entries(unsavedWork()).map(
    ([
      path,
      {
        rules: { name },
      },
    ]) => {
      const attributes = { class: "link", "aria-label": `Discard ${name}` };
      const other = button("Discard", () => discard(path, name), attributes);
      return row(`/rules/${path}`, emblem("pencil"), name, "Not saved: carry on", other);
    },
  );
  const saved = entries
    .filter(({ preset }) => !preset)
    .map(({ id, name, players }) =>
      row(
        `/rules/${id}`,
        seats(players),
        name,
        `${players} players`,
        aside(`/?rules=${id}`, "Play", name),
      ),
    );
  const presets = entries
    .filter(({ preset }) => preset)
    .map(({ id, name, about, players }) =>
      row(
        `/rules/${id}/copy`,
        seats(players),
        name,
        about.split(". ")[0],
        aside(`/rules/${id}`, "Read", name),
      ),
    );
  const own = [...unsaved, ...saved];
  fill(
    root,
    page(
      "House rules",
      h(
        "p",
        { class: "lead" },
        "No two families play alike. The table and the bots will play your way.",
      ),
      own.length > 0 && topic("house", "Yours", h("ul", { class: "rule-list" }, own)),
      topic(
        "book",
        "Start from the game most like yours",
        h("ul", { class: "rule-list" }, presets),
      ),
      topic("upload", "Has someone sent you their rules?", importButton(imported)),
    ),
  );
}

/** @param {string} href @param {Element} sign @param {string} name @param {string} note @param {HTMLElement} other */
function row(href, sign, name, note, other) {
  const words = h("span", {}, h("strong", {}, name), " ", h("small", {}, note));
  return h("li", {}, h("a", { href }, sign, words), other);
}

/** A table from above, with a chair for each player. @param {number} players */
function seats(players) {
  const chairs = Array.from({ length: players }, (_, seat) =>
    disc(0, 19, 4.5, "", { transform: `rotate(${(360 * seat) / players})`, class: "chair" }),
  );
  const count = element("text", { y: 6, "text-anchor": "middle" });
  count.textContent = String(players);
  const box = { viewBox: "-24 -24 48 48", class: "seats-sign", "aria-hidden": "true" };
  return element("svg", box, ...chairs, disc(0, 0, 16, ""), count);
}

/** @param {string} href @param {string} verb @param {string} name */
function aside(href, verb, name) {
  return linkButton(verb, href, { "aria-label": `${verb} ${name}` });
}
