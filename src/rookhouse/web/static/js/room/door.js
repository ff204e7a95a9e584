// A room's door: what a link shows to a device that is not in yet.

import { here, replaceAddress } from "../address.js";
import { api, Refusal, report } from "../api.js";
import { face, faceOf, withFaces } from "../art/faces.js";
import { icon } from "../art/icons.js";
import { leadOn, openDialog } from "../dialog.js";
import { button, fill, form, h, useStyles, wait } from "../dom.js";
import { huddle, portrait, whole } from "../parts.js";
import { usualFace } from "../profile.js";
import { remember } from "../storage.js";
import { field, page, panel } from "../widgets.js";
import { enterRoom } from "./current.js";
import { openFaces } from "./faces.js";
import { takeASeat } from "./sitting.js";

/** @import { Door, Entered, Info, Knock, Person, RoomList } from "../types.js" */

const ASK_EVERY = 1500;
const FACES_AT_THE_DOOR = 5;
const SPENT = "That personal link has been used, or is too old. You can still ask to be let in.";

/** Settles once this device is in the room that the address invites it to. @param {HTMLElement} root */
export async function comeIn(root) {
  const secrets = new URLSearchParams(here().hash.slice(1));
  const link = { join: secrets.get("join"), personal: secrets.get("personal") };
  const door = await api("/door", { body: link }).catch(async (error) => {
    // A member's bookmark may hold a link that has since been replaced.
    /** @type {RoomList} */
    const { rooms } = await api("/rooms");
    if (!rooms.length || error.code !== "closed") throw error;
  });
  if (door && (!door.you || (door.invited && door.invited !== door.you))) {
    const [info] = await Promise.all([api("/info"), useStyles("parts", "profile", "room")]);
    await new Promise((inside) => new Doorway(root, info, link, door, inside).show());
    fill(root);
    const table = here().pathname.match(/^\/t\/(\w+)$/)?.[1];
    if (table && !secrets.has("seat")) await takeASeat(table.toLowerCase());
  }
  if (door) enterRoom(door.room);
  // The room's own secret stays, so that "Open in browser" in a messaging app still leads here.
  secrets.delete("personal");
  replaceAddress(`${here().pathname}${here().search}#${secrets}`);
}

class Doorway {
  /**
   * @param {HTMLElement} root @param {Info} info @param {Record<string, string | null>} link
   * @param {Door} door @param {(value?: unknown) => void} inside
   */
  constructor(root, info, link, door, inside) {
    this.root = root;
    this.info = info;
    this.link = link;
    this.door = door;
    this.inside = inside;
    this.busy = false;
    /** What a newcomer has chosen, if anything. */
    this.face = usualFace(info);
    /** The knock whose answer is awaited. @type {Knock | null} */
    this.knock = null;
  }

  show() {
    const { knock, invited } = this.door;
    if (invited) this.showWelcome(invited);
    else if (knock) this.showWaiting(knock);
    else this.showChoice(this.link.personal ? SPENT : undefined);
  }

  /** @param {...import("../dom.js").Children} content */
  put(...content) {
    this.knock = null;
    const column = h("div", { class: "stack door", tabindex: -1 }, ...content);
    fill(this.root, page(this.door.name, column));
    scrollTo(0, 0);
    column.focus({ preventScroll: true });
  }

  /** @param {string} name */
  greeted(name) {
    return huddle([this.door.people.find((person) => person.name === name) ?? { name }]);
  }

  /** @param {string} name */
  showWelcome(name) {
    const { you } = this.door;
    this.put(
      this.greeted(name),
      panel(
        `Welcome, ${whole(name)}`,
        h("p", {}, `This link is for ${name} alone, and it works once.`),
        you && h("p", {}, `This device is now ${you}'s. It would become ${name}'s.`),
        h(
          "div",
          { class: "stack" },
          button("Come in", () => this.enter("personal"), { class: "primary big" }),
          you
            ? button(`Stay as ${you}`, () => this.inside())
            : button(`I am not ${name}`, () => this.showChoice()),
        ),
      ),
    );
  }

