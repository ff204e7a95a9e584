// What was right? A hand of real cards is entered as one seat saw it, and the coach judges it.

import { here } from "../address.js";
import { api } from "../api.js";
import { confirmed, toast } from "../dialog.js";
import { fill, h, useStyles } from "../dom.js";
import { carriedFile } from "../links.js";
import { Entering } from "../seen/entering.js";
import { KeptHand } from "../seen/kept.js";
import { savedGamePanel, showLinkedHand, showSavedHand } from "../seen/saved.js";
import { Setup } from "../seen/setup.js";
import { Story } from "../seen/story.js";
import { recall } from "../storage.js";
import { page } from "../widgets.js";

/** @import { RulesEntry } from "../types.js" */

/** @param {HTMLElement} root @param {string} rest A hand of the uploaded game, or nothing. */
export async function show(root, rest) {
  const styles = useStyles("parts", "coach", "hints", "review", "seen");
  // The back button can bring this page back just as it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  if (rest) return styles.then(() => showSavedHand(root, rest));
  const carried = await carriedFile();
  if (carried) return styles.then(() => showLinkedHand(root, carried));

  /** @type {[RulesEntry[], unknown]} */
  const [allRules] = await Promise.all([api("/rules"), styles]);
  const kept = recall("seenHand");
  const begun = [...kept.entries, ...kept.later, ...kept.picked, ...kept.typed].length > 0;
  const wanted = begun ? kept.rules : recall("rules");
  const rules = allRules.find(({ id }) => id === wanted) ?? allRules[0];
  if (begun && rules.id !== wanted) toast(`This hand's rules are gone. It is now ${rules.name}.`);

  const hand = await KeptHand.under(rules.id);
  const setup = new Setup(hand, allRules);
  const story = new Story(hand, async () => {
    if (!(await confirmed("Start a new hand?", "This one will be forgotten.", "Start"))) return;
    await hand.line;
    entering.text.value = "";
    await hand.change({ entries: [], later: [], picked: [], typed: "" });
    setup.element.open = true;
    setup.summary.focus();
  });
  const entering = new Entering(hand, () => story.checkAll());
  const upload = h("a", { href: "#saved" }, "review a saved game");
  const intro = h("p", { class: "intro" }, "Enter a hand as you saw it, or ", upload, ".");
  let entered = kept.entries.length;
  hand.onchange = () => {
    const now = hand.state.entries.length;
    for (const part of [setup, entering, story]) part.paint();
    if (now !== entered && !setup.element.contains(document.activeElement)) {
      if (!entered) setup.element.open = false;
      if (entering.element.getBoundingClientRect().top < 0) entering.element.scrollIntoView();
    }
    intro.hidden = now > 0;
    entered = now;
  };
  await hand.change();
  const sides = [
    [setup.element, entering.element],
    [story.element, savedGamePanel()],
  ].map((panels) => h("div", { class: "stack" }, panels));
  fill(root, page("What was right?", intro, h("div", { class: "coach" }, sides)));
  if (here().hash === "#saved") document.getElementById("saved")?.scrollIntoView();
}
