// Real browsers in real rooms. A server's clock cannot be stepped, so these take real time.

import { DUDE_MENU, keyPlayer, touchPlayer } from "../games/dude/e2e/support.ts";
import { REVERSI_MENU, UPRIGHT } from "../games/reversi/e2e/support.ts";
import { Arcade, expect, PHONE } from "./support/arcade.ts";
import {
  cable,
  checkScreen,
  createRoom,
  enterText,
  playWipeOut,
  roomIs,
  scanScreen,
  serve,
  test,
} from "./support/online.ts";
import { plugInPad } from "./support/pad.ts";

const MARKUP = "<img src=x>&amp;";
const QUERY = "?debug=manual";

async function expectToRun(arcade, player) {
  const from = (await arcade.state()).player;
  await player.steer(1, 0);
  await expect
    .poll(async () => {
      const to = (await arcade.state()).player;
      return Math.hypot(to.x - from.x, to.z - from.z);
    })
    .toBeGreaterThan(1);
  await player.steer(0, 0);
}

async function resultOf(arcade) {
  await arcade.page.locator(".result").waitFor({ timeout: 120_000 });
  return (await arcade.panel()).result;
}

test("a phone scans a PC's QR code, is cut off in the match, and comes back to the same result", async ({
  device,
}) => {
  const line = await cable();
  const server = await serve("--public-url", line.url);
  line.to = server.url;
  const [pc, phone] = [await device(), await device(PHONE)];
  await pc.open(DUDE_MENU, server.url + QUERY);
  await pc.press("Hell Escape");
  const { code } = await createRoom(pc);
  const link = await scanScreen(pc);
  expect(link).toBe(`${line.url}#/join/${code}`);

  await phone.open(`${new URL(link).hash.toLowerCase()}).`, line.url + QUERY);
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
  expect(await phone.panel()).toMatchObject({ arena: "lobby", online: true });
  await expectToRun(phone, touchPlayer(phone));
  await expect(phone.page.locator(".on-ping")).toHaveText(/^\d+ ms$/);
  await phone.press(/^Room /, "Copy link");
  await expect(phone.button("Copied")).toBeVisible();
  await phone.press("Change your name");
  await enterText(phone, "Name", ` ${MARKUP} `);
  await phone.press("Close", "Emote", "Hello!");
  await expect(pc.dialog("Room").getByRole("listitem").nth(1)).toContainText(`${MARKUP} Hello!`);
  await expect(pc.page.locator("img")).toHaveCount(0);

  for (let bots = 5; bots > 0; bots--) {
    await pc.press("Fewer bots");
    await roomIs(pc, { choice: { bots: bots - 1 } });
  }
  await pc.page.keyboard.press("Escape");
  await expectToRun(pc, keyPlayer(pc));
  await pc.page.keyboard.press("Tab");
  await expect(pc.button("Start")).toBeFocused();
  await pc.page.keyboard.press("Enter");
  const { you, members } = await roomIs(phone, { phase: "playing" });
  await expect.poll(async () => (await phone.state()).playing).toBe(true);

  await pc.page.keyboard.press("Tab");
  await expect(pc.dialog("Menu")).toContainText("The match goes on");
  await expect(pc.button("Restart")).toHaveCount(0);
  await expect.poll(async () => (await pc.state()).tick).toBeGreaterThan(180);
  await pc.press("Leave", "Keep it");
  const { tick } = await pc.state();
  line.cut();
  await expect(phone.page.getByRole("alert")).toContainText("Reconnecting");
  await roomIs(pc, { members: [{ present: true }, { present: false }] });
  await expect.poll(async () => (await pc.state()).tick).toBeGreaterThan(tick + 60);
  line.mend();
  await roomIs(phone, { connection: "connected", phase: "playing", you, members });
  await pc.press("Resume");

  const results = [await resultOf(pc), await resultOf(phone)];
  expect(results.map(({ players }) => players)).toEqual([2, 2]);
  expect(results.map(({ place }) => place).sort()).toEqual([1, 2]);
  for (const arcade of [pc, phone]) {
    await expect(arcade.page.getByText("Reward saved to your account")).toBeVisible();
  }
  await expect(phone.page.getByText("Waiting for the host")).toBeVisible();
  await checkScreen(phone, "Mr. Dude's result");
  await pc.press("Rematch");
  await roomIs(phone, { code, phase: "playing" });
  await expect(phone.page.locator(".result")).toHaveCount(0);
});

