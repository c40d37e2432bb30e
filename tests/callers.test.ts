// Who counts as the host, and what others may ask.
import { once } from "node:events";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { networkInterfaces } from "node:os";
import { afterEach, expect, test } from "vitest";
import { cleanUp, until } from "./support/machine";
import { Player } from "./support/player";
import { type Server, startServer } from "./support/server";

afterEach(cleanUp);

async function statusOf(server: Server, path: string, options: RequestOptions = {}) {
  const sent = request(server.url + path, { agent: false, ...options }).end();
  const [reply] = (await once(sent, "response")) as [IncomingMessage];
  return reply.resume().statusCode;
}

test("only the machine itself and a named scraper read the metrics", async () => {
  const flags = ["--trusted-proxy", "127.0.0.4", "--allow-metrics", "127.0.0.3"];
  const server = await startServer({ flags });
  const read = (localAddress: string, headers = {}) =>
    statusOf(server, "metrics", { localAddress, headers });
  expect(await read("127.0.0.1")).toBe(200);
  expect(await read("127.0.0.3")).toBe(200);
  expect(await read("127.0.0.4", { "X-Forwarded-For": "127.0.0.3" })).toBe(200);

  expect(await read("127.0.0.2")).toBe(403);
  expect(await read("127.0.0.2", { "X-Forwarded-For": "127.0.0.3" })).toBe(403);
  expect(await read("127.0.0.3", { "X-Forwarded-For": "192.0.2.1" })).toBe(403);
  expect(await read("127.0.0.4")).toBe(403);
  expect(await read("127.0.0.4", { "X-Forwarded-For": "127.0.0.1" })).toBe(403);
  expect(await read("127.0.0.1", { Host: "tunnel.example" })).toBe(403);
  expect(await read("127.0.0.1", { Origin: "https://tunnel.example" })).toBe(403);
  expect(await read("127.0.0.1", { Connection: "upgrade" })).toBe(403);
  expect(await server.metrics()).toMatchObject({
    'pentacade_failures_total{cause="metrics"}': 8,
    'pentacade_http_responses_total{code="403"}': 8,
  });
  await until("the cure", () => server.output().includes("--allow-metrics"));
});

const PUBLIC = "https://arcade.example";

test.each([
  ["--trusted-proxy", "127.0.0.1"],
  ["--public-url", PUBLIC],
])(
  "with %s, a proxy that names nobody makes nobody the host, and the log says so",
  async (...given) => {
    const flags = [...given, "--allow-origin", PUBLIC, "--limit", "accounts_per_hour=1"];
    const server = await startServer({ flags });
    expect((await server.api("POST", "account")).status).toBe(200);
    expect((await server.api("POST", "account", { headers: { origin: PUBLIC } })).status).toBe(429);
    expect(await statusOf(server, "metrics")).toBe(403);
    await until("the cure", () => server.output().includes("X-Forwarded-For"));
  },
);

test("HEAD is answered as GET is", async () => {
  const server = await startServer();
  const { code } = await (await Player.arrive(server)).startMatch();
  for (const path of ["api/server", `api/rooms/${code}`, "api/leaderboard/dude", "metrics"]) {
    expect([path, await statusOf(server, path, { method: "HEAD" })]).toEqual([path, 200]);
  }
});

const hasIPv6 = Object.values(networkInterfaces()).some((addresses) =>
  addresses?.some(({ address }) => address === "::1"),
);

test.runIf(hasIPv6)("the page, a match and the metrics come over IPv6", async () => {
  const server = await startServer();
  const url = server.url.replace("127.0.0.1", "[::1]");
  expect((await fetch(url)).status).toBe(200);
  await (await Player.arrive(server, { url })).startMatch();
  expect(await (await fetch(`${url}metrics`)).text()).toContain("pentacade_players 1\n");
});
