// Runs the real `pentacade serve` on loopback, with a data folder of its own.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { atCleanUp, freePort, tempFolder } from "./machine";

export const program =
  process.env.PENTACADE_PROGRAM ??
  fileURLToPath(new URL("../../build/bin/pentacade", import.meta.url));

export interface ServerOptions {
  flags?: string[];
  /** A new folder by default. With null, the program finds the user's own from `env`. */
  data?: string | null;
  port?: number;
  /** Another copy of the program. */
  program?: string;
  env?: NodeJS.ProcessEnv;
  /** Another user to run as, which only root may choose. */
  uid?: number;
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** Rejects with what the program said, if it ends without serving. `cleanUp` kills it. */
export async function startServer(options: ServerOptions = {}) {
  const { flags = [], data = tempFolder(), port = 0, env, uid } = options;
  const folder = data === null ? [] : ["--data", data];
  const child = spawn(
    options.program ?? program,
    ["serve", "--port", `${port}`, ...folder, ...flags],
    { env, uid },
  );
  let out = "";
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  /** The exit status, or the signal that ended it. */
  const exited = new Promise<number | string | null>((resolve) => {
    child.on("error", (error) => resolve(error.message));
    child.on("close", (status, signal) => resolve(signal ?? status));
  });
  const stop = (signal: NodeJS.Signals = "SIGINT") => {
    child.kill(signal);
    return exited;
  };
  atCleanUp(() => stop("SIGKILL"));

  /** It ends in a slash. */
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (text) => {
      out += text;
      const found = out.match(/^.*(http:\/\/[\w.]+:\d+).*\n/);
      if (found) resolve(`${found[1]}/`);
    });
    exited.then((status) => reject(new Error(`status ${status}: ${log}${out}`)));
  });

  return {
    url,
    data: data ?? "",
    exited,
    stop,
    /** All that it has written so far, on both streams. */
    output: () => out + log,
    /** Another process with the same address, flags and data. */
    again: () => startServer({ ...options, data, port: Number(new URL(url).port) }),

    async api(method: string, path: string, given: Call = {}) {
      const { token, body, headers } = given;
      const reply = await fetch(`${url}api/${path}`, {
        method,
        headers: { ...headers, ...(token ? { Authorization: `Bearer ${token}` } : {}) },
        body: body instanceof Uint8Array ? Uint8Array.from(body) : JSON.stringify(body),
      });
      return { status: reply.status, headers: reply.headers, body: await reply.json() };
    },

    /** By name, with any labels as they are written. */
    async metrics() {
      const text = await (await fetch(`${url}metrics`)).text();
      const lines = [...text.matchAll(/^([^#\s].*) (\S+)$/gm)];
      return Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
    },
  };
}

interface Call {
  token?: string;
  /** Bytes go as they are, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** One of the nodes that share a PostgreSQL database. Its public URL is its loopback one. */
export async function startNode(database: string, flags: string[] = []) {
  const port = await freePort();
  const own = ["--database", database, "--public-url", `http://127.0.0.1:${port}`];
  return startServer({ port, flags: [...own, ...flags] });
}

export async function newToken(server: Server): Promise<string> {
  const { status, body } = await server.api("POST", "account");
  if (status !== 200) throw new Error(`no account: ${status} ${body.error}`);
  return body.token;
}

/** All of an account's entries in Mr. Dude, page after page. */
export async function entriesOf(server: Server, token: string) {
  const entries: Record<string, unknown>[] = [];
  for (let cursor = "", more = true; more; ) {
    const sync = { token, body: { game: "dude", cursor } };
    const { status, body } = await server.api("POST", "account/sync", sync);
    if (status !== 200) throw new Error(`no entries: ${status} ${body.error}`);
    entries.push(...body.entries);
    ({ cursor, more } = body);
  }
  return entries;
}