test("a place in a room outlasts a reload and a stalled line, until the host removes it", async ({
  device,
}) => {
  const [line, server] = [await cable(), await serve()];
  line.to = server.url;
  const [host, guest] = [await device(), await device()];
  const push = await plugInPad(host.page);
  await host.open(DUDE_MENU, server.url + QUERY);
  const { code } = await createRoom(host);
  await expect(host.dialog("Room")).toContainText("--lan");
  await expect(host.page.getByRole("img", { name: "QR code" })).toHaveCount(0);

  await guest.open(DUDE_MENU, line.url + QUERY);
  await guest.press("Friends");
  await enterText(guest, "Room code", code === "BBBBB" ? "CCCCC" : "BBBBB");
  await expect(guest.page.getByRole("alert")).toContainText("room");
  await enterText(guest, "Room code", ` ${code.slice(0, 2)}-${code.slice(2).toLowerCase()} `);
  const { you, members } = await roomIs(guest, { code });
  await guest.reload();
  expect(await guest.room()).toMatchObject({ code, you, members });

  line.stall();
  await roomIs(guest, { connection: "reconnecting" }, 8000);
  line.mend();
  await roomIs(guest, { connection: "connected", you, members });

  await host.press(`Remove ${members[1].name}`);
  await expect(guest.dialog("Removed")).toBeVisible();
  await guest.reload();
  expect(await guest.room()).toBe(null);

  await push("B");
  await expect(host.dialog("Room")).toHaveCount(0);
  await push("Start");
  await expect(host.button("Start")).toBeFocused();
  await push("A");
  await roomIs(host, { phase: "playing" });
  const late = await device();
  await late.open(`#/join/${code}`, line.url + QUERY);
  expect(await late.panel()).toMatchObject({ onlooking: true });
  await expect(late.page.getByText("You play in the next match")).toBeVisible();
});

test("a lobby where nobody moves is silent, keeps a page with no timers, and wakes at a key", async ({
  device,
}) => {
  const server = await serve("--limit", "silence_seconds=4");
  const [host, guest] = [await device(), await device()];
  // As in a tab that has long been hidden.
  await guest.page.addInitScript(() => {
    window.setInterval = () => 0;
  });
  const frames = { binary: 0, nudges: 0, sockets: 0 };
  guest.page.on("websocket", (socket) => {
    frames.sockets += 1;
    const count = ({ payload }) => {
      if (typeof payload !== "string") frames.binary += 1;
      else if (payload.includes("nudge")) frames.nudges += 1;
    };
    socket.on("framesent", count).on("framereceived", count);
  });
  await host.open(DUDE_MENU, server.url + QUERY);
  const { code } = await createRoom(host);
  await host.page.keyboard.press("Escape");
  await guest.open(`#/join/${code}`, server.url + QUERY);

  await expect.poll(() => frames.nudges, { timeout: 30_000 }).toBeGreaterThan(0);
  const [rested, { tick }] = [{ ...frames }, await guest.state()];
  await expect.poll(() => frames.nudges, { timeout: 30_000 }).toBeGreaterThan(rested.nudges);
  expect(frames).toMatchObject({ binary: rested.binary, sockets: 1 });
  expect((await guest.state()).tick).toBeGreaterThan(tick + 100);

  await expectToRun(host, keyPlayer(host));
  await expect.poll(() => frames.binary).toBeGreaterThan(rested.binary);
});

test("a quick match shows its queue, fills with marked bots, and saves its reward", async ({
  device,
}) => {
  const server = await serve("--limit", "queue_seconds=3");
  const arcade = await device();
  await arcade.open(DUDE_MENU, server.url + QUERY);
  await arcade.press("Disco", "Quick match");
  const queue = arcade.page.getByRole("region", { name: "Queue" });
  await expect(queue).toContainText(/1 of 16.*Bots join in \d s/);
  const { code, members } = await roomIs(arcade, { quick: true, phase: "playing" });
  expect(members).toHaveLength(1);
  expect(await resultOf(arcade)).toMatchObject({ players: 16 });
  await expect(arcade.page.getByText("Reward saved to your account")).toBeVisible();
  await arcade.press("Watch");
  await expect(arcade.page.locator(".dd-watching")).toContainText(/bot/i);
  await arcade.press("Results", "Again");
  expect((await roomIs(arcade, { quick: true, phase: "waiting" })).code).not.toBe(code);
  await arcade.press("Pause", "Leave");
  expect((await arcade.exportSave()).games.dude).toMatchObject([{ kind: "match", players: 16 }]);
});

