// Choosing a face in a room, which then goes with its member to every device.

import { leadOn, openDialog } from "../dialog.js";
import { faceChoices } from "../profile.js";

/** @param {import("../types.js").Info} info @param {string} shown @param {(id: string) => unknown} choose */
export function openFaces(info, shown, choose) {
  let chosen = shown;
  const choices = faceChoices(info, "It shows here, and at each new table.", shown, (id) => {
    chosen = id;
  });
  openDialog(
    "Choose a face",
    choices,
    leadOn("Use this face", () => choose(chosen), "primary"),
  );
}
