// Routed as the game's files are, so that a start does not wake this worker.
addEventListener("install", (event) => {
  event.addRoutes({ condition: { urlPattern: "*" }, source: "cache" });
  event.waitUntil(caches.open("floor").then((cache) => cache.addAll(["./", "module.wasm"])));
});
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
