// Mr. Dude's progress on more than one device.
import { entriesOf } from "../tests/support/server.ts";
import { expect, saveFile } from "./support/arcade.ts";
import { DUDE_MENU } from "./support/dude.ts";
import { enterText, serve, test } from "./support/online.ts";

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

  // The other device finds its token unknown, and keeps its progress in a new account.
  const old = await tokenOf(phone, server);
  await phone.setHidden(false);
  await expect.poll(() => tokenOf(phone, server)).not.toBe(old);
  const fresh = await tokenOf(phone, server);
  await expect.poll(async () => (await entriesOf(server, fresh)).length).toBe(732);
});
