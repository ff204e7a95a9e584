// What the shell itself shows, around the page or in its place.

import { button, fill, h, paint } from "../dom.js";

/** @typedef {[label: string, act: () => unknown]} Choice */
/** @typedef {{text: string, choices: Choice[]}} Notice */

const bar = h("progress", { max: 1, value: 0 });
const label = h("span");
const loading = h("label", { class: "loading" }, label, bar);
const notices = h("aside", { class: "notices", "aria-label": "Notices", "aria-live": "polite" });
document.body.append(notices);

/** @param {string} text @param {number} share */
export function showProgress(text, share) {
  label.textContent = text;
  bar.value = share;
  if (!loading.isConnected) document.body.append(loading);
}

export function endProgress() {
  loading.remove();
}

/** @param {Notice[]} all */
export function showNotices(all) {
  paint(notices, all, () =>
    all.map(({ text, choices }) =>
      h(
        "div",
        {},
        h("p", {}, text),
        choices.map(([name, act]) => button(name, act)),
      ),
    ),
  );
}

/** In place of everything. @param {string} title @param {string[]} lines @param {Choice} [choice] */
export function showOnly(title, lines, choice) {
  const text = lines.map((line) => h("p", {}, line));
  const way = choice && button(...choice, { class: "primary big" });
  document.title = "Rookhouse";
  fill(document.body, h("main", { class: "panel stop" }, h("h1", {}, title), text, way));
  way?.focus();
}
