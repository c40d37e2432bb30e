// The page's side of the service worker: when it downloads, and when a new build takes over.

import { Signal } from "@preact/signals";
import { games, standAlone } from "../catalog.ts";
import { hasPausedMatch } from "../saves/kept-matches.ts";
import { hasUnsavedEntries } from "../saves/store.ts";
import { watch } from "../watch.ts";
import { buttonPresses } from "../widgets/button.tsx";
import type { Order, Stock } from "./orders.ts";

/** A player who knows what he wants has tapped it by now. */
const QUIET_MS = 1500;
const CHECK_EVERY_MS = 60 * 60_000;
/** Nothing tells a page that the browser has emptied its cache. */
const RESTOCK_EVERY_MS = 5000;

/** Every game is kept for playing without a connection. */
export const offlineReady = new Signal(false);

/** There is none on plain http, and asking throws in a sandboxed frame. */
function findWorkers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD && !standAlone ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

const workers = findWorkers();
let registration: ServiceWorkerRegistration | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastCheck = Number.NEGATIVE_INFINITY;
/** A worker of another build has taken this page over. */
let outdated = false;
/** Whether the player is on the hub or a menu, and has touched nothing since coming there. */
let resting = (): boolean => false;

function send(worker: ServiceWorker | null | undefined, order: Order): void {
  worker?.postMessage(order);
}

function updateIfResting(): void {
  if (!resting() || hasUnsavedEntries()) return;
  if (outdated) location.reload();
  // A new build could not resume a paused match.
  else if (!games.some(({ id }) => hasPausedMatch(id)))
    send(registration?.waiting, { order: "take_over" });
}

function follow(found: ServiceWorkerRegistration | undefined): void {
  registration = found;
  if (!found) return;
  found.onupdatefound = () => found.installing?.addEventListener("statechange", updateIfResting);
  found.installing?.addEventListener("statechange", updateIfResting);
  updateIfResting();
}

async function check(): Promise<void> {
  if (!workers || performance.now() - lastCheck < CHECK_EVERY_MS) return;
  lastCheck = performance.now();
  send(workers.controller, { order: "tidy", script: import.meta.url });
  follow(await workers.register("sw.js"));
  if (!registration?.installing) await registration?.update();
}

async function restock(): Promise<void> {
  if (!workers?.controller || document.hidden) return;
  // Clearing a site's data removes the worker too, though it goes on serving this page.
  if (!(await workers.getRegistration())) {
    offlineReady.value = false;
    follow(await workers.register("sw.js"));
  }
  send(workers.controller, { order: "restock" });
}

/** Keeps `offlineReady` true to the cache, until the returned function is called. */
export function watchOfflineCopy(): () => void {
  const look = (): void => void restock().catch(() => {});
  const timer = setInterval(look, RESTOCK_EVERY_MS);
  offlineReady.value = false;
  look();
  return () => clearInterval(timer);
}

/** Keeps the background download off the line while a game comes down it. */
export function holdDownloads(): void {
  clearTimeout(timer);
  send(registration?.installing ?? workers?.controller, { order: "hold" });
}

/** For when a page has drawn its first frame. */
export function allowDownloads(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    send(registration?.installing, { order: "go" });
    send(workers?.controller, { order: "go" });
    restock().catch(() => {});
    check().catch(() => {
      lastCheck = Number.NEGATIVE_INFINITY;
    });
  }, QUIET_MS);
}

/** For when a reload would lose nothing. It holds while `idle` does and the player does nothing. */
export function allowUpdate(idle = (): boolean => true): void {
  resting = idle;
  updateIfResting();
}

export function followServiceWorker(): void {
  if (!workers) return;
  const stir = (): void => {
    resting = () => false;
  };
  for (const type of ["pointerdown", "keydown", "hashchange"]) addEventListener(type, stir, true);
  watch(buttonPresses, stir);
  addEventListener("online", allowDownloads);
  let controlled = !!workers.controller;
  workers.onmessage = ({ data }: MessageEvent<Stock>) => {
    offlineReady.value = data.whole;
  };
  workers.addEventListener("controllerchange", () => {
    // The first worker only adopts the page.
    outdated = controlled;
    controlled = true;
    offlineReady.value = true;
    updateIfResting();
  });
  workers.getRegistration().then(follow, () => {});
}
