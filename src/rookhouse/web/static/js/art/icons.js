// Line drawings to go beside labels, each in a box of 24.

import { element, line } from "./draw.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  balance: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.5 3.5 0 0 0 6 0zM19 7l-3 7a3.5 3.5 0 0 0 6 0z",
  bid: "M13 3l8 8-4 4-8-8zM13 11L4 20M13 21h8",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  cards: "M10 4h10v15H10zM10 6L3 8l4 13 6-2",
  chat: "M4 5h16v11H11l-5 4v-4H4z",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 3",
  device: "M7 3h10v18H7zM11 18h2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  erase: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
  flag: "M6 21V4h12l-3 4 3 4H6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  house: "M3 11l9-8 9 8M5 10v11h14V10M10 21v-6h4v6",
  lesson: "M2 9l10-5 10 5-10 5zM6 11v6q6 4 12 0v-6M22 9v6",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  next: "M9 5l7 7-7 7",
  pad: "M5 3h14v18H5zM5 8h14M12 3v18M8 12h1M15 12h1M8 16h1M15 16h1",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 0 1 0 6.5M18 14.5q4 1 4 5.5",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5L21 21",
  tick: "M5 13l5 5 9-11",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  upload: "M12 15V4M7 8l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const box = { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" };
  return element("svg", box, line(PATHS[name], "currentColor", 2));
}
