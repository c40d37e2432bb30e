// Servers, further devices and the networks between them, for tests of online play.
import { readFile } from "node:fs/promises";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { extname, join } from "node:path";
import jsQR from "jsqr";
import { tileOf, WIPE_OUT } from "../../games/reversi/e2e/support.ts";
import { atCleanUp, cleanUp } from "../../tests/support/machine.ts";
import { Player } from "../../tests/support/player.ts";
import { startServer } from "../../tests/support/server.ts";
import { Arcade, test as base, expect, SITE } from "./arcade.ts";
import { SMALL_UPRIGHT, screenCheck } from "./layout.ts";

/** In the page. A room runs on the real clock, and at 20 frames a second costs a third. */
function slowScreen() {
  const [request, waiting] = [requestAnimationFrame, new Map()];
  let last = 0;
  const refresh = (now) => {
    const due = [...waiting.values()];
    waiting.clear();
    for (const job of due) job(now);
  };
  window.requestAnimationFrame = (job) => {
    if (waiting.size === 0) setTimeout(() => request(refresh), 40);
    waiting.set(++last, job);
    return last;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
}

export const test = base.extend<{ device: (options?: object) => Promise<Arcade> }>({
  /** Opens another browser profile, which shares nothing with the first. */
  device: async ({ browser, baseURL }, use) => {
    const errors = [];
    await use(async (options = {}) => {
      const viewport = { width: 640, height: 360 };
      const context = await browser.newContext({
        baseURL,
        viewport,
        serviceWorkers: "block",
        ...options,
      });
      atCleanUp(() => context.close());
      const arcade = await Arcade.on(await context.newPage());
      arcade.page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      await arcade.spare();
      await context.addInitScript(slowScreen);
      return arcade;
    });
    await cleanUp();
    expect(errors).toEqual([]);
  },
});

/** A server of the test's own. Use the `device` fixture, which stops it. */
export function serve(...flags: string[]) {
  return startServer({ flags: ["--site", SITE, ...flags] });
}

async function listen(server) {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  atCleanUp(() => {
    server.close();
    server.closeAllConnections?.();
  });
  return server.address().port;
}

/** A TCP proxy on loopback, whose `to` is the server's URL. */
export async function cable() {
  const sockets = new Set();
  let state = "whole";
  const proxy = createServer((near) => {
    if (state === "cut") return near.destroy();
    const far = connect(Number(new URL(line.to).port), "127.0.0.1");
    for (const [from, onto] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on("data", (data) => state === "whole" && onto.write(data));
      from.on("close", () => onto.end());
      from.on("error", () => {});
    }
  });
  const drop = () => {
    for (const socket of sockets) socket.destroy();
  };
  const line = {
    to: "",
    /** Unlike localhost, it is not a secure context. */
    url: `http://lan.test:${await listen(proxy)}/`,
    cut() {
      state = "cut";
      drop();
    },
    /** Nothing passes, and nothing closes. */
    stall() {
      state = "stalled";
    },
    mend() {
      drop();
      state = "whole";
    },
  };
  atCleanUp(drop);
  return line;
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A host of the site's files alone. `alter` may answer with other text. */
export async function staticHost(alter = (_name, body) => body) {
  const [asked, missed, dropped] = [[], [], []];
  const host = createHttpServer(async (request, response) => {
    const name = new URL(request.url, "http://host").pathname.slice(1) || "index.html";
    asked.push(name);
    response.on("close", () => response.writableEnded || dropped.push(name));
    const body = await alter(name, await readFile(join(SITE, name)).catch(() => null));
    if (!body) missed.push(name);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "access-control-allow-origin": "*",
    });
    response.end(body || "Not found");
  });
  return { url: `http://127.0.0.1:${await listen(host)}/`, asked, missed, dropped };
}

/** For `staticHost`: the page names this server. */
export function namingServer(url: () => string) {
  return (name, body) =>
    name === "index.html"
      ? `${body}`.replace("<title>", `<meta name="pentacade-server" content="${url()}"><title>`)
      : body;
}

/** Waits until the player's room is as wanted, and returns it. */
export async function roomIs(arcade: Arcade, wanted: object, timeout = 30_000) {
  await expect.poll(() => arcade.room(), { timeout, intervals: [100] }).toMatchObject(wanted);
  return arcade.room();
}

/** Makes a room from a game's menu, and leaves its panel open. */
export async function createRoom(arcade: Arcade, door = "Friends") {
  await arcade.press(door, "Create a room");
  await arcade.page.locator(".on-room").waitFor();
  return arcade.room();
}

/** Seats players who have no browser. */
export async function crowd(server, code: string, names: string[], game = "dude") {
  const players = [];
  for (const name of names) {
    const player = await Player.arrive(server, { name, game });
    await player.enter({ join: { code, ticket: "" } });
    players.push(player);
  }
  return players;
}

/** What a phone's camera would read off the screen. */
export async function scanScreen(arcade: Arcade) {
  const picture = await arcade.screenshot();
  const { pixels, width, height } = await arcade.page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data, width, height };
  }, picture.toString("base64"));
  return jsQR(Uint8ClampedArray.from(pixels), width, height)?.data;
}

export function field({ page }: Arcade, name: string) {
  return page.getByRole("textbox", { name, exact: true });
}

export async function enterText(arcade: Arcade, name: string, text: string) {
  await field(arcade, name).fill(text);
  await field(arcade, name).press("Enter");
}

/** Plays a classic game of Reversi that yellow wins, and returns yellow and blue. */
export async function playWipeOut(one: Arcade, other: Arcade, beforeLastMove = async () => {}) {
  const friends = [one, other];
  for (const { page } of friends) await page.locator(".rv-hud").waitFor();
  if ((await friends[0].panel()).side !== "yellow") friends.reverse();
  for (const [played, move] of WIPE_OUT.entries()) {
    const mover = friends[played % 2];
    if (played === WIPE_OUT.length - 1) await beforeLastMove();
    await expect(async () => {
      if ((await mover.panel()).moves_played === played) {
        await mover.page.touchscreen.tap(...(await tileOf(mover, move)));
      }
      await expect
        .poll(async () => (await mover.panel()).moves_played, { timeout: 600 })
        .toBe(played + 1);
    }).toPass({ intervals: [0], timeout: 20_000 });
  }
  return friends;
}

const PARTS = `select, .on-code, .on-qr svg, .on-link, .on-network p, .on-ping, .on-line, .on-fault,
  .dd-card, .dd-timer, .dd-tally, .rv-window, .rv-plate, .rv-status`;

export function checkScreen(arcade, name) {
  return screenCheck(arcade, PARTS, { last: SMALL_UPRIGHT })(name);
}
