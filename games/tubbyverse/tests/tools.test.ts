import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { json, pentacade } from "../../../tests/arcade";

const path = (from: string) => fileURLToPath(new URL(`../../../${from}`, import.meta.url));
const fighter = path("games/tubbyverse/tools/tests/fixtures/fighter-1.json");

function piped(tool: string, input: string | Buffer) {
  const run = spawnSync(path("build/bin/pentacade"), ["tubbyverse", tool, "-"], { input });
  return { status: run.status, out: `${run.stdout}`, error: `${run.stderr}` };
}

test.each(["character", "item", "fighter", "design"])("tubbyverse %s has --help", async (tool) => {
  expect((await pentacade("tubbyverse", "--help")).out).toContain(tool);
  const { status, out } = await pentacade("tubbyverse", tool, "--help");
  expect(status).toBe(0);
  expect(out).toMatch(new RegExp(`Usage: .*${tool}.*FILE`));
});

test("a tool without a summary is no command", async () => {
  expect((await pentacade("tubbyverse", "palette", fighter)).status).not.toBe(0);
});

test("character reads standard input, as Notepad saves it", () => {
  const sheet = Buffer.from("\ufeffName: Zoë\r\nPowers: Hop and Skip\r\nMood: sunny");
  expect(JSON.parse(piped("character", sheet).out)).toMatchObject({
    name: "Zoë",
    age: "",
    powers: ["Hop", "Skip"],
    unplaced: ["Mood: sunny"],
  });
});

test("item prints a whole amount without a point, and none as null", () => {
  expect(piped("item", "Oak Shield\nDefence: 4").out).toContain('"stat":"defense","amount":4,');
  expect(JSON.parse(piped("item", "Oak Shield").out).amount).toBeNull();
});

test("fighter opens an exported file", async () => {
  expect(await json("tubbyverse", "fighter", fighter)).toMatchObject({
    character: { sheet: { name: "Émile Reed" }, element: "water" },
    crest: "Y3Jlc3Q=",
  });
});

test.each([
  ["character", " \n", /empty/],
  ["item", "\x01\0\x03", /binary/],
  ["character", Buffer.from("\ufeffName: Io", "utf16le"), /Save it as plain text in UTF-8/],
  ["character", "a".repeat(300_000), /limit is 100,000 bytes/],
  ["fighter", "Name: Io", /not a Tubbyverse fighter file/],
])("%s refuses bad input %# with its cause", (tool, input, cause) => {
  expect(piped(tool, input)).toEqual({ status: 1, out: "", error: expect.stringMatching(cause) });
});

test.each([
  ["tests/no-such-sheet.txt", /Cannot read .*No such file/],
  ["tests", /Cannot read .*directory/],
])("a path such as %s is refused with its cause", async (file, cause) => {
  const { status, error } = await pentacade("tubbyverse", "character", path(file));
  expect(status).toBe(1);
  expect(error).toMatch(cause);
});

const training = path("games/tubbyverse/training");

test.each([
  ["Cinder is a salamander who hurls fireballs", "blade", "projectile", "projectile"],
  ["Bruno the bison charges like a train", "blade", "rush", "rush"],
  ["she leaves mines everywhere she goes", "blade", "trap", "trap"],
  ["Ayla is an elf with a bow", "ranged", "burst", "burst"],
  ["Momo is a cat with a pink bow", "blade", "burst", "burst"],
  ["Rex fights with his bare fists", "fists", "burst", "burst"],
  [
    "Name: Odo\nWeapon: none\nPowers: Throws snares, Rolling Fireball",
    "fists",
    "trap",
    "projectile",
  ],
  ["Name: Tor\nLooks: big fists, a huge axe", "heavy", "burst", "burst"],
  ["Name: Ume\nLore: She wields a naginata.\nPowers: Tackle, Gong", "polearm", "rush", "burst"],
  ["Name: Ume\nLore: She once joined a club.", "blade", "burst", "burst"],
])("design makes a fighter file of %j", (text, family, shape, finisher_shape) => {
  const { out } = piped("design", text);
  expect(JSON.parse(out)).toMatchObject({ family, shape, finisher_shape });
  expect(piped("fighter", out).status).toBe(0);
});

test("corpus prints tagged prompts", async () => {
  const { out } = await pentacade("tubbyverse", "corpus", "--from", training, "--prompts", "50");
  expect(out.trimEnd().split("\n")).toHaveLength(50);
  expect(out).toContain("[species ");
});

test("train learns from the training files, and writes the same weights each time", async () => {
  const folder = mkdtempSync(join(tmpdir(), "tagger-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = ["one.bin", "two.bin"].map((name) => join(folder, name));
  const flags = ["--from", training, "--prompts", "500", "--out"];
  const [{ out }] = await Promise.all(
    files.map((file) => pentacade("tubbyverse", "train", ...flags, file)),
  );
  const losses = out
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).loss);
  expect(losses.at(-1)).toBeLessThan(0.85 * losses[0]);
  const [one, two] = files.map((file) => readFileSync(file));
  expect(one.length).toBeGreaterThan(100_000);
  expect(one.equals(two)).toBe(true);
});
