// A stand-alone copy in a portal's frame, where every game shares its origin.
import { readFile } from "node:fs/promises";
import { expect, SITE } from "./support/arcade.ts";
import { namingServer, serve, staticHost, test } from "./support/online.ts";

const FRAME = '<iframe width="844" height="390" src="games/42/index.html?debug=manual"></iframe>';
const WEBHOOK = "https://discord.com/api/webhooks/123/secret-token";

/** The portal's page has a service worker, whose scope holds the game. */
async function portal(device, game, alter = (_name, body) => body) {
  const host = await staticHost(async (path) => {
    if (path === "index.html") return FRAME;
    if (path === "sw.js") return "// The portal's own.";
    const name = path.replace("games/42/", "");
    return alter(name, await readFile(`${SITE}-games/${game}/${name}`).catch(() => null));
  });
  const { page } = await device({ serviceWorkers: "allow", viewport: { width: 880, height: 420 } });
  await page.goto(host.url);
  await page.evaluate(() => navigator.serviceWorker.register("sw.js"));
  const frame = page.frames()[1];
  await frame.evaluate(() => pentacade.ready);
  const press = async (...names) => {
    for (const name of names) await frame.getByRole("button", { name, exact: true }).last().click();
  };
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  return { page, frame, press, stored };
}

test("it makes an account only when asked, and stores no token", async ({ device }) => {
  const server = await serve("--allow-origin", "*");
  const { page, frame, press, stored } = await portal(
    device,
    "dude",
    namingServer(() => server.url),
  );
  await press("Friends", "Create a room", "Leave", "Account");
  await expect(frame.getByText("only for this visit")).toBeVisible();
  expect((await server.metrics()).pentacade_new_accounts_total).toBe(0);

  const made = page.waitForResponse((reply) => reply.request().method() === "POST");
  await press(/^Start a new account/);
  const { token } = await (await made).json();
  await expect(frame.getByText("Progress saved · 1 device")).toBeVisible();
  expect(token).toHaveLength(64);
  expect(await stored()).not.toContain(token);
});

test("it stores no Discord URL", async ({ device }) => {
  const { frame, press, stored } = await portal(device, "tubbyverse");
  await press(/Discord/);
  await frame.getByLabel("Webhook URL").fill(WEBHOOK);
  await expect(frame.getByText("other games could read")).toBeVisible();
  await expect(frame.getByLabel("Webhook URL")).toHaveValue(WEBHOOK);
  expect(await stored()).not.toContain("secret-token");
});

test("on meeting another version it leaves the portal's service worker alone", async ({
  device,
}) => {
  const server = await serve("--allow-origin", "*");
  const { version } = (await server.api("GET", "server")).body;
  const { page, frame, press } = await portal(device, "dude", (name, body) =>
    name.endsWith(".wasm")
      ? Buffer.from(body.toString("latin1").replaceAll(version, "0".repeat(12)), "latin1")
      : namingServer(() => server.url)(name, body),
  );
  await press("Friends", "Create a room");
  await expect(frame.getByText("reloading did not fix it")).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toHaveLength(1);
});
