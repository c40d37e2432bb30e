// Mr. Dude's progress on more than one device.
import { readFileSync } from "node:fs";
import { DUDE_MENU } from "../games/dude/e2e/support.ts";
import { entriesOf, newToken, startServer } from "../tests/support/server.ts";
import { expect, PHONE, SITE, saveFile } from "./support/arcade.ts";
import { checkScreen, createRoom, enterText, roomIs, serve, test } from "./support/online.ts";

const earned = (name, count) =>
  Array.from({ length: count }, (_, index) => ({
    id: `match:${name}-${index}`,
    kind: "match",
    mode: "disco",
    level: "easy",
    won: false,
    coins: 1,
  }));
const suitcase = (coins) => ({
  id: "suitcase:2026-01-01",
  kind: "suitcase",
  date: "2026-01-01",
  coins,
});

function tokenOf({ page }, { url }) {
  return page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key))?.token,
    `pentacade.account.${url}`,
  );
}

function expectCoins({ page }, coins) {
  return expect(page.locator(".dd-menu .counter").last()).toHaveAttribute(
    "aria-label",
    `Coins: ${coins}`,
  );
}

async function enterCode(arcade, code) {
  await arcade.press("Account", /^Enter a code/);
  await enterText(arcade, "Link or recovery code", code);
  await arcade.press("Done", "Close");
}

test("a link code merges two devices, a recovery code restores them, and a deletion holds", async ({
  device,
}) => {
  const server = await serve("--limit", "body_bytes=20000");
  const [pc, phone] = [await device(), await device()];
  const open = (arcade) => arcade.open(DUDE_MENU, `${server.url}?debug=manual`);
  await open(pc);
  await pc.press("Leaderboard");
  await expect(pc.dialog("Leaderboard")).toContainText("No one has won yet");
  await pc.press("Close");
  expect(await tokenOf(pc, server)).toBeFalsy();

  // More than a request or an answer holds.
  await pc.importSave(saveFile([...earned("pc", 700), suitcase(1000)], "dude"));
  const offer = pc.page.getByText("get a recovery code");
  await expect(offer).toBeVisible();
  await open(phone);
  await phone.importSave(saveFile([...earned("phone", 30), suitcase(5000)], "dude"));
  await expectCoins(phone, 5030);

  await pc.press("Account", /^Link a device/);
  const code = await pc.page.getByRole("img", { name: /^Link code/ }).textContent();
  await enterCode(phone, ` ${code.toLowerCase()} `);
  await expectCoins(phone, 1730);
  await pc.press("Close", /^Recovery code/);
  const recovery = await pc.page.locator(".on-secret").textContent();
  await expect(pc.dialog("Account")).toContainText("2 devices");
  await pc.press("Close", "Close");
  await expectCoins(pc, 1730);
  await expect(offer).toHaveCount(0);

  await phone.press("Shop", /^Turbo/, "Close");
  const token = await tokenOf(pc, server);
  await expect.poll(async () => (await entriesOf(server, token)).length).toBe(732);
  const { games } = await phone.exportSave();
  const left = 1730 - games.dude.find(({ kind }) => kind === "purchase").price;
  await pc.setHidden(false);
  await expectCoins(pc, left);

  await phone.cdp.send("Storage.clearDataForOrigin", { origin: server.url, storageTypes: "all" });
  await phone.reload();
  await expectCoins(phone, 0);
  await enterCode(phone, recovery);
  await expectCoins(phone, left);

  await pc.press("Account", /^Delete account/, "Delete for good");
  await expect(pc.button(/^Start a new account/)).toBeVisible();
  expect((await server.api("GET", "account", { token })).status).toBe(401);
  const posts = [];
  pc.page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await pc.reload();
  await expectCoins(pc, left);
  await pc.press("Account");
  await expect(pc.dialog("Account")).toContainText("Progress stays on this device");
  expect(posts).toEqual([]);

  // The other device is told, and sends nothing until its player says so.
  const sent = [];
  phone.page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  await phone.reload();
  await expect(phone.dialog("Account not found")).toContainText("deleted on another device");
  await phone.press("Not now");
  await phone.reload();
  await expect(phone.page.getByText("Your account is not on this server")).toBeVisible();
  await expect(phone.dialog("Account not found")).toHaveCount(0);
  expect(sent).toEqual([]);
  await phone.press("Account", /^Start a new account/);
  await expect(phone.dialog("Account")).toContainText("Progress saved · 1 device");
  expect(await entriesOf(server, await tokenOf(phone, server))).toHaveLength(732);
});

