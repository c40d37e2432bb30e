// Online play from a static host, across versions, and across nodes.

import { DUDE_MENU, dudeLink } from "../games/dude/e2e/support.ts";
import { Player } from "../tests/support/player.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import { startNode } from "../tests/support/server.ts";
import { expect, MENU, SITE } from "./support/arcade.ts";
import {
  createRoom,
  enterText,
  namingServer,
  roomIs,
  serve,
  staticHost,
  test,
} from "./support/online.ts";

const QUERY = "?debug=manual";

test("a static copy says that it has no server, plays against bots, and can be given one", async ({
  device,
}) => {
  const [host, arcade] = [await staticHost(), await device()];
  const { page } = arcade;
  for (const link of ["#/", MENU, dudeLink("disco")]) await arcade.open(link, host.url + QUERY);
  expect(host.asked.filter((name) => /api|online|lookup/.test(name))).toEqual([]);

  await arcade.open(DUDE_MENU, host.url + QUERY);
  await expect(page.getByText("No server answers here. You play against bots.")).toBeVisible();
  await arcade.press("Quick match");
  await expect.poll(() => arcade.panel()).toMatchObject({ arena: "lobby", online: false });
  await arcade.press("Pause", "Quit");
  expect(host.asked.filter((name) => name.includes("api"))).toEqual(["api/server", "api/server"]);

  const [closed, open] = [await serve(), await serve("--allow-origin", host.url)];
  await arcade.press("Friends", "Server");
  await enterText(arcade, "Server address", closed.url);
  await expect(arcade.dialog("Server").getByRole("alert")).toContainText("--allow-origin");
  await enterText(arcade, "Server address", ` ${new URL(open.url).host} `);
  await arcade.press("Create a room");
  await roomIs(arcade, { node: open.url, connection: "connected" });
});

test("online play that fails to download says so, and the retry joins", async ({ device }) => {
  const [server, arcade] = [await serve(), await device()];
  const { room } = await (await Player.arrive(server)).enter({
    create: { mode: "", level: "", bots: 1 },
  });
  await arcade.page.route("**/online-*.js", (route) => route.abort());
  await arcade.open(`#/join/${room.code}`, server.url + QUERY);
  await expect(arcade.page.getByRole("alert")).toContainText("Online play did not download");
  await arcade.page.unrouteAll();
  await Promise.all([arcade.page.waitForEvent("load"), arcade.press("Try again")]);
  await arcade.ready();
  expect(await arcade.room()).toMatchObject({ code: room.code });
});

/** It never lets go of the first copy of anything. */
const HOARDER = `
  addEventListener("fetch", (event) => {
    if (new URL(event.request.url).origin !== location.origin) return;
    event.respondWith(caches.open("old").then(async (cache) => {
      if (!(await cache.match(event.request))) await cache.add(event.request);
      return cache.match(event.request);
    }));
  });`;

test("a page of another version updates itself past a service worker, and never loops", async ({
  device,
}) => {
  const server = await serve("--allow-origin", "*");
  const { version } = (await server.api("GET", "server")).body;
  const older = [...version].reverse().join("");
  let stale = true;
  const host = await staticHost((name, body) => {
    if (name === "sw.js") return HOARDER;
    if (!stale || !name.endsWith(".wasm")) return namingServer(() => server.url)(name, body);
    return Buffer.from(body.toString("latin1").replaceAll(version, older), "latin1");
  });
  const { room } = await (await Player.arrive(server)).enter({
    create: { mode: "", level: "", bots: 1 },
  });
  const link = `${host.url}${QUERY}#/join/${room.code}`;
  const follow = async ({ page }) => {
    const visit = { loads: 0 };
    await page.goto(host.url);
    page.on("load", () => visit.loads++);
    await page.goto(link);
    return visit;
  };

  const stuck = await device();
  const vain = await follow(stuck);
  await expect(stuck.dialog("Another version")).toContainText("reloading did not fix it");
  expect([vain.loads, stuck.page.url()]).toEqual([2, link]);

  const arcade = await device({ serviceWorkers: "allow" });
  await arcade.page.goto(host.url);
  await arcade.page.evaluate(async () => {
    await navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
  });
  await arcade.open(DUDE_MENU, host.url + QUERY);
  stale = false;
  const visit = await follow(arcade);
  await expect(arcade.button(/^Room /)).toBeVisible();
  expect([visit.loads, arcade.page.url()]).toEqual([2, link]);
});

test("when a node dies, its player is told and queues again on the other", async ({ device }) => {
  const database = await (await startPostgres()).newDatabase();
  const first = await startNode(database, ["--site", SITE]);
  const second = await startNode(database, ["--site", SITE]);
  await expect.poll(async () => (await first.api("GET", "server")).body.nodes).toHaveLength(1);
  const arcade = await device();
  await arcade.open(DUDE_MENU, first.url + QUERY);
  await arcade.press("Quick match");
  await roomIs(arcade, { node: first.url });
  await first.stop("SIGKILL");
  await expect(arcade.dialog("Connection lost")).toBeVisible({ timeout: 15_000 });
  await arcade.press("Queue again");
  await roomIs(arcade, { node: second.url, quick: true });
  await arcade.press("Pause", "Leave", "Account");
  await expect(arcade.dialog("Account")).toContainText("Progress saved");
  await arcade.press("Close");
  expect(await createRoom(arcade)).toMatchObject({ node: second.url });
});
