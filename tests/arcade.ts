// The built program and the built games, as the tests reach them.
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { Machine } from "../web/engine/machine";
import type { Setting } from "../web/engine/messages.gen";
import { giveDataFiles } from "./support/data-files";
import { ONLY_GAME } from "./support/scope";

const built = (path: string) => fileURLToPath(new URL(`../build/${path}`, import.meta.url));

export const pentacade = (...args: string[]) => piped("", ...args);

/** Runs the program with `input` on its standard input. */
export function piped(input: string | Uint8Array, ...args: string[]) {
  return new Promise<{ status: unknown; out: string; error: string }>((resolve) => {
    execFile(built("bin/pentacade"), args, (failure, out, error) =>
      resolve({ status: failure ? (failure.signal ?? failure.code) : 0, out, error }),
    )
      .stdin?.on("error", () => {})
      .end(input);
  });
}

/** What a command that must succeed prints. */
export async function json(...args: string[]) {
  const { status, out, error } = await pentacade(...args);
  expect({ status, error }).toEqual({ status: 0, error: "" });
  return JSON.parse(out);
}

export function sim(
  game: string,
  flags: Record<string, string | number>,
  settings: Setting[] = [],
) {
  const given = [
    ...Object.entries(flags),
    ...settings.map(({ key, value }) => ["set", `${key}=${value}`]),
  ];
  return json("sim", game, ...given.flatMap(([flag, value]) => [`--${flag}`, `${value}`]));
}

/** A game whose bots are slow cuts their budgets for the generic tests. */
export function quickSettings(game: string): Setting[] {
  const file = new URL(`../games/${game}/tests/settings.txt`, import.meta.url);
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  return [...text.matchAll(/^(\w+)=(.*)$/gm)].map(([, key, value]) => ({ key, value }));
}

const listed: { id: string; modes: string[]; levels: string[] }[] = await json("games");
/** Those that this run is about. */
export const games = listed.filter(({ id }) => id === (ONLY_GAME ?? id));

export async function openGame(id: string) {
  const module = await WebAssembly.compile(await readFile(built(`wasm/${id}.wasm`)));
  return giveDataFiles(await Machine.create(module), built(`wasm/data/${id}`));
}

export const phone = { width: 844, height: 390, reducedMotion: false };

/** Plays on for up to `ticks`, drawing and reading the panel every `ticksAFrame`. */
export function watch(machine: Machine, ticks: number, ticksAFrame: number) {
  for (let tick = 0; tick < ticks && !machine.call("state")?.outcome; tick += ticksAFrame) {
    machine.step(ticksAFrame);
    machine.draw(phone);
    machine.panel();
  }
}
