// Lets a served book be installed, and read offline. A book that is opened from files needs neither.
"use strict";

if (location.protocol !== "file:") {
  const beside = (name) => new URL(name, document.currentScript.src);
  const manifest = { rel: "manifest", href: beside("manifest.json") };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  navigator.serviceWorker?.register(beside("worker.js"));
}
