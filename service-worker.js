// Keeps one whole build in a cache, and serves it. docs/hosting.md explains how an update arrives.

/**
 * Filled in by the assembler.
 * `hashed` gives the digest of each file named after its content; `plain` lists the others, bar the page.
 * @type {{id: string, hashed: Record<string, string>, plain: string[]}}
 */
// @ts-expect-error: defined at assembly
const build = BUILD;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const home = new URL(".", location.href);
/** Other apps, and other copies of this one, may share the origin's caches. */
const prefix = `sudoku:${home.pathname}:`;
const cacheName = prefix + build.id;
const files = [...Object.keys(build.hashed), ...build.plain];

/** @param {URL} url */
const isPage = (url) => url.pathname === home.pathname || url.pathname === `${home.pathname}index.html`;

/**
 * Fetches a file in full. The copy forgets any redirect, with which it could not answer a navigation.
 * @param {string} file
 * @param {RequestInit} options
 */
async function download(file, options) {
  const response = await fetch(file, options);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const body = await response.blob();
  const type = file.endsWith(".wasm") ? "application/wasm" : (response.headers.get("content-type") ?? "");
  return new Response(body, { headers: { "content-type": type } });
}

/** A file named after its content may come from any cache, as long as its digest is right. @param {string} file */
async function downloadHashed(file) {
  const integrity = build.hashed[file];
  return (
    (await caches.match(file)) ??
    download(file, { integrity }).catch(() => download(file, { integrity, cache: "reload" }))
  );
}

/** Some hosts add to a page, so it is known by its build's id and not by a digest. */
async function downloadPage() {
  const page = await download("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(build.id)) throw new Error("The page is of another build");
  return page;
}

/** Stores the whole build, or rejects. The page goes in last, so a cache that has it is complete. */
async function precache() {
  const [page, ...responses] = await Promise.all([
    downloadPage(),
    ...files.map((file) => (file in build.hashed ? downloadHashed(file) : download(file, { cache: "reload" }))),
  ]);
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
  await cache.put("./", page);
}

/** Deletes earlier builds, unless another window is open: it may still ask for their files. */
async function deleteEarlierBuilds() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter((client) => isPage(new URL(client.url))).length > 1) return;
  // Caches are listed oldest first. A later one is an update being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(cacheName))).map((name) => caches.delete(name)));
}

/** Fills the cache again if something else on the origin has emptied it, and tidies up. */
async function maintain() {
  if (!(await caches.match("./", { cacheName }))) await precache();
  await deleteEarlierBuilds();
}

/** @param {Request} request @param {URL} url */
async function respond(request, url) {
  const cached = isPage(url)
    ? caches.match("./", { cacheName })
    : // A page of an earlier build finds its own files in its own cache.
      caches.match(url, { cacheName }).then((response) => response ?? caches.match(url));
  return (await cached.catch(() => {})) ?? fetch(request);
}

/** Where it can, the browser serves this build's files from the cache without waking this worker. @param {any} event */
async function routeToCache(event) {
  const paths = ["", ...files];
  const route = (/** @type {string} */ path) => ({
    condition: { urlPattern: { baseURL: home.href, pathname: home.pathname + path, search: "" } },
    source: { cacheName },
  });
  await event.addRoutes?.(paths.map(route));
}

worker.addEventListener("install", (event) => {
  routeToCache(event).catch(() => {});
  event.waitUntil(precache().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Each page tells its build, and is told the current one.
worker.addEventListener("message", (event) => {
  event.source?.postMessage(build.id);
  if (event.data === build.id) event.waitUntil(maintain());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home.href)) return;
  const url = new URL(request.url);
  // Any other page below this folder belongs to someone else.
  if (request.mode !== "navigate" || isPage(url) || url.pathname.endsWith("/licenses.txt")) {
    event.respondWith(respond(request, url));
  }
});
