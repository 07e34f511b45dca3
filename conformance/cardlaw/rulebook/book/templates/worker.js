// Stores the whole book at the first visit, and answers from that copy when the network does not.
"use strict";

const PATHS = {{ paths | tojson }};
// One site may serve several books, each in a folder of its own.
const BOOK = `cardlaw ${registration.scope} `;
const COPY = BOOK + {{ digest | tojson }};
const PATIENCE_MS = 3000;

async function store() {
  const cache = await caches.open(COPY);
  await cache.addAll(PATHS.map((path) => new Request(path, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(BOOK) && name !== COPY);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

// The response is made anew, since a browser opens no page from one that was redirected.
async function stored(request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  const options = { cacheName: COPY, ignoreVary: true };
  // Some hosts drop the ending from the address of a page.
  const found = (await caches.match(path, options)) ?? (await caches.match(`${path}.html`, options));
  return found && new Response(found.body, found);
}

// The network comes first, so that a book which has changed is seen at once.
async function answer(request) {
  const fetched = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, late]).catch(() => null);
  return response ?? (await stored(request)) ?? fetched;
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(answer(event.request));
});
