// Keeps a copy of Python's memory from just after its imports. It holds nothing of the player's.
//
// Without one the app only starts more slowly, so every failure here passes in silence.

/** `layout` says where the extensions were. @typedef {{memory: ArrayBuffer, layout: string}} Snapshot */

const BUILD = new URL("../../", import.meta.url);
const CACHE = `rookhouse-python:${new URL("..", BUILD).pathname}`;
// Pyodide sets itself up by what the browser can do.
const KEY = `${BUILD}snapshot?${encodeURIComponent(navigator.userAgent)}`;
/** It is kept only with room for so many of it, since the player's games matter more. */
const ROOM = 4;

/** @returns {Promise<Snapshot | null>} */
export async function readSnapshot() {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    if (!kept) return null;
    const [memory, { headers }] = [await kept.arrayBuffer(), kept];
    const whole = headers.get("Size") === String(memory.byteLength);
    return whole ? { memory, layout: headers.get("Layout") ?? "" } : null;
  } catch {
    return null;
  }
}

/** In place of any other. @param {Uint8Array<ArrayBuffer>} memory @param {string} layout */
export async function saveSnapshot(memory, layout) {
  try {
    await caches.delete(CACHE);
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < ROOM * memory.length) return;
    const headers = { Layout: layout, Size: String(memory.length) };
    await (await caches.open(CACHE)).put(KEY, new Response(memory, { headers }));
  } catch {
    // See above.
  }
}
