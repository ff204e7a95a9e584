// Names made to fit a small place, so that Grandma Rose is still not taken for Grandma June.

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text In bold, in ems. */
function widthOf(text) {
  if (!widths.has(text)) {
    ruler.font = "800 100px Nunito, system-ui, sans-serif";
    widths.set(text, ruler.measureText(text).width / 100);
  }
  return widths.get(text) ?? 0;
}

/** @param {string} text @param {number} ems @param {number} [tail] Letters kept from the end. */
function cut(text, ems, tail = 0) {
  if (widthOf(text) <= ems) return text;
  const letters = [...text];
  const end = `…${letters.splice(letters.length - tail).join("")}`;
  while (letters.length > 1 && widthOf(letters.join("") + end) > ems) letters.pop();
  return letters.join("").trim() + end;
}

/** @param {string} name @param {string[]} others @param {number} ems */
export function shortName(name, others, ems) {
  const words = name.split(" ");
  for (let kept = words.length; kept > 0; kept--) {
    const start = words.slice(0, kept).join(" ");
    const shared = kept < words.length && others.some((other) => other.startsWith(start));
    if (!shared && widthOf(start) <= ems) return start;
  }
  const theirs = others.flatMap((other) => other.split(" "));
  const own = words.find((word) => !theirs.includes(word) && /\p{L}/u.test(word));
  if (!own) return cut(name, ems, 3);
  const short = cut(own, ems);
  return theirs.some((word) => cut(word, ems) === short) ? cut(own, ems, 3) : short;
}
