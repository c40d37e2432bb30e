import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { games, json, pentacade, sim } from "./arcade";
import { sized } from "./support/scope";

const folder = await mkdtemp(join(tmpdir(), "pentacade-"));
afterAll(() => rm(folder, { recursive: true }));

test("games lists every game of the build with its modes and levels", async () => {
  const listed = await readFile(new URL("../games/list.txt", import.meta.url), "utf8");
  expect(games.map((game) => game.id)).toEqual(listed.trim().split("\n"));
  expect(games).toContainEqual({
    id: "bedwars",
    title: "Bed Wars: Stickman Defense",
    modes: ["campaign", "endless", "nightmare"],
    levels: Array.from({ length: 16 }, (_, index) => `${index + 1}`),
  });
});

test.each(["", "games", "sim", "sound", "serve"])("pentacade %s has --help", async (command) => {
  const { status, out } = await pentacade(...[command, "--help"].filter(Boolean));
  expect(status).toBe(0);
  expect(out).toMatch(new RegExp(`Usage: .*${command}`));
});

describe("sim", () => {
  test("prints a tally whose results add up", async () => {
    const tally = await sim("bedwars", { mode: "campaign", matches: 3, player: "random" });
    expect(tally).toEqual({
      matches: 3,
      wins: expect.any(Number),
      draws: 0,
      losses: 3 - tally.wins,
      unfinished: 0,
      mean_seconds: expect.any(Number),
      mean_win_seconds: expect.any(Number),
      hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    });
  });

  test("counts seeds up, and gives the last match's hash", async () => {
    const both = await sim("bedwars", { seed: 9, matches: 2 });
    const first = await sim("bedwars", { seed: 9 });
    const second = await sim("bedwars", { seed: "010" });
    expect(both.hash).toBe(second.hash);
    expect(both.hash).not.toBe(first.hash);
    expect(both.mean_seconds).toBeCloseTo((first.mean_seconds + second.mean_seconds) / 2);
  });

  test("plays level 1 unless told otherwise, and passes --set to the game", async () => {
    const plain = await sim("bedwars", { mode: "campaign" });
    expect(await sim("bedwars", { mode: "campaign", level: 1 })).toEqual(plain);
    expect((await sim("bedwars", { mode: "campaign", set: "blade=5" })).hash).not.toBe(plain.hash);
  });
});

test.each([
  ["", /command is required/],
  ["dance", /dance/],
  ["games extra", /extra/],
  ["sim", /GAME/],
  ["sim chess", /no game "chess".*bedwars/],
  ["sim bedwars --mode race", /no mode "race".*campaign, endless/],
  ["sim bedwars --level 17", /no level "17"/],
  ["sim bedwars --player god", /no player "god".*expert/],
  ["sim bedwars --seed soon", /--seed.*soon/],
  ["sim bedwars --seed=-1", /--seed.*-1/],
  ["sim bedwars --seed 4294967296", /--seed/],
  ["sim bedwars --matches 0", /--matches/],
  ["sim bedwars --matches 1.5", /--matches/],
  ["sim bedwars --set blade", /KEY=VALUE/],
  ["sim bedwars --set wings=2", /no setting "wings"/],
  ["sim bedwars --set blade=999", /blade must be a whole number from 0/],
  ["sim bedwars --set hero=5", /hero must be a whole number from 1 to 4/],
  ["sim bedwars --set wave=3", /wave needs the endless mode/],
  ["bedwars career --player god", /--player must be one of .*thumb/],
  ["sim bedwars --fast", /--fast/],
  ["sound chess", /no game "chess"/],
  ["sound bedwars march", /--out/],
  ["sound bedwars moo --out FOLDER/moo.wav", /no sound "moo"/],
  ["sound bedwars ding --out FOLDER/absent/ding.wav", /Cannot write .*absent/],
])("pentacade %s fails and names the cause", async (line, cause) => {
  const args = line.split(" ").map((word) => word.replace("FOLDER", folder));
  const { status, out, error } = await pentacade(...args.filter(Boolean));
  expect(error).toMatch(cause);
  expect(out).toBe("");
  expect(status).toBeGreaterThan(0);
});

test.each(games)("sound writes the sounds of $id as audible 16-bit WAV files", async ({ id }) => {
  const sounds: { name: string; kind: string }[] = await json("sound", id);
  expect(new Set(sounds.map((sound) => sound.kind))).toEqual(new Set(["music", "effect"]));
  // The C++ tests listen to every sound, and the file is written alike for all.
  const firsts = ["music", "effect"].map((kind) => sounds.find((sound) => sound.kind === kind));
  for (const { name } of sized(firsts, sounds)) {
    const path = join(folder, `${id} ${name}.wav`);
    expect((await pentacade("sound", id, name, "--out", path)).status, name).toBe(0);
    const wav = await readFile(path);
    const text = (at: number, length: number) => wav.toString("latin1", at, at + length);
    const frameBytes = 2 * wav.readUInt16LE(22);
    expect([text(0, 4), text(8, 8), text(36, 4)], name).toEqual(["RIFF", "WAVEfmt ", "data"]);
    expect(wav.readUInt32LE(4), "file length").toBe(wav.length - 8);
    expect(wav.readUInt16LE(20), "PCM").toBe(1);
    expect(wav.readUInt32LE(28), "bytes a second").toBe(wav.readUInt32LE(24) * frameBytes);
    expect(wav.readUInt16LE(32), "bytes a frame").toBe(frameBytes);
    expect(wav.readUInt16LE(34), "bits").toBe(16);
    expect(wav.readUInt32LE(40), "data length").toBe(wav.length - 44);
    let peak = 0;
    for (let at = 44; at < wav.length; at += 2) peak = Math.max(peak, wav.readInt16LE(at));
    expect(peak, name).toBeGreaterThan(1000);
  }
});
