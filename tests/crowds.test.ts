// A class behind one address, and clients who hold what others need, on default settings.
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { Agent, get, type IncomingMessage } from "node:http";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { atCleanUp, cleanUp, tempFolder, until } from "./support/machine";
import { Player } from "./support/player";
import { program, type Server, startServer } from "./support/server";

afterEach(cleanUp);

const SCHOOL = "127.0.0.2";
const BYSTANDER = "127.0.0.3";
const assets = readdirSync(join(dirname(program), "../site/assets"))
  .filter((name) => name.endsWith(".js"))
  .slice(0, 12);

function startWithFiles(most: number | null) {
  if (most === null) return startServer();
  const limited = join(tempFolder(), "limited");
  const script = `#!/bin/sh\nulimit -n ${most} && exec '${program}' "$@"\n`;
  writeFileSync(limited, script, { mode: 0o755 });
  return startServer({ program: limited });
}

async function statusOf(url: string, localAddress: string, agent?: Agent) {
  const sent = get(url, { localAddress, agent: agent ?? false });
  const [reply] = (await once(sent, "response")) as [IncomingMessage];
  await once(reply.resume(), "end");
  return reply.statusCode;
}

/** As a browser does: over six connections, which it then keeps. */
async function loadPage(server: Server, address: string) {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  atCleanUp(() => agent.destroy());
  const fetchFile = (path: string): Promise<number | undefined> =>
    statusOf(server.url + path, address, agent).catch((error) => {
      // A browser asks again if the server has closed a connection that it had kept.
      if (error.code !== "ECONNRESET" && error.code !== "EPIPE") throw error;
      return statusOf(server.url + path, address);
    });
  return Promise.all(["", ...assets.map((name) => `assets/${name}`)].map(fetchFile));
}

async function holdConnections(server: Server, count: number, bytes: string) {
  const port = Number(new URL(server.url).port);
  const held = Array.from({ length: count }, () =>
    connect({ port, host: "127.0.0.1", localAddress: SCHOOL }).on("error", () => {}),
  );
  atCleanUp(() => held.map((socket) => socket.destroy()));
  await Promise.all(held.map((socket) => once(socket, "connect").then(() => socket.write(bytes))));
}

async function expectBystanderServed(server: Server) {
  expect(await statusOf(`${server.url}healthz`, BYSTANDER)).toBe(200);
  const player = await Player.arrive(server, { socket: { localAddress: BYSTANDER } });
  await player.startMatch();
}

describe.each([null, 1024])("with a limit of %s open files", (files) => {
  test("200 pages behind one address load and join together", async () => {
    const server = await startWithFiles(files);
    const pages = await Promise.all(Array.from({ length: 200 }, () => loadPage(server, SCHOOL)));
    expect(new Set(pages.flat())).toEqual(new Set([200]));
    const joining = pages.map(async () => {
      const player = await Player.arrive(server, { socket: { localAddress: SCHOOL } });
      return (await player.enter({ quick: "bridge" })).refusal;
    });
    await expectBystanderServed(server);
    expect((await Promise.all(joining)).filter(Boolean)).toEqual([]);
  });

  test.each([
    ["silent", ""],
    ["half-sent", "GET / HTTP/1.1\r\nHost"],
  ])("1,200 %s connections shut nobody out", async (_, bytes) => {
    const server = await startWithFiles(files);
    await holdConnections(server, 1200, bytes);
    await expectBystanderServed(server);
    expect(await statusOf(server.url, SCHOOL)).toBe(200);
  });
});

test("past its descriptors the server says so to players, to the log and to /metrics", async () => {
  const server = await startWithFiles(256);
  expect(await until("a warning", () => server.output().match(/room for (\d+) players/))).toContain(
    "120",
  );
  const { version } = (await server.api("GET", "server")).body;
  const answers = Array.from({ length: 300 }, async () => {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}socket`);
    atCleanUp(() => socket.terminate());
    socket.on("open", () => socket.send(JSON.stringify({ hello: { version, game: "dude" } })));
    const [told] = await once(socket, "message").catch((error) => [error.message]);
    return `${told}`.match(/welcome|crowded|503/)?.[0];
  });
  const told = await Promise.all(answers);
  expect(told).not.toContain(undefined);
  expect(told.filter((answer) => answer === "welcome").length).toBeGreaterThanOrEqual(120);
  const metrics = await server.metrics();
  expect(metrics['pentacade_failures_total{cause="open_files"}']).toBeGreaterThanOrEqual(180);
  expect(server.output().match(/ran out of file descriptors.*ulimit/g)).toHaveLength(1);
});
