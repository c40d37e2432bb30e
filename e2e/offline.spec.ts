// The installed arcade: its manifest, playing with no connection, and updates.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { field, TOOL } from "../games/tubbyverse/e2e/support.ts";
import { Arcade, expect, GAMES, MATCH, MENU, SITE } from "./support/arcade.ts";
import { serve, staticHost, test } from "./support/online.ts";

const QUERY = "?debug=manual";
const WORKERS = { serviceWorkers: "allow" };

const keptBuilds = (page) => page.evaluate(async () => (await caches.keys()).length);
const hasWaiting = (page) =>
  page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting);
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const found = await (await navigator.serviceWorker.getRegistration()).update();
    const { installing } = found;
    while (installing?.state === "installing") {
      await new Promise((changed) => installing.addEventListener("statechange", changed));
    }
  });

async function install(arcade, url) {
  await arcade.open("", url + QUERY);
  await expect(arcade.page.getByText("Ready to play offline")).toBeVisible();
}

/** A host that can change to a next build, in which every asset has another name. */
async function changingHost() {
  const site = { next: false, lacking: null };
  const assets = readdirSync(join(SITE, "assets")).filter((name) => !/\.(br|gz)$/.test(name));
  const names = new RegExp(assets.join("|").replaceAll(".", "\\."), "g");
  const host = await staticHost((name, body) => {
    if (!site.next) return body;
    if (name.startsWith("assets/") && !name.includes("/next-")) return null;
    if (site.lacking?.test(name)) return null;
    const source =
      body ?? (name.includes("/next-") && readFileSync(join(SITE, name.replace("next-", ""))));
    if (!/\.(html|js|css)$/.test(name)) return source;
    return `${source}`.replace(names, "next-$&").replace(/\bid:"[\da-f]{12}"/, 'id:"next"');
  });
  return Object.assign(site, host);
}

/** The builds that the page's own files have come from. */
function buildsIn(page) {
  return page.evaluate(() => {
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    const assets = files.filter((name) => name.includes("/assets/"));
    return [...new Set(assets.map((name) => (name.includes("/next-") ? "next" : "first")))];
  });
}

