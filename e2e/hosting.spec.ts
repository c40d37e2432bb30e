import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, GAMES, MATCH, MENU, SITE, test } from "./support/arcade.ts";
import { idleToTheEnd, keyHands } from "./support/hands.ts";

test.beforeEach(({ arcade }) => arcade.spare());

test("the hub shows the games that exist and loads no engine", async ({ arcade, page }) => {
  const scripts = [];
  page.on(
    "request",
    (request) => /\.(js|wasm)$/.test(request.url()) && scripts.push(request.url()),
  );
  await arcade.open();
  await expect(page.getByRole("link")).toHaveCount(GAMES.length);
  expect(scripts).toEqual([expect.stringMatching(/index-.*\.js$/)]);
});

test("without ?debug there is no handle", async ({ page }) => {
  await page.goto("");
  await expect(page.getByRole("link").first()).toBeVisible();
  expect(await page.evaluate(() => "pentacade" in window)).toBe(false);
});

for (const [link, cause] of [
  ["#/chess", "chess"],
  ["#/bedwars?mode=<b>race</b>", "<b>race</b>"],
  ["#/bedwars?mode=campaign&level=17", "17"],
  ["#/bedwars?seed=soon", "soon"],
]) {
  test(`the bad link ${link} names its fault`, async ({ arcade, page }) => {
    await expect(arcade.open(link)).rejects.toThrow(cause);
    await expect(page.getByRole("alert")).toContainText(cause);
    await arcade.press("Arcade");
    await expect(page.getByRole("navigation", { name: "Games" })).toBeVisible();
  });
}

test("it plays and saves over plain http on a LAN", async ({ arcade, page, server }) => {
  await arcade.open(MENU, `http://lan.test:${new URL(server).port}/?debug=manual`);
  expect(await page.evaluate(() => [isSecureContext, "randomUUID" in crypto])).toEqual([
    false,
    false,
  ]);
  await arcade.press(/^PLAY/);
  await idleToTheEnd(arcade, keyHands(arcade));
  await arcade.reload();
  expect((await arcade.exportSave()).games.bedwars).toMatchObject([{ kind: "match", stars: 0 }]);
});

test("it starts from a nested folder on a host that knows nothing of wasm", async ({
  arcade,
  page,
}) => {
  const folder = "/some/deep/folder/";
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const missing = [];
  const host = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.replace(folder, "") || "index.html";
    const body =
      pathname.startsWith(folder) && (await readFile(join(SITE, name)).catch(() => null));
    if (!body) missing.push(pathname);
    response.writeHead(body ? 200 : 404, {
      "content-type": types[extname(name)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
  try {
    await arcade.withoutStandIns();
    const worker = page.waitForEvent("worker");
    await arcade.open(MATCH, `http://127.0.0.1:${host.address().port}${folder}?debug=manual`);
    expect((await arcade.step(10)).tick).toBe(10);
    expect((await worker).url()).toContain(folder);
    expect(missing).toEqual([]);
  } finally {
    host.close();
    host.closeAllConnections();
  }
});

for (const file of ["*.wasm", "game-screen-*.js", "index-*.js", "index-*.css"]) {
  test(`a failed download of ${file} gets a message and a retry`, async ({ arcade, page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(MENU);
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    await page.unrouteAll();
    await arcade.press("Try again");
    await expect(arcade.button(/^PLAY/)).toBeVisible();
  });
}
