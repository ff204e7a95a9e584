// Choosing a face in a room, which then goes with its member to every device.

import { face } from "../art/faces.js";
import { openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { capitalised } from "../words.js";

/** @param {string[]} faces @param {string} chosen @param {(id: string) => unknown} choose */
export function openFaces(faces, chosen, choose) {
  const choices = faces.map((id) => {
    function pick() {
      dialog.close();
      choose(id);
    }
    const attributes = { "aria-label": capitalised(id), "aria-pressed": String(id === chosen) };
    return button(face(id), pick, attributes);
  });
  const dialog = openDialog("Choose a face", h("div", { class: "gallery" }, choices));
}
