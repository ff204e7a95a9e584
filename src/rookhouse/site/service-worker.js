// Keeps one whole version of the site, for use with no network. The build fills in its files.
//
// They are kept by their hashes, so an update fetches only what has changed. It installs only once
// it has them all, and then waits until the app is closed or the player asks for it.

/** By its path, each file's hash and size. */
const FILES = "@FILES@";
const { scope } = self.registration;
const CACHE = `rookhouse:${new URL(scope).pathname}`;
const AT_ONCE = 6;
// Hosts differ, and a browser runs a script only if its type is right.
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

const keyOf = (path) => `${scope}?${encodeURIComponent(FILES[path][0])}.${path.split(".").pop()}`;

/** Fetches a file, and keeps it if it is the right one. */
async function download(cache, path, onbytes = () => {}) {
  const response = await fetch(scope + path, { cache: "no-cache" });
  const parts = [];
  for (const reader = response.body.getReader(); ; ) {
    const { value, done } = await reader.read();
    if (done) break;
    parts.push(value);
    onbytes(value.length);
  }
  const bytes = await new Blob(parts).arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  // Some hosts add to each page that they send, so a page need only be this version's.
  const right = path.endsWith(".html")
    ? response.ok && (path !== "index.html" || new TextDecoder().decode(bytes).includes("@FOLDER@"))
    : `sha256-${btoa(String.fromCharCode(...hash))}` === FILES[path][0];
  if (!right) throw new Error(`${path} is not of this version`);
  const headers = { "Content-Type": TYPES[path.split(".").pop()] ?? "application/octet-stream" };
  await cache.put(keyOf(path), new Response(bytes, { headers }));
}

async function install() {
  const cache = await caches.open(CACHE);
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const left = Object.keys(FILES).sort((a, b) => FILES[a][1] - FILES[b][1]);
  const total = left.reduce((sum, path) => sum + FILES[path][1], 0);
  let [got, told] = [0, 0];
  function onbytes(count) {
    got += count;
    if (got - told < total / 200) return;
    told = got;
    for (const tab of tabs) tab.postMessage({ scope, share: got / total });
  }
  async function fetchSome() {
    for (let path = left.pop(); path; path = left.pop()) {
      if (await cache.match(keyOf(path))) onbytes(FILES[path][1]);
      else await download(cache, path, onbytes);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

async function activate() {
  await self.clients.claim();
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const key of await cache.keys()) {
    // A still newer version may be counting on it.
    if (self.registration.installing || self.registration.waiting) return;
    if (!wanted.has(key.url)) await cache.delete(key);
  }
}

async function answer(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  if (kept) return kept;
  await download(cache, path);
  return cache.match(keyOf(path));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "update" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(scope, "") || "index.html";
  if (request.method !== "GET" || !Object.hasOwn(FILES, path)) return;
  event.respondWith(answer(path).catch(() => fetch(request)));
});
