// Rooms over real sockets: what a client that misbehaves costs, and how the server stops.
import { once } from "node:events";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { startDelayingProxy } from "../bench/delay";
import { openGame, pentacade } from "./arcade";
import { cleanUp, until } from "./support/machine";
import { Player } from "./support/player";
import { type Server, startServer } from "./support/server";

let server: Server;
beforeAll(async () => {
  server = await startServer({
    flags: ["--allow-origin", "https://games.example/arcade/", "--limit", "backlog_bytes=16000"],
  });
});
afterAll(cleanUp);

const socketOf = (url: string) => `${url.replace("http", "ws")}socket`;

async function bareSocket(url = server.url) {
  const socket = new WebSocket(socketOf(url));
  await once(socket, "open");
  return socket;
}

test("a message past the limit ends its connection with the code for that", async () => {
  const socket = await bareSocket();
  socket.send("x".repeat(2049));
  expect((await once(socket, "close"))[0]).toBe(1009);
});

test("a page of an unlisted origin is told why it is refused", async () => {
  const from = (origin: string) => server.api("GET", "server", { headers: { origin } });
  expect((await from("https://games.example")).status).toBe(200);
  const refused = await from("https://other.example");
  expect([refused.status, refused.headers.get("access-control-allow-origin")]).toEqual([403, "*"]);
  expect(refused.body.error).toContain("--allow-origin");
  const socket = new WebSocket(socketOf(server.url), { origin: "https://other.example" });
  expect((await once(socket, "error"))[0].message).toContain("403");
});

test("a client that stops reading is dropped, and its room plays on", async () => {
  const host = await Player.arrive(server);
  const { code } = await host.startMatch();
  const { version } = (await server.api("GET", "server")).body;
  const slow = await bareSocket();
  slow.on("error", () => {});
  slow.send(JSON.stringify({ hello: { version, game: "dude", name: "Slow" } }));
  slow.send(JSON.stringify({ join: { code } }));
  const room = await new Promise<{ ticket: string }>((resolve) => {
    slow.on(
      "message",
      (told) => `${told}`.startsWith('{"room"') && resolve(JSON.parse(`${told}`).room),
    );
  });
  slow.pause();
  // Each return to the room is answered with a whole snapshot, which soon fills every buffer.
  const back = JSON.stringify({ join: { code, ticket: room.ticket } });
  const returns = setInterval(() => slow.send(back), 50);
  await host
    .next("room", ({ members }) => members[1]?.present === false)
    .finally(() => clearInterval(returns));
  await host.moreSnapshots(5);
  expect(
    Object.entries(await server.metrics()).filter(
      ([name, count]) => name.includes("refusals") && count,
    ),
  ).toEqual([]);
  slow.terminate();
});

test("through a slow proxy the wasm module shows an input at once, and the server agrees", async () => {
  const proxy = await startDelayingProxy(server.url, { roundTripMs: 150, jitterMs: 30 });
  const machine = await openGame("dude");
  const socket = await bareSocket(proxy.url);
  const say = (message: object) => socket.send(JSON.stringify(message));
  socket.on("message", (bytes: Buffer, binary) => binary && machine.receive(bytes));
  say({ hello: { version: machine.call("version"), game: "dude" } });
  say({ create: { mode: "bridge" } });
  await until("the lobby", () => machine.call("state"));
  let last = performance.now();
  const frame = () => {
    const now = performance.now();
    machine.advance((now - last) / 1000);
    last = now;
    const due = machine.outgoing();
    if (due) socket.send(due);
    return machine.call("state") as unknown as { grounded: boolean; player: { y: number } };
  };
  await until("the ground", () => frame().grounded);
  const still = { moveX: 0, moveY: 0, lookX: 0, lookY: 0, pointerX: 0, pointerY: 0, held: 0 };
  machine.setDevices(0, { ...still, pressed: 1 });
  machine.advance(1.2 / 60);
  expect(machine.call("state")?.player.y).toBeGreaterThan(0.1);
  await until("the top of the jump", () => frame().player.y > 1);
  await until("the ground again", () => frame().grounded);
  socket.close();
  proxy.close();
});

test("pentacade load plays in full rooms within the bandwidth", async () => {
  const { out, status } = await pentacade(
    "load",
    "--url",
    server.url,
    "--players",
    "33",
    "--seconds",
    "2",
  );
  const report = JSON.parse(out);
  expect({ status, ...report }).toMatchObject({ status: 0, players: 33, failed: 0, rooms: 3 });
  expect(report.down_bytes_per_player_second).toBeGreaterThan(0);
  expect(report.down_bytes_per_player_second).toBeLessThan(2500);
});

test("pentacade load counts those who are refused, and says why", async () => {
  const small = await startServer({ flags: ["--limit", "players=1"] });
  const load = (url: string) => pentacade("load", "--url", url, "--players", "2", "--seconds", "1");
  await Player.arrive(small);
  const refused = await load(small.url);
  expect([refused.status, JSON.parse(refused.out).failed]).toEqual([1, 2]);
  expect(refused.error).toContain("This server is full");
  await small.stop();
  expect((await load(small.url)).error).toContain("No Pentacade server answers");
  expect((await load("https://127.0.0.1/")).error).toContain("--url must look like");
});

test("SIGTERM refuses new rooms, and waits for a running match", async () => {
  const closing = await startServer();
  const [playing, waiting] = [await Player.arrive(closing), await Player.arrive(closing)];
  await playing.startMatch();
  await waiting.enter({ create: { mode: "", level: "", bots: 0 } });
  const exited = closing.stop("SIGTERM");
  expect((await waiting.next("refusal")).reason).toBe("closed");
  expect((await waiting.enter({ quick: "disco" })).refusal?.reason).toBe("draining");
  expect((await fetch(`${closing.url}healthz`)).status).toBe(503);
  await playing.moreSnapshots(5);
  playing.ask({ leave: true });
  expect(await exited).toBe(0);
});

test.each([
  [["--limit", "room=3"], "the names are header_bytes"],
  [["--limit", "rooms=0"], "rooms must be"],
  [["--trusted-proxy", "nginx"], "--trusted-proxy must look like"],
  [["--allow-metrics", "all"], "--allow-metrics must look like"],
  [["--allow-origin", "games.example"], "--allow-origin must look like"],
])("serve %j is refused with its cause", async (flags, cause) => {
  await expect(startServer({ flags })).rejects.toThrow(cause);
});
