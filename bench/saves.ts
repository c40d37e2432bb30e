// What a long save costs the page: a result, a first sync, an import and an export.
// PENTACADE_SITE and PENTACADE_PROGRAM name another build to measure.
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../playwright.config";
import {
  countRowsRead,
  resultsOf,
  saveOfModels,
  saveOfResults,
  storeAsFirstRelease,
  takeRowsRead,
  untilSynced,
} from "../tests/support/large-saves";
import { cleanUp, tempFolder } from "../tests/support/machine";
import { startServer } from "../tests/support/server";
import type { Row } from "./measure";

const SITE = process.env.PENTACADE_SITE ?? "build/site";
const PATIENCE_MS = 600_000;
const REPEATS = 5;

/** Nothing is rasterised or heard, and the longest task is noted. */
const SPARE = `
  for (const kind of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear"])
    WebGL2RenderingContext.prototype[kind] = () => {};
  localStorage.setItem("pentacade.settings", '{"quality":"low","reduced_motion":true,"music":0,"effects":0}');
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });`;

/** A browser with a profile on disk, since a private one keeps its databases in memory. */
async function onDevice<Result>(url: string, job: (page: Page) => Promise<Result>) {
  const context = await chromium.launchPersistentContext(tempFolder(), {
    ...launchOptions("shell"),
    viewport: { width: 844, height: 390 },
    serviceWorkers: "block",
    baseURL: url,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(SPARE);
  await countRowsRead(context);
  const page = await context.newPage();
  await page.goto("LICENSE.txt");
  return job(page).finally(() => context.close());
}

async function open(page: Page, link: string): Promise<void> {
  await page.goto("LICENSE.txt");
  await page.goto(`./?debug=manual${link}`);
  await page.evaluate("pentacade.ready");
}

async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByRole("button", { name, exact: true }).last().click();
}

/** The main thread's processor time in ms, the time on the clock in s, and the rows read. */
async function costOf(page: Page, job: () => Promise<unknown>) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> => {
    const { metrics } = await cdp.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  };
  await takeRowsRead(page);
  await page.evaluate("longest = 0");
  const [before, began] = [await busy(), performance.now()];
  await job();
  const [cpu, seconds] = [(await busy()) - before, (performance.now() - began) / 1000];
  await cdp.detach();
  const rows = Object.values(await takeRowsRead(page)).reduce((sum, count) => sum + count, 0);
  return { cpu, seconds, rows, longest: await page.evaluate<number>("longest") };
}

const step = (page: Page, ticks: number) => page.evaluate(`pentacade.step(${ticks})`);

/** Brings a game to where one more thing stores an entry, and gives that thing. */
async function beforeAnEntry(page: Page, game: string): Promise<() => Promise<unknown>> {
  if (game === "reversi") {
    await page.evaluate(
      "(async () => { do await pentacade.step(60); while (!pentacade.state().legal.length) })()",
    );
    const { x, y } = await page.evaluate<{ x: number; y: number }>(
      `(({ tiles, legal: [name] }) => tiles[name.charCodeAt(0) - 97 + 8 * (name[1] - 1)])(pentacade.state())`,
    );
    return () => page.mouse.click(x, y).then(() => step(page, 2));
  }
  await step(page, 60);
  await press(page, "Pause");
  return async () => {
    await press(page, "Restart");
    const asked = await page.getByRole("dialog", { name: "Start again?" }).count();
    if (asked > 0) await press(page, "Start again");
    await step(page, 1);
  };
}