test("after one visit to the hub, every game and tool works with the server gone", async ({
  device,
}) => {
  const [server, arcade] = [await serve(), await device(WORKERS)];
  const { page, cdp } = arcade;
  await install(arcade, server.url);
  const manifest = await cdp.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(manifest.data).icons) {
    const png = readFileSync(join(SITE, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await server.stop();
  await cdp.send("Network.clearBrowserCache");
  await arcade.reload();
  for (const game of GAMES) {
    await arcade.open(`#/${game}?seed=1`, server.url + QUERY);
    expect((await arcade.step(10)).tick, game).toBe(10);
  }
  await arcade.open("#/tubbyverse", server.url + QUERY);
  await arcade.press(TOOL.text);
  await field(page, "Prompt").fill("Name: Pim");
  await expect(field(page, "Name")).toHaveValue("Pim");
});

test("an emptied cache is no longer called ready, and is filled again", async ({ device }) => {
  let online = true;
  const host = await staticHost((name, body) => (online || !name.endsWith(".wasm") ? body : null));
  const arcade = await device(WORKERS);
  const { page, cdp } = arcade;
  const ready = page.getByText("Ready to play offline");
  const files = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  await install(arcade, host.url);
  const whole = await files();
  online = false;
  await cdp.send("Network.clearBrowserCache");
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await expect(ready).toBeHidden();
  online = true;
  await expect(ready).toBeVisible();
  expect(await files()).toBe(whole);
});

test("the download for offline play waits for the first frame, and gives way to a game", async ({
  device,
}) => {
  let letThrough = () => {};
  const gate = new Promise((open) => {
    letThrough = open;
  });
  const host = await staticHost((name, body) =>
    /^assets\/(bedwars|reversi)-.*\.wasm$/.test(name) ? gate.then(() => body) : body,
  );
  const arcade = await device(WORKERS);
  const { page } = arcade;
  await page.goto(`${host.url}${QUERY}`);
  await arcade.ready();
  expect(host.asked).not.toContain("sw.js");
  // The worker takes the files in order, and is now waiting for the first game's.
  await expect.poll(() => host.asked.at(-1)).toMatch(/bedwars.*wasm/);
  await page.goto(`${host.url}${QUERY}#/reversi`);
  await expect.poll(() => host.dropped).toEqual([expect.stringMatching(/bedwars.*wasm/)]);
  letThrough();
  await arcade.ready();
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
});

test("an update arrives whole, and only between matches", async ({ device }) => {
  const [host, arcade] = [await changingHost(), await device(WORKERS)];
  const { page } = arcade;
  await install(arcade, host.url);
  await arcade.open(MENU, host.url + QUERY);
  await arcade.press(/^PLAY/);
  await arcade.step(30);

  Object.assign(host, { next: true, lacking: /reversi.*wasm/ });
  await lookForUpdate(page);
  expect(await hasWaiting(page)).toBe(false);
  host.lacking = null;
  await lookForUpdate(page);
  expect(await hasWaiting(page)).toBe(true);
  expect((await arcade.step(30)).tick).toBe(60);
  await arcade.reload();
  expect([(await arcade.state()).tick, await buildsIn(page)]).toEqual([60, ["first"]]);
  // Nor while the match waits behind the hub.
  await arcade.open("#/", host.url + QUERY);
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  await arcade.open(MENU, host.url + QUERY);
  expect([(await arcade.state()).tick, await hasWaiting(page)]).toEqual([60, true]);

  const other = await Arcade.on(await page.context().newPage());
  await other.open(MATCH, host.url + QUERY);
  await other.step(30);
  const reloaded = page.waitForEvent("load");
  await arcade.press("Quit");
  await reloaded;
  await arcade.ready();
  expect(await buildsIn(page)).toEqual(["next"]);
  expect((await arcade.exportSave()).games.bedwars).toHaveLength(1);

  // The other tab plays on, and opens a game of its own build that the host no longer has.
  expect((await other.step(30)).tick).toBe(60);
  await other.open("#/gladiator?seed=1", host.url + QUERY);
  expect(await buildsIn(other.page)).toEqual(["first"]);
  expect(await keptBuilds(page)).toBe(2);
  await other.page.close();
  await arcade.reload();
  await expect.poll(() => keptBuilds(page)).toBe(1);
});

test("a publisher's edit of the page reaches those who have it installed", async ({ device }) => {
  let title = "Pentacade";
  const host = await staticHost((name, body) =>
    name === "index.html"
      ? `${body}`.replace("<title>", `<meta name="x" content="${title}">$&`)
      : body,
  );
  const arcade = await device(WORKERS);
  await install(arcade, host.url);
  title = "Edited";
  await arcade.reload();
  const kept = () => arcade.page.evaluate(async () => (await fetch("./")).text());
  await expect.poll(kept).toContain("Edited");
});

test("the hub passes on the browser's offer to install", async ({ device }) => {
  const arcade = await device();
  await arcade.open();
  await arcade.page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await arcade.press("Install the arcade");
  expect(await arcade.page.evaluate(() => window.prompted)).toBe(true);
  await expect(arcade.button("Install the arcade")).toHaveCount(0);
});

test("the security policy refuses scripts and styles that are not the site's", async ({
  device,
}) => {
  const arcade = await device();
  await arcade.open();
  const refused = await arcade.page.evaluate(async () => {
    const found = new Set();
    addEventListener("securitypolicyviolation", (event) => found.add(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
    document.body.insertAdjacentHTML(
      "beforeend",
      '<style>a{}</style><img src="http://lan.test:1/">',
    );
    setTimeout("ran = true");
    while (found.size < 4) await new Promise(requestAnimationFrame);
    return { found: [...found].sort(), ran: "ran" in window };
  });
  expect(refused).toEqual({
    found: ["img-src", "script-src", "script-src-elem", "style-src-elem"],
    ran: false,
  });
});
