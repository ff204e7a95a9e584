// Keeps a copy of Python's memory from just after its imports. It holds nothing of the player's.
//
// Without one the app only starts more slowly, so every failure here passes in silence.

import { readInto, release } from "./buffers.js";

/** `layout` says where the extensions were. @typedef {{memory: Uint8Array, layout: string}} Snapshot */

const BUILD = new URL("../../", import.meta.url);
const CACHE = `rookhouse-python:${new URL("..", BUILD).pathname}`;
// Pyodide sets itself up by what the browser can do.
const KEY = `${BUILD}snapshot?${encodeURIComponent(navigator.userAgent)}`;
/** It is kept only with room for so many of it, since the player's games matter more. */
const ROOM = 4;
const PIECE = 1 << 20;

/** @returns {Promise<Snapshot | null>} */
export async function readSnapshot() {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    if (!kept?.body) return null;
    const memory = await readInto(kept.body, Number(kept.headers.get("Size")));
    return { memory, layout: kept.headers.get("Layout") ?? "" };
  } catch {
    return null;
  }
}

/** In place of any other. `memory` is used up. @param {Uint8Array<ArrayBuffer>} memory @param {string} layout */
export async function saveSnapshot(memory, layout) {
  try {
    await caches.delete(CACHE);
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < ROOM * memory.length) return;
    const headers = { Layout: layout, Size: String(memory.length) };
    await (await caches.open(CACHE)).put(KEY, new Response(inPieces(memory), { headers }));
  } catch {
    // See above.
  } finally {
    release(memory.buffer);
  }
}

/** A response would copy the whole. @param {Uint8Array} bytes */
function inPieces(bytes) {
  let sent = 0;
  return new ReadableStream({
    pull(stream) {
      stream.enqueue(bytes.subarray(sent, sent + PIECE));
      sent += PIECE;
      if (sent >= bytes.length) stream.close();
    },
  });
}
