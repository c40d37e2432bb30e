// What a whole frame costs the page's main thread, on the real clock with nothing rasterised.
// Times are the thread's own, so other work on the machine adds little to them.
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, type CDPSession, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../playwright.config";
import { cleanUp } from "../tests/support/machine";
import { startServer } from "../tests/support/server";
import { most, type Row, type Scene } from "./measure";

const SITE = process.env.PENTACADE_SITE ?? "build/site";
const SETTLE_MS = 2000;
const MEASURED_MS = 10_000;

const UNSEEN = `
  for (const draw of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear"])
    WebGL2RenderingContext.prototype[draw] = () => {};`;
const COUNT_FRAMES = `
  window.framesRun = 0;
  const ask = requestAnimationFrame;
  let last;
  window.requestAnimationFrame = (run) => ask((now) => {
    if (now !== last) framesRun++;
    run((last = now));
  });`;

interface Opened {
  browser: Browser;
  page: Page;
  cdp: CDPSession;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds: its start, its length, and the thread's share of that. */
  ts: number;
  dur?: number;
  tdur?: number;
}

const busiest = import.meta.glob<{ busiest?: Scene }>("../games/*/bench/main.ts", { eager: true });

/** A game's first match, and the scene that its own benchmark names as its busiest. */
function scenesOf(games: readonly string[]): (Scene & { name: string })[] {
  return games.flatMap((id) => {
    const busy = busiest[`../games/${id}/bench/main.ts`]?.busiest;
    const first = { name: `${id}, first match`, link: `#/${id}?seed=1`, ticks: 0 };
    return busy ? [first, { name: `${id}, busiest`, ...busy }] : [first];
  });
}

async function serve(site: string): Promise<string> {
  return (await startServer({ flags: ["--site", site] })).url;
}

/** Has `expert` play the scene in a new browser, so that no code is warm. */
async function playing<T>(
  url: string,
  scene: Scene,
  rate: number,
  measure: (opened: Opened) => Promise<T>,
): Promise<T> {
  const browser = await chromium.launch(launchOptions("shell"));
  try {
    const viewport = { width: 844, height: 390 };
    const page = await browser.newPage({ viewport, hasTouch: true, serviceWorkers: "block" });
    const cdp = await page.context().newCDPSession(page);
    await page.addInitScript(UNSEEN + COUNT_FRAMES);
    await page.goto(`${url}?debug${scene.link}`);
    await page.evaluate(`pentacade.ready.then(() => pentacade.autoplay("expert"))`);
    // As a player's first press would, this turns the sound on.
    await page.keyboard.press("F9");
    await page.evaluate(`pentacade.step(${scene.ticks})`);
    await cdp.send("Emulation.setCPUThrottlingRate", { rate });
    return await measure({ browser, page, cdp });
  } finally {
    await browser.close();
  }
}

async function meanFrame({ page, cdp }: Opened): Promise<number> {
  await sleep(SETTLE_MS);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const before = await page.evaluate<number>("framesRun");
  await sleep(MEASURED_MS);
  const { metrics } = await cdp.send("Performance.getMetrics");
  const frames = (await page.evaluate<number>("framesRun")) - before;
  return (1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN)) / frames;
}

/** In rising order. A frame is the task that draws it, and every task until the next that draws. */
async function eachFrame({ browser, page }: Opened): Promise<number[]> {
  await browser.startTracing(page, { categories: ["toplevel", "devtools.timeline"] });
  await sleep(SETTLE_MS + MEASURED_MS);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const draws = events.filter(({ name }) => name === "FireAnimationFrame");
  const settled = (draws[0]?.ts ?? 0) + SETTLE_MS * 1000;
  const tasks = events
    .filter(({ pid, tid }) => pid === draws[0]?.pid && tid === draws[0].tid)
    .filter(({ name, ts }) => name === "ThreadControllerImpl::RunTask" && ts > settled)
    .sort((a, b) => a.ts - b.ts);
  const frames: number[] = [];
  let frame = 0;
  for (const { ts, dur = 0, tdur = 0 } of tasks) {
    if (draws.some((draw) => draw.ts >= ts && draw.ts <= ts + dur)) {
      frames.push(frame);
      frame = 0;
    }
    frame += tdur / 1000;
  }
  // The first is only the end of a frame.
  return frames.slice(1).sort((a, b) => a - b);
}

/** `PENTACADE_OTHER_SITE` names the folder of another build's site, to compare with. */
export async function measureFrames(games: readonly string[]): Promise<Row[]> {
  try {
    const sites = [SITE, process.env.PENTACADE_OTHER_SITE].filter((site) => site !== undefined);
    const urls = await Promise.all(sites.map(serve));
    const rows: Row[] = [];
    for (const scene of scenesOf(games)) {
      // Side by side, since a shared host's speed changes from one second to the next.
      const [value = NaN, other] = await Promise.all(
        urls.map((url, index) => playing(url, (index > 0 && scene.against) || scene, 1, meanFrame)),
      );
      rows.push({ measure: `${scene.name}, mean frame`, value, unit: "ms" });
      if (!other) continue;
      rows.push({
        measure: "  to the other site's",
        value: value / other,
        unit: "times",
        limit: scene.against ? 1 : 0.7,
      });
    }
    return rows;
  } finally {
    await cleanUp();
  }
}

export async function measureSlowedFrames(games: readonly string[]): Promise<Row[]> {
  try {
    const url = await serve(SITE);
    const rows: Row[] = [];
    for (const scene of scenesOf(games)) {
      const frames = await playing(url, scene, 4, eachFrame);
      const within = (share: number): number => frames[Math.floor(frames.length * share)] ?? NaN;
      rows.push(
        { measure: `${scene.name}, median frame`, value: within(0.5), unit: "ms" },
        { measure: "  99th percentile", value: within(0.99), unit: "ms", limit: 12 },
        { measure: "  worst", value: most(frames), unit: "ms", limit: 50 },
      );
    }
    return rows;
  } finally {
    await cleanUp();
  }
}