/** `stored` is the game whose results the save holds. */
function measureEntry(url: string, game: string, stored: string, count: number): Promise<Row[]> {
  return onDevice(url, async (page) => {
    await storeAsFirstRelease(page, stored, resultsOf(stored, count));
    const timeOpening = async (): Promise<number> => {
      const began = performance.now();
      await open(page, `#/${game}`);
      return (performance.now() - began) / 1000;
    };
    const [first, later] = [await timeOpening(), await timeOpening()];
    await open(page, `#/${game}?continue`);
    if (game === "dude") await untilSynced(page, url, count);
    const costs = [];
    while (costs.length < REPEATS) costs.push(await costOf(page, await beforeAnEntry(page, game)));
    const { cpu = 0, rows = 0 } = costs.sort((a, b) => a.cpu - b.cpu)[REPEATS >> 1] ?? {};
    const what = `${game}, ${count} of ${game === stored ? "its own" : `${stored}'s`}`;
    return [
      { measure: `${what}: first opening`, value: first, unit: "s" },
      { measure: `${what}: opening`, value: later, unit: "s" },
      { measure: `${what}: an entry`, value: cpu, unit: "ms" },
      { measure: `${what}: an entry`, value: rows, unit: "rows" },
    ];
  });
}

async function measureSync(url: string, count: number): Promise<Row[]> {
  const key = `pentacade.account.${url}`;
  const sync = async (page: Page, way: string): Promise<Row[]> => {
    await open(page, "");
    const { cpu, rows } = await costOf(page, async () => {
      await page.evaluate('location.hash = "#/dude"');
      await untilSynced(page, url, count);
    });
    const measure = `Opening and ${way} ${count}`;
    return [
      { measure, value: cpu / 1000, unit: "s" },
      { measure, value: rows, unit: "rows" },
    ];
  };
  const [sent, account] = await onDevice(url, async (page) => {
    await storeAsFirstRelease(page, "dude", resultsOf("dude", count));
    await open(page, "#/bedwars");
    const rows = await sync(page, "sending");
    return [rows, await page.evaluate((name) => localStorage.getItem(name), key)] as const;
  });
  const received = await onDevice(url, async (page) => {
    const linked = JSON.stringify({ ...JSON.parse(account ?? "{}"), marks: {} });
    await page.evaluate(([name, text]) => localStorage.setItem(name, text), [key, linked] as const);
    return sync(page, "receiving");
  });
  return [...sent, ...received];
}

function measureTransfer(url: string, what: string, path: string): Promise<Row[]> {
  return onDevice(url, async (page) => {
    await open(page, "");
    await press(page, "Settings", "Save");
    const report = page.locator(".save-report").filter({ hasText: /Imported|Nothing was/ });
    const imported = await costOf(page, async () => {
      await page.locator("input[type=file]").setInputFiles(path);
      await page.getByRole("dialog", { name: "Import this save?" }).or(report).waitFor();
      if (!(await report.count())) await press(page, "Import");
      await report.waitFor();
    });
    const rowsOf = (job: string, { seconds, longest }: typeof imported): Row[] => [
      { measure: `${job} ${what}`, value: seconds, unit: "s" },
      { measure: `${job} ${what}: longest task`, value: longest, unit: "ms", limit: 1000 },
    ];
    const said = (await report.textContent()) ?? "";
    if (!/^Imported \d+ new records\.$/.test(said)) return rowsOf(`(${said}) Importing`, imported);
    const exported = await costOf(page, async () => {
      const download = page.waitForEvent("download");
      await press(page, "Export save");
      await (await download).path();
    });
    return [...rowsOf("Importing", imported), ...rowsOf("Exporting", exported)];
  });
}

export async function measureSaves(games: readonly string[]): Promise<Row[]> {
  try {
    const flags = ["--site", SITE, "--limit", "entries_per_account=100000"];
    const { url } = await startServer({ flags });
    const rows: Row[] = [];
    for (const count of [100, 50_000]) {
      rows.push(...(await measureEntry(url, "reversi", "dude", count)));
    }
    for (const game of games) {
      for (const count of [100, 50_000]) rows.push(...(await measureEntry(url, game, game, count)));
    }
    for (const count of [2100, 21_000]) rows.push(...(await measureSync(url, count)));
    for (const size of [25, 247]) {
      rows.push(
        ...(await measureTransfer(url, `${size} MB of results`, saveOfResults("dude", size))),
      );
      rows.push(...(await measureTransfer(url, `${size} MB of models`, saveOfModels(size))));
    }
    return rows;
  } finally {
    await cleanUp();
  }
}
