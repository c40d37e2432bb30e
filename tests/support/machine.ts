// What tests of real servers need of the machine: ports, folders, programs and patience.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";

/** Where `./arcade test` leaves the servers that the machine lacks. */
export const UNPACKED = resolve("build/deps/unpacked");

const endings: (() => unknown)[] = [];

/** Leaves work for `cleanUp`, which does the latest first. */
export function atCleanUp(ending: () => unknown) {
  endings.push(ending);
}

/** Stops all that these helpers started, and removes their folders. Call it in `afterAll`. */
export async function cleanUp() {
  for (const ending of endings.splice(0).reverse()) await ending();
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pentacade-"));
  atCleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * For a server that must know its address before it starts. The port is below those that the
 * system deals out, so no client takes it in the meantime, or while its server restarts.
 */
export function freePort(): Promise<number> {
  return new Promise((found) => {
    const probe = createServer().once("error", () => found(freePort()));
    probe.listen(12_000 + Math.floor(Math.random() * 20_000), "127.0.0.1", () => {
      const { port } = probe.address() as AddressInfo;
      probe.close(() => found(port));
    });
  });
}

/** Looks in `folders`, on PATH, and where Debian keeps servers. */
export function findProgram(name: string, folders: string[] = []) {
  const servers = ["/usr/sbin", "/sbin", join(UNPACKED, "usr/sbin")];
  const found = [...folders, ...(process.env.PATH ?? "").split(delimiter), ...servers]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`${name} is not installed; ./arcade test installs it`);
  return found;
}

/** Asks until the answer is truthy, and gives it. An error counts as "not yet". */
export async function until<T>(what: string, ask: () => T | Promise<T>, seconds = 30) {
  const deadline = Date.now() + seconds * 1000;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    await new Promise((later) => setTimeout(later, 50));
  }
  throw new Error(`waited ${seconds} s for ${what}`, { cause });
}
