// A person's own name and face.

import { face, faceOf } from "./art/faces.js";
import { openDialog } from "./dialog.js";
import { button, form, h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { field } from "./widgets.js";

/** @import { Info } from "./types.js" */

/** What a screen reader says of each face. An animal is called by its id. @type {Record<string, string>} */
const LOOKS = {
  rose: "White bun and glasses",
  walt: "Bald, with glasses",
  june: "Grey curls",
  otis: "White beard",
  maya: "Long black hair",
  theo: "Brown beard",
  ivy: "Red bunches",
  gus: "Straw hat",
  nina: "Long fair hair",
  sam: "Red cap",
  ada: "Black bob and glasses",
  leo: "Short black hair",
};

/** @param {Info} info */
export function usualName(info) {
  return info.room?.you ?? recall("name");
}

/** The face to send, if one was ever chosen. @param {Info} info */
export function usualFace(info) {
  return info.faces.includes(recall("face")) ? recall("face") : undefined;
}

/** @param {Info} info @param {string} name */
export function ownFace(info, name) {
  return face(faceOf({ name: name || "Player", face: usualFace(info) }));
}

/** @param {Info} info @param {string} legend @param {string | undefined} chosen @param {(id: string) => void} choose */
export function faceChoices(info, legend, chosen, choose) {
  const choices = info.faces.map((id) => {
    const label = LOOKS[id] ?? id;
    const radio = { type: "radio", name: "face", checked: id === chosen, "aria-label": label };
    return h("label", {}, h("input", { ...radio, onchange: () => choose(id) }), face(id));
  });
  return h("fieldset", { class: "faces" }, h("legend", {}, legend), h("div", {}, choices));
}

/** A name to type and faces to choose from. `take` keeps them, and gives them. @param {Info} info @param {string} value @param {boolean} required @param {string} [chosen] */
export function profileFields(info, value, required, chosen = usualFace(info)) {
  const name = h("input", {
    type: "text",
    value,
    required,
    maxlength: info.limits.name,
    autocomplete: "given-name",
  });
  const faces = faceChoices(info, "Pick a face", chosen, (id) => {
    chosen = id;
  });
  function take() {
    remember("name", name.value.trim());
    if (chosen) remember("face", chosen);
    return { name: name.value.trim(), face: chosen };
  }
  return { name, nameField: field("Your name", name), faces, take };
}

/**
 * Gives null if the player cancels.
 * @param {Info} info @param {string} [value] @param {boolean} [required]
 * @param {string} [shown] The face that they have now.
 * @returns {Promise<{name: string, face?: string} | null>}
 */
export function askProfile(info, value = usualName(info), required = true, shown = undefined) {
  const { name, nameField, faces, take } = profileFields(info, value, required, shown);
  const accept = () => name.reportValidity() && dialog.close("yes");
  const dialog = openDialog("Who is playing?", form({ class: "stack" }, accept, nameField, faces), [
    button("Cancel", () => dialog.close()),
    button("OK", accept, { class: "primary" }),
  ]);
  // A phone's keyboard would cover the faces.
  if (matchMedia("(pointer: fine)").matches) name.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes" ? take() : null));
  });
}