test("two friends play Reversi to the end by a code, and then a rematch", async ({ device }) => {
  const server = await serve();
  const [host, guest] = [await device(UPRIGHT), await device(UPRIGHT)];
  await host.open(REVERSI_MENU, server.url + QUERY);
  await host.press(/^Classic/);
  const { code } = await createRoom(host, "Play a friend");
  await expect(host.button("Start")).toBeDisabled();
  await guest.open(`#/join/${code}`, server.url + QUERY);
  await host.press("Start");
  const { members } = await roomIs(guest, { phase: "playing" });
  await expect(guest.page.locator(".rv-name")).toHaveText([members[0].name, "You"]);
  await expect(
    guest.page.getByRole("button", { name: /Undo|Redo|Hint|Reset|Beginner/ }),
  ).toHaveCount(0);
  const watcher = await device(UPRIGHT);
  await watcher.open(`#/join/${code}`, server.url + QUERY);

  const [yellow, blue] = await playWipeOut(host, guest);
  await expect(yellow.page.getByRole("heading")).toHaveText("You win!");
  await expect(blue.page.getByRole("heading")).toHaveText(
    `${(await blue.panel()).yellow.name} wins`,
  );
  for (const { page } of [yellow, blue]) {
    await expect(page.getByRole("img", { name: "Yellow 13, blue 0" })).toBeVisible();
  }
  await expect(watcher.page.getByRole("heading")).toHaveText(`${members[0].name} wins`);
  await expect(watcher.page.locator(".rv-won")).toHaveCount(0);
  await checkScreen(blue, "Reversi's result");
  await guest.press("Review");
  await expect.poll(async () => (await guest.panel()).review?.weighed).toBe(true);
  await host.press("Rematch");
  await expect(host.page.getByText(`${members[1].name} is reviewing the game`)).toBeVisible();
  await expect(guest.page.getByText("The rematch waits for you")).toBeVisible();
  await checkScreen(guest, "a review that is waited for");
  await checkScreen(host, "a rematch that waits");
  // The rematch starts by itself soon after a review, so its button may be gone.
  await guest.press("Back to the result");
  await guest.button("Rematch").evaluateAll((buttons) => buttons[0]?.click());
  await expect.poll(() => guest.panel()).toMatchObject({ moves_played: 0, outcome: null });
  await guest.press("Menu", "Leave");
  await expect(host.page.locator(".rv-plates")).toContainText("(bot)");
  expect(new URL(guest.page.url()).hash).toBe(REVERSI_MENU);

  await guest.open(`#/join/${code}`, server.url + QUERY);
  await expect(guest.page.getByText("The seat is yours again")).toBeVisible();
  await expect(host.page.locator(".rv-plates")).not.toContainText("(bot)");
});

test("a new tab gets the seat and the crown of a closed one, and joins beside a live one", async ({
  device,
}) => {
  const server = await serve();
  const first = await device();
  const newTab = async (link) => {
    const tab = await Arcade.on(await first.page.context().newPage());
    await tab.open(link, server.url + QUERY);
    return tab;
  };
  await first.open(DUDE_MENU, server.url + QUERY);
  await first.press("Dangerous Bridge");
  const { code, you } = await createRoom(first);
  const second = await newTab(`#/join/${code}`);
  await roomIs(first, { members: [{ present: true }, { present: true }] });
  await first.press("Start");
  await roomIs(second, { phase: "playing", twin: "later" });
  await expect(second.page.getByText("Your second seat: nothing is saved")).toBeVisible();
  const idle = await newTab(DUDE_MENU);
  expect(await idle.room()).toBe(null);
  await idle.page.close();

  let tab = first;
  for (const link of [`#/join/${code}`, DUDE_MENU]) {
    await tab.page.close();
    await roomIs(second, { members: [{ present: false }, { present: true }] });
    tab = await newTab(link);
    expect(await tab.room()).toMatchObject({ you, host: you, members: [{ seat: 0 }, { seat: 1 }] });
  }
});

test("one who comes back after the match has ended is told", async ({ device }) => {
  const server = await serve();
  const [host, guest] = [await device(UPRIGHT), await device(UPRIGHT)];
  await host.open(REVERSI_MENU, server.url + QUERY);
  await host.press(/^Classic/);
  const { code } = await createRoom(host, "Play a friend");
  await guest.open(`#/join/${code}`, server.url + QUERY);
  await host.press("Start");
  await playWipeOut(host, guest, async () => {
    await guest.page.goto("about:blank");
    await roomIs(host, { members: [{ present: true }, { present: false }] });
  });
  await guest.open(`#/join/${code}`, server.url + QUERY);
  await expect(guest.dialog("While you were away")).toContainText("and you lost");
  await checkScreen(guest, "while you were away");
  await guest.press("OK");
  await roomIs(guest, { missed: null });
});
