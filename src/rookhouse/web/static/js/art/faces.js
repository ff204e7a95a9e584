// Who has which face. Bots are birds, and a person who has not chosen is an animal.

import { ANIMALS, BIRDS, creature } from "./creatures.js";
import { element } from "./draw.js";
import { PEOPLE, person } from "./people.js";

/** @typedef {{name: string, kind?: string, face?: string | null}} Someone */

/** @param {string} id */
export function face(id) {
  const [fill, drawing] = id in PEOPLE ? person(id) : creature(id);
  return element(
    "svg",
    { viewBox: "0 0 100 100", class: "face", "aria-hidden": "true", "data-face": id },
    element("rect", { width: 100, height: 100, fill }),
    drawing,
  );
}

/** The same name always gets the same face, unless it is taken. @param {Someone} someone @param {string[]} [taken] */
export function faceOf({ name, kind, face: chosen }, taken = []) {
  if (chosen) return chosen;
  const ids = Object.keys(kind === "bot" ? BIRDS : ANIMALS);
  const own = ids.indexOf(name.toLowerCase());
  const first = own < 0 ? [...name].reduce((sum, each) => sum + each.charCodeAt(0), 0) : own;
  const inTurn = ids.map((_, step) => ids[(first + step) % ids.length]);
  return inTurn.find((id) => !taken.includes(id)) ?? inTurn[0];
}

/** A room's people with a face each, whatever order they are listed in. @template {Someone} T @param {T[]} people */
export function withFaces(people) {
  const byName = [...people].sort((a, b) => a.name.localeCompare(b.name));
  const faces = facesOf(byName);
  return people.map((person) => ({ ...person, face: faces[byName.indexOf(person)] }));
}

/** A face for each of a company, different as far as may be. @param {Someone[]} company */
export function facesOf(company) {
  const taken = company.flatMap((someone) => someone.face ?? []);
  return company.map((someone) => {
    const id = faceOf(someone, taken);
    taken.push(id);
    return id;
  });
}
