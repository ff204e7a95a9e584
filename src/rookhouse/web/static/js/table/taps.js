// Keeps a double tap, or a held key, from pressing whatever appears next under the finger.

const DOUBLE_TAP = 1600;
const FINGER = 24;

/** @type {MouseEvent | null} */
let latest = null;
/** @type {MouseEvent | null} */
let spent = null;
let keyed = false;

/** Ignores a tap that soon lands where the latest one did. */
export function ignoreSecondTap() {
  spent = latest;
}

/** Whether the latest press came from a keyboard or a screen reader, not a pointer. */
export function usingKeys() {
  return keyed;
}

export function watchTaps() {
  addEventListener(
    "click",
    (event) => {
      const repeat =
        spent &&
        event.detail > 0 &&
        event.timeStamp - spent.timeStamp < DOUBLE_TAP &&
        Math.hypot(event.clientX - spent.clientX, event.clientY - spent.clientY) < FINGER;
      if (repeat) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else {
        keyed = event.detail === 0;
        latest = keyed ? null : event;
        spent = null;
      }
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    { capture: true },
  );
}
