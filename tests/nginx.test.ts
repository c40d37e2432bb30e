import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request as plainRequest } from "node:http";
import { type RequestOptions, request } from "node:https";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { atCleanUp, cleanUp, findProgram, freePort, tempFolder, until } from "./support/machine";
import { Player } from "./support/player";
import { type Server, startServer } from "./support/server";

const name = "arcade.example.org";
let server: Server;
let plainPort: number;
let tlsPort: number;
/** The connection goes to loopback, and checks the certificate against the name. */
let tls: { ca: Buffer; servername: string; headers: Record<string, string> };

/** The manual's file, with nothing changed but its ports and its certificate's folder. */
function configuration(folder: string) {
  const site = readFileSync(new URL("../deploy/nginx.conf", import.meta.url), "utf8")
    .replace(/^ *listen \[::\].*$/gm, "")
    .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
    .replace("listen 443", `listen 127.0.0.1:${tlsPort}`)
    .replaceAll("127.0.0.1:5505", new URL(server.url).host)
    .replaceAll(`/etc/letsencrypt/live/${name}`, folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((use) => `${use}_temp_path ${folder}/${use};`)
    .join(" ");
  return `daemon off; pid ${folder}/pid; error_log stderr; events {}
    http { access_log off; ${scratch}\n${site} }`;
}

async function ask(path: string, options: RequestOptions = {}) {
  const headers = { ...tls.headers, ...options.headers };
  const sent = request({ ...tls, ...options, host: "127.0.0.1", port: tlsPort, path, headers });
  const [reply] = (await once(sent.end(), "response")) as [IncomingMessage];
  let text = "";
  for await (const piece of reply) text += piece;
  return { status: reply.statusCode, text };
}

beforeAll(async () => {
  const folder = tempFolder();
  // As root, nginx's workers run as nobody.
  chmodSync(folder, 0o755);
  const certificate = join(folder, "fullchain.pem");
  const key = ["-newkey", "rsa:2048", "-nodes", "-keyout", join(folder, "privkey.pem")];
  const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=DNS:${name}`];
  execFileSync("openssl", ["req", "-x509", ...key, ...subject, "-out", certificate], {
    stdio: "pipe",
  });
  tls = { ca: readFileSync(certificate), servername: name, headers: { Host: name } };

  const flags = `--public-url https://${name} --trusted-proxy 127.0.0.1 --allow-metrics 127.0.0.1`;
  server = await startServer({ flags: [...flags.split(" "), "--limit", "accounts_per_hour=1"] });
  [plainPort, tlsPort] = [await freePort(), await freePort()];
  writeFileSync(join(folder, "nginx.conf"), configuration(folder));
  const nginx = spawn(findProgram("nginx"), ["-p", folder, "-c", "nginx.conf"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const ended = once(nginx, "exit");
  atCleanUp(() => nginx.kill() && ended);
  await until("nginx", async () => (await ask("/healthz")).status === 200);
}, 120_000);
afterAll(cleanUp, 120_000);

test("the page comes over https, and plain http leads there", async () => {
  expect(await ask("/")).toEqual({ status: 200, text: await (await fetch(server.url)).text() });
  const sent = plainRequest(`http://127.0.0.1:${plainPort}/?a=1`, { headers: { Host: name } });
  const [reply] = await once(sent.end(), "response");
  expect(reply.resume().headers.location).toBe(`https://${name}/?a=1`);
});

test("a match is played over wss, in a room that gives out the public address", async () => {
  const url = `https://127.0.0.1:${tlsPort}/`;
  const player = await Player.arrive(server, {
    url,
    socket: { ...tls, origin: `https://${name}` },
  });
  const { addresses } = await player.next("welcome");
  expect(addresses.map((address) => new URL(address.url).href)).toEqual([`https://${name}/`]);
  const { code } = await player.startMatch();
  await player.moreSnapshots(3);
  expect(await ask(`/api/rooms/${code}`)).toEqual({ status: 200, text: '{"game":"dude"}' });

  const stranger = { url, socket: { ...tls, origin: "https://elsewhere.example.org" } };
  await expect(Player.arrive(server, stranger)).rejects.toThrow("closed");
});

test("limits count each client's own address, whatever it claims", async () => {
  const create = async (localAddress: string, headers = {}) =>
    (await ask("/api/account", { method: "POST", localAddress, headers })).status;
  expect(await create("127.0.0.2")).toBe(200);
  expect(await create("127.0.0.2")).toBe(429);
  expect(await create("127.0.0.2", { "X-Forwarded-For": "127.0.0.9" })).toBe(429);
  expect(await create("127.0.0.3")).toBe(200);
});

test("the metrics are not public", async () => {
  for (const path of ["/metrics", "/metrics?all", "/%6detrics"]) {
    const headers = { "X-Forwarded-For": "127.0.0.1" };
    expect((await ask(path, { localAddress: "127.0.0.2", headers })).status).toBe(403);
  }
  expect(await server.metrics()).toHaveProperty("pentacade_players");
});
