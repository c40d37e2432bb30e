// The service worker. It keeps one build whole in a cache of its own, and serves from there.
import type { Order, Stock } from "../orders.ts";

declare const self: ServiceWorkerGlobalScope;
/** From the bundler: a checksum of the build, its first script, and every file but the page. */
declare const BUILD: { id: string; script: string; files: readonly string[] };

const PAGE = "index.html";
/** In case the page that asked for a hold is closed. */
const LONGEST_HOLD_MS = 20_000;

const { scope } = self.registration;
/** Several copies of the arcade may share an origin. */
const family = `pentacade ${scope} `;
const cacheName = family + BUILD.id;

let download = new AbortController();
let restocking: Promise<void> | null = null;
let hold: { over: Promise<void>; end(): void } | null = null;

/** A file under `assets/` has its checksum in its name, so any build's copy will do. */
function kept(name: string): Promise<Response | undefined> {
  const where = name.startsWith("assets/") ? {} : { cacheName };
  return caches.match(scope + name, { ...where, ignoreVary: true });
}

/** Gives way to a game that the player is waiting for, and then starts again. */
async function fetchPatiently(name: string): Promise<Response> {
  for (;;) {
    while (hold) await hold.over;
    download = new AbortController();
    const { signal } = download;
    try {
      const cache = name.startsWith("assets/") ? "default" : "no-cache";
      const response = await fetch(scope + name, { signal, cache, priority: "low" });
      // A redirected response cannot answer a navigation, but its copy can.
      return new Response(await response.blob(), response);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}

/** Refuses another build's page, as from a site that is half uploaded. */
async function keepPage(): Promise<void> {
  const page = await fetchPatiently(PAGE);
  if (!page.ok || !(await page.clone().text()).includes(BUILD.script)) {
    throw new Error("The page is of another build.");
  }
  await (await caches.open(cacheName)).put(scope + PAGE, page);
}

async function keepBuild(): Promise<void> {
  const cache = await caches.open(cacheName);
  await keepPage();
  for (const name of BUILD.files) {
    const file = (await kept(name)) ?? (await fetchPatiently(name));
    // Some hosts answer for a missing file with a page.
    if (!file.ok || file.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error(`${name} is missing from the site.`);
    }
    await cache.put(scope + name, file);
  }
}

async function isWhole(): Promise<boolean> {
  const urls = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return [PAGE, ...BUILD.files].every((name) => urls.has(new URL(name, scope).href));
}

async function restock(page: ExtendableMessageEvent["source"]): Promise<void> {
  const tell = (stock: Stock): void => page?.postMessage(stock);
  if (!(await isWhole())) {
    tell({ whole: false });
    restocking ??= keepBuild().finally(() => {
      restocking = null;
    });
    // Without a connection it fails, and the page asks again.
    await restocking.catch(() => {});
  }
  tell({ whole: await isWhole() });
}

/** Another tab may be in the middle of a match of an older build. */
async function dropOtherBuilds(script: string): Promise<void> {
  const alone = (await self.clients.matchAll()).length <= 1;
  const { installing, waiting } = self.registration;
  if (!alone || script !== scope + BUILD.script || installing || waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
}

function beginHold(): void {
  let end = (): void => {};
  const over = new Promise<void>((resolve) => {
    const timer = setTimeout(() => end(), LONGEST_HOLD_MS);
    end = () => {
      clearTimeout(timer);
      hold = null;
      resolve();
    };
  });
  hold = { over, end };
  download.abort();
}

async function obey({ data, source }: ExtendableMessageEvent): Promise<void> {
  const message: Order = data;
  if (message.order === "restock") return restock(source);
  if (message.order === "take_over") return self.skipWaiting();
  if (message.order === "tidy") {
    await dropOtherBuilds(message.script);
    // A publisher may have edited the page, as to name a server.
    return keepPage().catch(() => {});
  }
  hold?.end();
  if (message.order === "hold") beginHold();
}

self.addEventListener("install", (event) => event.waitUntil(keepBuild()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(obey(event)));

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/s, "") || PAGE;
  if (name !== PAGE && !name.startsWith("assets/") && !BUILD.files.includes(name)) return;
  const copy = kept(name).catch(() => undefined);
  event.respondWith(copy.then((found) => found ?? fetch(event.request)));
});