  /** @param {string} [news] */
  showChoice(news) {
    const people = withFaces(this.door.people);
    const taken = people.map(({ face }) => face);
    const name = h("input", {
      type: "text",
      required: true,
      maxlength: this.info.limits.name,
      autocomplete: "given-name",
      autocapitalize: "words",
    });
    const names = people.map((person) =>
      button([portrait(person), whole(person.name)], () => this.ask(person)),
    );
    const shownFace = () => this.face || faceOf({ name: name.value.trim() }, taken);
    const draw = () => fill(mirror, face(shownFace()), icon("pencil"));
    const choose = () =>
      openFaces(this.info, shownFace(), (id) => {
        this.face = id;
        draw();
      });
    const mirror = button("", choose, { class: "mirror", "aria-label": "Choose a face" });
    name.addEventListener("input", draw);
    this.put(
      news && h("p", { class: "panel", role: "alert" }, news),
      people.length > 0 && huddle(people.slice(0, FACES_AT_THE_DOOR)),
      panel(
        names.length ? "New here?" : "Welcome!",
        form(
          { class: "stack" },
          () => this.join(name.value.trim(), shownFace()),
          h("div", { class: "newcomer" }, draw(), field("Your name", name)),
          h("button", { class: "primary big" }, "Join the room"),
        ),
      ),
      names.length > 0 &&
        panel(
          "Been here before?",
          h("small", {}, "Tap your name."),
          h("div", { class: "names" }, names),
        ),
    );
  }

  /** @param {string} name @param {string} face The one that they saw beside it. */
  join(name, face) {
    const namesake = this.door.people.find(
      (person) => person.name.localeCompare(name, undefined, { sensitivity: "accent" }) === 0,
    );
    if (!namesake) return this.enter("join", { name }, face);
    const question = h("p", {}, `There is already someone called ${namesake.name} here.`);
    openDialog("Is that you?", question, [
      leadOn(`No, I am another ${name}`, () => this.enter("join", { name }, face)),
      leadOn("Yes, that's me", () => this.ask(namesake), "primary"),
    ]);
  }

  /** @param {Person} person */
  ask(person) {
    return this.enter("knock", person);
  }

  /** @param {string} way @param {{name?: string}} [fields] */
  async enter(way, fields = {}, face = this.face) {
    if (this.busy) return;
    this.busy = true;
    const body = { ...this.link, ...fields, face };
    try {
      /** @type {Entered} */
      const entered = await api(`/door/${way}`, { body });
      /** @type {Door} */
      const { you, knock } = await api("/door", { body: this.link });
      if (!you && !knock) {
        throw new Refusal("cookies", "This browser refuses cookies. Allow them, and try again.");
      }
      if (entered.knock) return this.showWaiting(entered.knock);
      if (way === "join" && entered.name.endsWith(")") && entered.name !== fields.name) {
        const why = "That tells you from the other. Tap your name in the room to change it.";
        await told(`You are ${whole(entered.name)}`, why);
      }
      this.arrive(entered.name);
    } catch (error) {
      report(error);
    } finally {
      this.busy = false;
    }
  }

  /** @param {Knock} knock */
  showWaiting(knock) {
    const keepers = this.door.people.filter(({ keeper, name }) => keeper && name !== knock.name);
    const helper = keepers.map(({ name }) => name).join(" or ") || "whoever runs Rookhouse";
    this.put(
      this.greeted(knock.name),
      panel(
        `Hello, ${whole(knock.name)}`,
        h("p", {}, "We need to be sure that it is you. Your number is"),
        h("p", { class: "number" }, knock.number),
        h(
          "p",
          {},
          `Tell it to ${helper}, who will let you in. `,
          "Or open the room on a phone or computer that you have used here, and let yourself in.",
        ),
        h("p", { role: "status", class: "waiting" }, "Waiting… This page will go on by itself."),
        h(
          "div",
          { class: "stack" },
          button(`I am another ${knock.name}`, () => this.enter("join", { name: knock.name })),
          button(`I am not ${knock.name}`, () => this.withdraw(knock)),
        ),
      ),
    );
    this.knock = knock;
    this.awaitAnswer(knock);
  }

  /** @param {Knock} knock */
  async withdraw(knock) {
    // Or the knock's end would be taken for a refusal.
    this.knock = null;
    try {
      this.door = await api("/door/withdraw", { body: this.link });
      this.showChoice();
    } catch (error) {
      this.showWaiting(knock);
      report(error);
    }
  }

  /** @param {Knock} knock */
  async awaitAnswer(knock) {
    while (this.knock === knock) {
      await wait(ASK_EVERY);
      /** @type {Door | Refusal} */
      const door = await api("/door", { body: this.link }).catch((error) => error);
      if (this.knock !== knock) return;
      if (this.busy) continue;
      if (door instanceof Refusal) {
        if (door.code === "closed") return location.reload();
      } else if (door.you) {
        return this.arrive(door.you);
      } else if (!door.knock) {
        this.door = door;
        this.showChoice("You were not let in. You can ask again.");
      }
    }
  }

  /** @param {string} name */
  arrive(name) {
    this.knock = null;
    remember("name", name);
    this.inside();
  }
}

/** Says something, and settles once it has been read. @param {string} title @param {string} text */
function told(title, text) {
  const ok = button("OK", () => dialog.close(), { class: "primary" });
  const dialog = openDialog(title, h("p", {}, text), ok);
  return new Promise((closed) => dialog.addEventListener("close", closed));
}
