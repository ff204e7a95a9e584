// What is in a box and not yet in the rules. It is known by the box's label, so it outlasts the box.

/** @import { Field } from "./fields.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Input */

/** @type {Map<string, {text: string, problem?: string}>} */
const unfinished = new Map();
/** @type {Map<string, {input: Input, finish: () => void, drop: () => void}>} */
const boxes = new Map();

export const typing = {
  onchange: () => {},

  /** By label, to be kept. */
  get texts() {
    const built = [...unfinished].filter(([label]) => boxes.get(label)?.input.isConnected);
    return Object.fromEntries(built.map(([label, { text }]) => [label, text]));
  },

  /** Before the boxes are built. */
  set texts(texts) {
    for (const [label, text] of Object.entries(texts)) unfinished.set(label, { text });
  },

  /** The first box on show whose text cannot be taken, and why. */
  get fault() {
    for (const [label, { problem }] of unfinished) {
      const input = boxes.get(label)?.input;
      if (problem && input && onShow(input)) return { input, label, problem };
    }
    return null;
  },

  finishAll() {
    for (const { input, finish } of boxes.values()) if (onShow(input)) finish();
  },

  dropAll() {
    for (const { drop } of boxes.values()) drop();
  },
};

/** A folded question counts, and one that does not apply does not. @param {Input} input */
function onShow(input) {
  return input.isConnected && !input.closest("[hidden]");
}

/**
 * Makes a box hold what is typed until it is taken. Text that cannot be taken stays, and is marked.
 * @param {Input} input It needs an `aria-label` that no other box has.
 * @param {(text: string) => string | void} take Gives the problem, if there is one.
 * @returns {Field & {finish: () => void, drop: () => void}}
 */
export function typed(input, take) {
  const label = String(input.getAttribute("aria-label"));
  let known = "";

  function show() {
    const { text = known, problem } = unfinished.get(label) ?? {};
    if (input.value !== text) input.value = text;
    input.setAttribute("aria-invalid", String(Boolean(problem)));
  }
  /** @param {{text: string, problem?: string} | null} now */
  function hold(now) {
    if (now) unfinished.set(label, now);
    else unfinished.delete(label);
    show();
    typing.onchange();
  }
  function finish() {
    const text = unfinished.get(label)?.text;
    if (text === undefined) return;
    const problem = take(text);
    if (!problem) known = text;
    hold(problem ? { text, problem } : null);
  }
  const drop = () => void (unfinished.has(label) && hold(null));

  const isMenu = input instanceof HTMLSelectElement;
  input.addEventListener("input", () =>
    hold(isMenu && !input.value ? null : { text: input.value }),
  );
  if (!isMenu) {
    input.addEventListener("change", finish);
    // A box that was built again, with its text, has no change to report.
    input.addEventListener("blur", () => unfinished.get(label)?.problem || finish());
  }
  boxes.set(label, { input, finish, drop });
  show();
  return {
    element: input,
    finish,
    drop,
    set(value) {
      known = String(value);
      show();
    },
  };
}
