// Lets a card be dragged out of the hand and onto the table.

// A finger that moves less than this is tapping.
const SLOP = 12;
// How far up a card must be taken, in its own widths.
const FAR_ENOUGH = 0.8;

/**
 * @param {HTMLElement} hand
 * @param {() => boolean} movable
 * @param {(code: string, out: boolean) => unknown} drop `out` says that it left the hand. Until
 * this settles, the card stays where it was let go.
 */
export function allowDragging(hand, movable, drop) {
  let dragged = false;
  // A mouse clicks at the end of a drag.
  hand.addEventListener(
    "click",
    (event) => dragged && event.detail && event.stopPropagation(),
    true,
  );
  hand.addEventListener("pointerdown", (down) => {
    dragged = false;
    const button = down.target instanceof Element ? down.target.closest("button") : null;
    const code = button?.dataset.card ?? "";
    if (!button || !down.isPrimary || down.button || !movable()) return;
    const far = FAR_ENOUGH * (button.firstElementChild?.clientWidth ?? 0);
    const watch = new AbortController();
    /** @param {"pointermove" | "pointerup" | "pointercancel"} type @param {(x: number, y: number) => unknown} then */
    const on = (type, then) =>
      addEventListener(
        type,
        ({ pointerId, clientX, clientY }) =>
          pointerId === down.pointerId && then(clientX - down.clientX, clientY - down.clientY),
        { signal: watch.signal },
      );
    const putBack = () => {
      watch.abort();
      button.classList.remove("dragged", "out");
      button.style.transform = "";
    };
    on("pointermove", (x, y) => {
      dragged ||= Math.hypot(x, y) > SLOP;
      if (!dragged) return;
      button.classList.add("dragged");
      button.classList.toggle("out", -y > far);
      button.style.transform = `translate(${x}px, ${y}px)`;
    });
    on("pointercancel", putBack);
    on("pointerup", async (_, y) => {
      watch.abort();
      if (dragged) await drop(code, -y > far);
      putBack();
    });
  });
}
