// A service worker that explains a stopped server. It caches nothing, so nothing is ever stale.

const STOPPED = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Rookhouse</title>
<body style="background:#0f3329;color:#f7f0de;font:1.2rem/1.5 system-ui;margin:15vh auto;max-width:26em;padding:1em">
<main><h1>Rookhouse is not answering</h1>
<p>Your games are safe. Start Rookhouse again, or check your connection.
If someone else runs it, ask whether its link has changed.</p>
<p><a href="" style="color:#e2b455">Try again</a></p></main></html>`;

self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  event.respondWith(fetch(event.request).catch(() => new Response(STOPPED, { headers })));
});
