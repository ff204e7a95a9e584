// Keeps the second half of a double tap, or a held key, from pressing whatever has appeared,
// moved or changed meaning under the finger. Every other tap goes through.

// From lifting the finger to putting it down again, in milliseconds. Slow hands take about 500.
const DOUBLE_TAP = 750;
// How far the second half may stray, and the grid on which that patch is looked over, in pixels.
const FINGER = 33;
const GRID = 11;
const CONTROLS = "a, button, input, label, select, summary, textarea, [role=button], [role=tab]";
const CARRIED = "rookhouse.tap";

/**
 * @typedef {object} Sight A control, as it was when a finger landed on or beside it.
 * @property {Element} element
 * @property {Element | null} dialog
 * @property {string} meaning
 * @property {DOMRect} box
 *
 * @typedef {object} Tap After a page load only its time and place are left.
 * @property {number} time
 * @property {number} x
 * @property {number} y
 * @property {Sight} [pressed]
 * @property {Sight[]} [beside]
 * @property {number} [alike] How many controls read the same as the one pressed.
 * @property {boolean} [handled] Whether the page has had its turn to answer the tap.
 */

/** @type {Tap | null} */
let first = null;
let downAt = 0;
let keyed = false;
/** A pressed label passes a click of its own to this control. @type {Element | null} */
let labelled = null;

/** Whether the latest press came from a keyboard or a screen reader, not a pointer. */
export function usingKeys() {
  return keyed;
}

export function watchTaps() {
  const capture = { capture: true };
  takeOver();
  addEventListener("pageshow", (event) => event.persisted && takeOver());
  addEventListener("pagehide", handOver);
  addEventListener("pointerdown", onPointerDown, capture);
  // A list opens, and a box takes the focus, before any click.
  addEventListener("mousedown", (event) => isSlip(event) && holdBack(event), capture);
  addEventListener("click", onClick, capture);
  addEventListener("keydown", onKey, capture);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  downAt = timeOf(event);
  labelled = null;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  first = labelled = null;
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target } = event;
  if (!event.isTrusted || !(target instanceof Element) || target === labelled) return;
  if (isSlip(event)) return holdBack(event);
  keyed = event.detail === 0;
  labelled = target.closest("label")?.control ?? null;
  const tap = keyed ? null : noted(event, controlOf(target));
  first = tap;
  setTimeout(() => {
    labelled = null;
    if (tap) followRepaint(tap);
  });
}

/** @param {MouseEvent} event @param {Element} control @returns {Tap} */
function noted(event, control) {
  const { clientX: x, clientY: y } = event;
  const near = new Set();
  for (let across = -FINGER; across <= FINGER; across += GRID) {
    for (let down = -FINGER; down <= FINGER; down += GRID) {
      const found = document.elementFromPoint(x + across, y + down);
      if (found) near.add(controlOf(found));
    }
  }
  near.delete(control);
  const [pressed, ...beside] = [control, ...near].map(sight);
  return { time: timeOf(event), x, y, pressed, beside, alike: countAlike(control) };
}

/** A control that is drawn again by its own tap is still that control. @param {Tap} tap */
function followRepaint(tap) {
  const { pressed, x, y } = tap;
  const found = pressed && !pressed.element.isConnected && document.elementFromPoint(x, y);
  if (found && isPressedAgain(tap, sight(controlOf(found)))) pressed.element = controlOf(found);
  tap.handled = true;
}

/** @param {MouseEvent} event */
function isSlip({ target, detail, clientX: x, clientY: y }) {
  if (!first || !detail || !(target instanceof Element)) return false;
  const gap = downAt - first.time;
  if (gap < -DOUBLE_TAP || gap > DOUBLE_TAP) return false;
  if (Math.hypot(x - first.x, y - first.y) > FINGER) return false;
  const now = sight(controlOf(target));
  const wasThere = first.beside?.some((was) => meansTheSame(was, now) && covers(was.box, x, y));
  return !wasThere && !isPressedAgain(first, now);
}

/** @param {Tap} tap @param {Sight} now */
function isPressedAgain({ pressed, alike = 0, handled }, now) {
  if (!pressed || !meansTheSame(pressed, now)) return false;
  if (pressed.element === now.element) return true;
  // With one fewer of its kind, this is the next row's.
  if (pressed.element.isConnected || countAlike(now.element) < alike) return false;
  // A worded button that comes back later answers the next question. A + is still a +.
  return !handled || !now.element.matches("button") || !/\p{L}/u.test(wordsOn(now.element));
}

/** @param {Sight} was @param {Sight} now */
function meansTheSame(was, now) {
  if (!now.meaning) return was.element === now.element;
  return was.meaning === now.meaning && was.dialog === now.dialog;
}

/** @param {DOMRect} box @param {number} x @param {number} y */
function covers({ left, right, top, bottom }, x, y) {
  return x >= left - 2 && x <= right + 2 && y >= top - 2 && y <= bottom + 2;
}

/** @param {Element} element @returns {Sight} */
function sight(element) {
  const field = element instanceof HTMLLabelElement ? element.control : element;
  const facts = element.matches(CONTROLS) && [
    element.getAttribute("aria-label") ?? wordsOn(element),
    ["data-key", "href", "name", "disabled"].map((name) => field?.getAttribute(name)),
    // At a table, the same button means something else once the game has moved on.
    element.closest("[data-version]")?.getAttribute("data-version"),
  ];
  const meaning = facts ? JSON.stringify(facts) : "";
  const box = element.getBoundingClientRect();
  return { element, dialog: element.closest("dialog"), meaning, box };
}

/** @param {Element} element */
function controlOf(element) {
  const control = element.closest(CONTROLS) ?? element;
  return (control.matches("input") && control.closest("label")) || control;
}

/** @param {Element} element */
function wordsOn(element) {
  return element.textContent ?? "";
}

/** @param {Element} control */
function countAlike(control) {
  if (!control.matches(CONTROLS)) return 0;
  const words = wordsOn(control);
  return [...document.querySelectorAll(control.tagName)].filter((each) => wordsOn(each) === words)
    .length;
}

/** Marks the control for a moment, so that whoever did mean it taps again. @param {MouseEvent} event */
function holdBack(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  const control = controlOf(/** @type {Element} */ (event.target));
  if (!control.matches(CONTROLS) && getComputedStyle(control).cursor !== "pointer") return;
  const mark = { outline: "3px dashed currentColor", outlineOffset: "-3px", opacity: 0.7 };
  control.animate([mark, mark], { id: "held-back", duration: 450 });
}

/** By a clock that two pages share. @param {Event} event */
function timeOf(event) {
  return Date.now() - (performance.now() - event.timeStamp);
}

function handOver() {
  try {
    sessionStorage.setItem(CARRIED, JSON.stringify(first, ["time", "x", "y"]));
  } catch {
    // Without storage, the guard ends with the page.
  }
}

function takeOver() {
  try {
    first = JSON.parse(sessionStorage.getItem(CARRIED) ?? "null");
  } catch {
    first = null;
  }
}
