// Small helpers for the words on the page.

/** "a, b and c". @param {string[]} words */
export function listed(words) {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");
}

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A score, with a minus sign that is wide enough to notice. @param {number} number */
export function figure(number) {
  return String(number).replace("-", "−");
}

/** A sentence with its scores written as `figure` writes them. @param {string} text */
export function withMinusSigns(text) {
  return text.replace(/(^|\s)-(?=\d)/g, "$1−");
}

/** @param {number} number */
export function signed(number) {
  return number > 0 ? `+${number}` : figure(number);
}

/** A whole number as people type one: "1,000", "1 000", "−250", "500.0", "300 points". Else null. @param {string} text */
export function wholeNumber(text) {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[−\p{Pd}]|minus/gu, "-")
    .replace(/(?:points?|pts?|cards?)\.?\s*$/, "")
    .trim();
  const parts = /^([-+]?)\s*(\d+|[1-9]\d{0,2}(?:[,.'’ ]\d{3})+)(?:\.0{0,2})?$/.exec(plain);
  return parts && Number(parts[1] + parts[2].replace(/\D/g, ""));
}

export const DUMMY = "Dummy";

/** What to call a moon. @param {{sun?: boolean}} contract */
export function shotName({ sun }) {
  return sun ? "sun" : "moon";
}

/** How long a game is, after "playing": "to 500". @param {{target: number, goal?: string | null}} rules */
export function goalOf({ target, goal }) {
  return goal ?? `to ${target}`;
}
