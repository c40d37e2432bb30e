// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Each speaks a W3C protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import {
  atCleanUp,
  findProgram,
  freePort,
  tempFolder,
  until,
} from "../../tests/support/machine.ts";

export interface OtherBrowser {
  open(url: string): Promise<unknown>;
  /** Gives what the expression's promise does, through JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** Takes WebDriver's input sources. */
  perform(actions: object[]): Promise<unknown>;
  /** A PNG, in Base64. */
  screenshot(): Promise<string>;
}

function run(name, flags, env = {}) {
  const child = spawn(findProgram(name), flags, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
  });
  const ended = once(child, "exit");
  atCleanUp(() => {
    if (child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    return ended;
  });
  return child;
}

/** Neither has WebGL without a display. */
async function desktop() {
  const screen = run("Xvfb", ["-displayfd", "1", "-screen", "0", "900x600x24", "-nolisten", "tcp"]);
  const [number] = await once(screen.stdout, "data");
  return { DISPLAY: `:${Number(number)}`, HOME: tempFolder(), LIBGL_ALWAYS_SOFTWARE: "1" };
}

const asJson = (expression) =>
  `(async () => ${expression})().then((value) => JSON.stringify({ value }), (error) => JSON.stringify({ error: String(error) }))`;

function fromJson(text) {
  const { value, error } = JSON.parse(text);
  if (error) throw new Error(error);
  return value;
}

/** Whatever Firefox would ask of its makers goes to a closed port on loopback. */
const FIREFOX_PREFERENCES = {
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": 1,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": 1,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.forceResolve": "127.0.0.1",
  "webgl.force-enabled": true,
};

export async function firefox(): Promise<OtherBrowser> {
  const [profile, port] = [tempFolder(), await freePort()];
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const flags = ["--no-remote", "--profile", profile, "--remote-debugging-port", `${port}`];
  run("firefox-esr", flags, await desktop());
  const socket = await until(
    "Firefox",
    async () => {
      const attempt = new WebSocket(`ws://127.0.0.1:${port}/session`);
      await once(attempt, "open");
      return attempt.on("error", () => {});
    },
    90,
  );
  const waiting = [];
  socket.on("message", (text) => {
    const reply = JSON.parse(text.toString());
    waiting[reply.id]?.(reply);
  });
  const send = async (method, params) => {
    const reply = await new Promise((answered) => {
      socket.send(JSON.stringify({ id: waiting.push(answered) - 1, method, params }));
    });
    if (reply.error) throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  };
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 640, height: 360 } });
  return {
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const call = { expression: asJson(expression), target: { context }, awaitPromise: true };
      return fromJson((await send("script.evaluate", call)).result.value);
    },
    perform: (actions) => send("input.performActions", { context, actions }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
  };
}

export async function webkit(): Promise<OtherBrowser> {
  const port = await freePort();
  run("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], await desktop());
  const send = async (path, body) => {
    const call = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, call)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await until("WebKit's driver", () => send("status"));
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const session = `session/${(await send("session", { capabilities })).sessionId}`;
  await send(`${session}/window/rect`, { width: 640, height: 440 });
  return {
    open: (url) => send(`${session}/url`, { url }),
    evaluate: async (expression) =>
      fromJson(
        await send(`${session}/execute/sync`, { script: `return ${asJson(expression)}`, args: [] }),
      ),
    perform: (actions) => send(`${session}/actions`, { actions }),
    screenshot: () => send(`${session}/screenshot`),
  };
}
