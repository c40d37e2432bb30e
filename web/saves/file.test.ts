import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toBase64File } from "./base64.ts";
import { filesIn } from "./entry.ts";
import { FILE_LIMITS, writeSaveFiles } from "./file.ts";
import { idOf } from "./file-id.ts";
import { readSaveFile } from "./reading.ts";

const text = readFileSync("games/bedwars/saves/version-1.json", "utf8");
const whole = new Map(Object.entries(JSON.parse(text).games));
const read = async (content) => (await readSaveFile(new Blob([content]))).save;
const writeAll = ({ save, files = new Map() }, limits) =>
  writeSaveFiles(
    save,
    async (id) => (files.has(id) ? toBase64File(files.get(id)) : null),
    undefined,
    limits,
  );
const write = async (saved) => (await writeAll(saved))[0].text();
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const file = (fields) => JSON.stringify({ format: "pentacade-save", version: 1, ...fields });

test("a save of format 1 opens whole", async () => {
  expect(await read(text)).toEqual(whole);
  expect(whole.get("bedwars")).toHaveLength(5);
});

test.each([
  ["a byte-order mark", `\ufeff${text}`],
  ["Windows line ends", text.replaceAll("\n", "\r\n")],
])("a save with %s reads like a clean one", async (_, content) => {
  expect(await read(content)).toEqual(whole);
});

test("games, kinds and fields of a later release pass through", async () => {
  const save = new Map([["__proto__", [{ id: "é", kind: "medal", shine: 0.5, worn: true }]]]);
  expect(await read(await write({ save }))).toEqual(save);
});

test("a save of format 2 opens whole, and is written as it came", async () => {
  const second = readFileSync("games/tubbyverse/saves/version-2.json", "utf8");
  const opened = await readSaveFile(new Blob([second]));
  expect(JSON.parse(await write(opened))).toEqual(JSON.parse(second));
  const [[id, crest]] = opened.files;
  expect([...filesIn([...opened.save])]).toEqual([id]);
  expect(idOf(new Uint8Array(await crest.arrayBuffer()))).toBe(id);
});

test("an id counts once", async () => {
  const entries = [1, 2].map((gold) => ({ id: "a", kind: "match", gold }));
  expect((await read(file({ games: { one: entries } }))).get("one")).toEqual([entries[0]]);
});

test.each([
  ["", /empty/],
  ["hello", /not a Pentacade save/],
  ["[1]", /not a Pentacade save/],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not a Pentacade save/],
  [Buffer.from(text, "utf16le"), /not UTF-8/],
  [text.slice(0, 200), /damaged or cut short/],
  [file({ version: 3 }), /newer Pentacade \(format 3\)/],
  [file({ version: "one" }), /“version”/],
  [file({}), /no “games”/],
  [file({ games: { one: 3 } }), /“one” is not a list/],
  [
    file({ games: { one: [{ id: "a", kind: "b" }, { kind: "b" }] } }),
    /entry 2 of “one” has no “id”/,
  ],
  [file({ games: { one: [{ id: "a", kind: "b", gold: [] }] } }), /unreadable “gold”/],
  [
    file({ version: 2, games: { one: [{ id: "a", kind: "b", deep: nested(9) }] } }),
    /unreadable “deep”/,
  ],
  [file({ version: 2, games: {}, files: [] }), /“files” is not an object/],
])("bad file %# is refused with its cause", async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("a file over the limit is refused before it is read", async () => {
  await expect(readSaveFile({ size: 256 * 2 ** 20 + 1 })).rejects.toThrow(/256 MB/);
});

test("the other limits are named", async () => {
  const many = `{"format":"pentacade-save","version":1,"games":{"a":[${"0,".repeat(2e6)}0]}}`;
  await expect(read(many)).rejects.toThrow(/2,000,000 records/);
  const huge = [{ id: "a", kind: "b", note: "x".repeat(16 * 2 ** 20) }];
  await expect(read(file({ games: { huge } }))).rejects.toThrow(/Entry 1 of “huge”.* 16 MB/);
  const games = Object.fromEntries(Array.from({ length: 1001 }, (_, game) => [game, []]));
  await expect(read(file({ games }))).rejects.toThrow(/1000 games/);
});

test.each([{ bytes: 700_000 }, { entries: 5000 }])(
  "a save past the limit %j is written as several files, which open and hold all of it",
  async (lowered) => {
    const limits = { ...FILE_LIMITS, ...lowered };
    const models = [1, 2, 3].map((fill) => new Uint8Array(300_001).fill(fill));
    const files = new Map(models.map((bytes) => [idOf(bytes), new Blob([bytes])]));
    const ids = [...files.keys()];
    const made = [...ids, ids[0]].map((model, id) => ({ id: `${id}`, kind: "made", model }));
    const played = Array.from({ length: 20_000 }, (_, id) => ({ id: `ë${id}`, kind: "match" }));
    const save = new Map(Object.entries({ played, made, "also “played”": played }));

    const parts = await writeAll({ save, files }, limits);
    expect(parts.length).toBeGreaterThan(2);
    const merged = new Map();
    for (const part of parts) {
      const opened = await readSaveFile(part);
      const entries = [...opened.save.values()].flat();
      expect(part.size).toBeLessThanOrEqual(limits.bytes);
      expect(entries.length).toBeLessThanOrEqual(limits.entries);
      expect(new Set(opened.files.keys())).toEqual(filesIn(entries));
      for (const [game, some] of opened.save)
        merged.set(game, [...(merged.get(game) ?? []), ...some]);
    }
    expect(merged).toEqual(save);
  },
);
