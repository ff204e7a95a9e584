// Taking a seat on the way to a table, so that nobody is asked to join twice.

import { wait } from "../dom.js";
import { Connection } from "../table/connection.js";

const PATIENCE = 4000;

/** Seats a member at a table that has not started. If it cannot, the table's own page says why. @param {string} code */
export async function takeASeat(code) {
  /** @type {(state: import("../types.js").State | null) => void} */
  let heard = () => {};
  const first = new Promise((resolve) => {
    heard = resolve;
  });
  const connection = new Connection(
    code,
    (message) => message.type === "state" && heard(message),
    (live) => live || heard(null),
  );
  const seated = first.then(
    (state) => state?.you === null && state.table.status === "lobby" && connection.ask("sit"),
  );
  await Promise.race([seated.catch(() => {}), wait(PATIENCE)]);
  connection.end();
}