async function openOn(server, device, options = {}) {
  const arcade = await device(options);
  await arcade.open(DUDE_MENU, `${server.url}?debug=manual`);
  return arcade;
}

/** Stops the server, and starts one at its address with that data folder, or a new one. */
async function moved(server, data = undefined) {
  await server.stop();
  return startServer({ flags: ["--site", SITE], data, port: Number(new URL(server.url).port) });
}

test("a token outlasts a server on the wrong folder, even one that the first release stored", async ({
  device,
}) => {
  const right = await serve();
  const token = await newToken(right);
  await right.api("POST", "account/name", { token, body: { name: "Zoë" } });
  let wrong = await moved(right);
  const arcade = await openOn(wrong, device, PHONE);
  const stored = readFileSync("web/online/fixtures/keys-1.json", "utf8");
  await arcade.page.evaluate(
    (keys) => {
      for (const [key, value] of Object.entries(keys)) localStorage[key] = JSON.stringify(value);
    },
    JSON.parse(stored.replace("SERVER", right.url).replace("TOKEN", token)),
  );
  await arcade.reload();
  await expect(arcade.dialog("Account not found")).toContainText("other data");
  await checkScreen(arcade, "account not found");
  await arcade.press("Start a new account");
  await expect(arcade.dialog("Account not found")).toHaveCount(0);
  const second = await tokenOf(arcade, wrong);
  expect(second).not.toBe(token);

  for (const [data, wanted] of [
    [right.data, token],
    [wrong.data, second],
  ]) {
    wrong = await moved(wrong, data);
    await arcade.setHidden(false);
    await expect.poll(() => tokenOf(arcade, wrong)).toBe(wanted);
  }
  await expect(arcade.dialog("Account not found")).toHaveCount(0);
  await moved(wrong);
  await arcade.press("Account");
  await expect(arcade.dialog("Account")).toContainText("will work again");
  await checkScreen(arcade, "account on other data");
  expect(await tokenOf(arcade, wrong)).toBe(second);
});

test("one's own code links nothing, and a new name reaches the other device", async ({
  device,
}) => {
  const server = await serve();
  const [pc, phone] = [await openOn(server, device), await openOn(server, device)];
  await pc.press("Account", /^Link a device/);
  const code = await pc.page.getByRole("img", { name: /^Link code/ }).textContent();
  await pc.press("Close", /^Enter a code/);
  await enterText(pc, "Link or recovery code", code);
  await expect(pc.page.getByRole("alert")).toContainText("own account");
  await enterCode(phone, code);

  await pc.press("Close", "Change your name");
  await enterText(pc, "Name", "\u200d");
  await expect(pc.page.getByRole("alert")).toContainText("visible");
  const token = await tokenOf(pc, server);
  for (const name of ["लक्ष्मीप्रिया श्रीवास्तव", "Captain Waffles🇧🇷"]) {
    await enterText(pc, "Name", name);
    await expect
      .poll(async () => (await server.api("GET", "account", { token })).body.name)
      .toBe(name);
    await phone.press("Friends");
    await phone.setHidden(false);
    await expect(phone.dialog("Friends").locator("bdi")).toHaveText(name);
    await phone.press("Close");
    await pc.press("Change your name");
  }
});

test("a full account says that the rest is on this device", async ({ device }) => {
  const server = await serve("--limit", "entries_per_account=20", "--trusted-proxy", "127.0.0.1");
  // The host's own machine is free of the limit.
  const extraHTTPHeaders = { "x-forwarded-for": "192.0.2.7" };
  const arcade = await openOn(server, device, { ...PHONE, extraHTTPHeaders });
  await arcade.importSave(saveFile(earned("many", 40), "dude"));
  await expect(arcade.page.getByText("Your account is full")).toBeVisible();
  await arcade.press("Account");
  await expect(arcade.dialog("Account")).toContainText("Not all saved");
  await checkScreen(arcade, "full account");
});

test("with no account, a room gives the player what the save holds", async ({ device }) => {
  const arcade = await openOn(await serve(), device);
  await arcade.press("Account", /^Delete account/, "Delete for good");
  await expect(arcade.button(/^Start a new account/)).toBeVisible();
  await arcade.press("Close");
  await arcade.importSave(saveFile([{ ...earned("own", 1)[0], lifelines: 5 }], "dude"));
  await createRoom(arcade);
  await arcade.press("Rules", "Next rule for kit", "Close", "Start");
  await roomIs(arcade, { phase: "playing" });
  // A new player has two.
  await expect.poll(() => arcade.panel()).toMatchObject({ online: true, lifelines: 7 });
});
