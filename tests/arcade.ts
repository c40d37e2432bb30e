// The built program and the built games, as the tests reach them.
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { Machine } from "../web/engine/machine";

const built = (path: string) => fileURLToPath(new URL(`../build/${path}`, import.meta.url));

export function pentacade(...args: string[]) {
  return new Promise<{ status: unknown; out: string; error: string }>((resolve) => {
    execFile(built("bin/pentacade"), args, (failure, out, error) =>
      resolve({ status: failure ? (failure.signal ?? failure.code) : 0, out, error }),
    );
  });
}

/** What a command that must succeed prints. */
export async function json(...args: string[]) {
  const { status, out, error } = await pentacade(...args);
  expect({ status, error }).toEqual({ status: 0, error: "" });
  return JSON.parse(out);
}

export function sim(game: string, flags: Record<string, string | number>) {
  return json("sim", game, ...Object.entries(flags).flatMap(([k, v]) => [`--${k}`, `${v}`]));
}

export const games: { id: string; modes: string[]; levels: string[] }[] = await json("games");

export async function openGame(id: string) {
  return Machine.create(await WebAssembly.compile(await readFile(built(`wasm/${id}.wasm`))));
}
