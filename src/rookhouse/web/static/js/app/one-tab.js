// One tab at a time runs the app. Where there are no locks, `Stored.write` still guards the data.

// A tab that is being reloaded lets go a moment late.
const PATIENCE = 1500;

/** Whether this tab has the app, until `onlost`. @param {string} name @param {() => void} onlost @returns {Promise<boolean>} */
export function claim(name, onlost) {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    let held = false;
    function hold() {
      held = true;
      resolve(true);
      return new Promise(() => {});
    }
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(), PATIENCE);
    navigator.locks.request(name, { signal: waiting.signal }, hold).catch((error) => {
      if (held) onlost();
      else resolve(error.name === "SecurityError");
    });
  });
}

/** @param {string} name */
export async function takeOver(name) {
  await navigator.locks?.request(name, { steal: true }, () => {});
  location.reload();
}
