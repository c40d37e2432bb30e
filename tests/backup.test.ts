// `pentacade backup` and `restore`, as a host runs them. The store's C++ tests cut and scribble.
import { execFile, execFileSync } from "node:child_process";
import {
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cleanUp, tempFolder, until } from "./support/machine";
import { type Postgres, password, startPostgres } from "./support/postgres";
import { entriesOf, newToken, program, type Server, startServer } from "./support/server";

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
}, 120_000);
afterAll(cleanUp, 120_000);

const KINDS = ["SQLite", "PostgreSQL"];
const fixture = (name: string) => resolve("apps/server/store/tests/fixtures", name);
const FIXTURE_TOKEN = "a-token-of-schema-1";
const newFile = () => join(tempFolder(), "arcade.backup");
const match = (id: string) => ({ id, kind: "match", note: "Zoë'\"\\\n\0😀" });
const sync = (server: Server, token: string, entries: unknown[], cursor = "") =>
  server.api("POST", "account/sync", { token, body: { game: "dude", cursor, entries } });
const keptIn = (said: string) => said.match(/is kept for 30 days in (.*)/)[1];

const run = (command: string, ...flags: string[]) =>
  new Promise<{ status: unknown; said: string }>((done) =>
    execFile(command, flags, (error, out, log) =>
      done({ status: error?.code ?? 0, said: out + log }),
    ),
  );

/** A database that nothing has used, and its data folder, which does not exist yet. */
async function newPlace(kind: string) {
  const data = join(tempFolder(), "data");
  const url = kind === "PostgreSQL" ? await postgres.newDatabase() : "";
  const file = join(data, "pentacade.db");
  const database = url ? ["--database", url] : [];
  const flags = ["--data", data, ...database];
  const attempt = (...words: string[]) => run(program, ...words, ...flags);
  return {
    data,
    url,
    file,
    flags,
    serve: () => startServer({ data, flags: [...database, "--public-url", "http://127.0.0.1:1"] }),
    async query(sql: string) {
      if (url) return postgres.query(url, sql);
      mkdirSync(data, { recursive: true });
      return execFileSync("sqlite3", [file], { input: sql, encoding: "utf8" }).trim();
    },
    async succeed(...words: string[]) {
      const { status, said } = await attempt(...words);
      expect(status, said).toBe(0);
      expect(said).not.toContain(password);
      return said;
    },
    async refuse(...words: string[]) {
      const { status, said } = await attempt(...words);
      expect(status, said).toBe(1);
      return said;
    },
  };
}

/** One account, with one win stored, and a file of rewards that holds it and one more. */
async function fixturePlace(kind: string, schema = 2) {
  const place = await newPlace(kind);
  await place.query(readFileSync(fixture(`schema-${schema}.sql`), "utf8"));
  const rewards = join(place.data, "rewards/00112233aabbccdd");
  mkdirSync(rewards, { recursive: true });
  writeFileSync(join(rewards, "left.jsonl"), readFileSync(fixture("rewards-1.jsonl")));
  return place;
}

describe.each(KINDS)("a backup of %s", (kind) => {
  test.each(KINDS)("made amid writes restores whole into %s", async (other) => {
    const [from, to, file] = [await newPlace(kind), await newPlace(other), newFile()];
    const server = await from.serve();
    const token = await newToken(server);
    const early = (await sync(server, token, [match("0")])).body.cursor;
    let [sent, writing] = [1, true];
    const writer = (async () => {
      for (; writing; sent++) await sync(server, token, [match(`${sent}`)]);
    })();
    await until("some writes", () => sent > 5);
    const acknowledged = sent;
    await from.succeed("backup", file);
    writing = false;
    await writer;
    const late = (await sync(server, token, [match("late")])).body.cursor;
    expect(statSync(file).mode & 0o777).toBe(0o600);

    expect(await to.succeed("restore", file)).not.toContain("kept");
    const restored = await to.serve();
    const entries = await entriesOf(restored, token);
    expect(entries.length).toBeGreaterThanOrEqual(acknowledged);
    expect(entries).toEqual(entries.map((_, index) => match(`${index}`)));
    expect(await to.query("SELECT entry_count FROM accounts")).toBe(`${entries.length}`);
    expect((await sync(restored, token, [], early)).body.restarted).toBe(false);
    expect((await sync(restored, token, [match("new")], late)).body.restarted).toBe(true);
    const about = async (one: Server) => (await one.api("GET", "server")).body;
    expect(await about(restored)).toEqual(await about(server));
  });

  test("holds the pending rewards, and each counts once wherever else it waits", async () => {
    const [place, file] = [await fixturePlace(kind), newFile()];
    expect(await place.succeed("backup", file)).toContain("1 account, 2 entries and 1 pending");
    await place.succeed("restore", file);
    expect(await place.query("SELECT wins FROM standings")).toBe("2");
    const server = await place.serve();
    await until("the outbox", async () => (await server.metrics()).pentacade_pending_rewards === 0);
    expect(await place.query("SELECT wins FROM standings")).toBe("2");
  });

  test("is not made of a database that is missing or empty", async () => {
    const [place, folder] = [await newPlace(kind), tempFolder()];
    expect(await place.refuse("backup", join(folder, "b"))).toMatch(/does not exist|is empty/);
    expect([readdirSync(folder), existsSync(place.data)]).toEqual([[], false]);
  });

  test("comes before a migration, and restores the schema that the older release reads", async () => {
    const place = await fixturePlace(kind, 1);
    const server = await place.serve();
    await server.stop();
    expect(await place.query("SELECT version FROM pentacade")).toBe("2");
    const kept = keptIn(server.output());
    expect([kept.startsWith(place.data), statSync(kept).mode & 0o777]).toEqual([true, 0o600]);
    await place.succeed("restore", kept);
    const state = "SELECT version, length(recovery_hash), wins FROM pentacade, accounts, standings";
    expect(await place.query(state)).toBe("1|64|2");
  });
});

describe.each(KINDS)("a restore into %s", (kind) => {
  test("opens the released format whole, from an older schema", async () => {
    const place = await newPlace(kind);
    await place.succeed("restore", fixture("backup-1.jsonl"));
    const server = await place.serve();
    const { body } = await server.api("GET", "account", { token: FIXTURE_TOKEN });
    expect(body).toEqual({ name: "Zoë", devices: 1, has_recovery_code: true });
    const counts = "SELECT wins, (SELECT count(*) FROM entries) FROM standings";
    expect(await place.query(counts)).toBe("2|3");
  });

  test("waits for the servers to stop, and keeps what it replaces", async () => {
    const place = await newPlace(kind);
    const server = await place.serve();
    const token = await newToken(server);
    expect(await place.refuse("restore", fixture("backup-1.jsonl"))).toContain("is in use");
    await sync(server, token, [match("last")]);
    await server.stop("SIGKILL");

    const kept = keptIn(await place.succeed("restore", fixture("backup-1.jsonl")));
    expect(await place.query("SELECT name FROM accounts")).toBe("Zoë");
    await place.succeed("restore", kept);
    expect(await entriesOf(await place.serve(), token)).toEqual([match("last")]);
  });

  test.each(["DROP TABLE results", "DROP TABLE pentacade", "UPDATE pentacade SET version = 99"])(
    "sets aside what it cannot read, after %s",
    async (harm) => {
      const place = await fixturePlace(kind);
      await place.query(`UPDATE accounts SET name = 'Old'; CREATE TABLE notes (a TEXT); ${harm}`);
      const kept = keptIn(await place.succeed("restore", fixture("backup-1.jsonl")));
      expect(await place.query("SELECT name FROM accounts")).toBe("Zoë");
      const old = place.url
        ? `SELECT name FROM ${kept.split(" ").at(-1)}.accounts; SELECT * FROM notes`
        : `ATTACH '${kept}' AS old; SELECT name FROM old.accounts`;
      expect(await place.query(old)).toBe("Old");
    },
  );

  test("leaves another program's database alone", async () => {
    const place = await newPlace(kind);
    await place.query("CREATE TABLE accounts (iban TEXT); INSERT INTO accounts VALUES ('mine')");
    expect(await place.refuse("restore", fixture("backup-1.jsonl"))).toContain("another program's");
    expect(await place.query("SELECT * FROM accounts")).toBe("mine");
  });

  test("takes a copy that sqlite3 made", async () => {
    const [from, to, file] = [await fixturePlace("SQLite"), await newPlace(kind), newFile()];
    await from.query(`.backup ${file}`);
    await to.succeed("restore", file);
    expect(await to.query("SELECT name FROM accounts")).toBe("Zoë");
  });
});

test("a backup replaces an earlier one of its database, and no other file", async () => {
  const [place, other, file] = [await fixturePlace("SQLite"), await newPlace("SQLite"), newFile()];
  writeFileSync(file, "", { mode: 0o644 });
  await place.succeed("backup", file);
  await place.succeed("backup", file);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const [notes, link] = [newFile(), newFile()];
  writeFileSync(notes, "notes");
  symlinkSync(place.file, link);
  await other.serve();
  const contents = () => [file, notes, place.file].map((path) => readFileSync(path));
  const before = contents();
  expect(await other.refuse("backup", file)).toContain("is another database's backup");
  expect(await place.refuse("backup", notes)).toContain("is not a Pentacade backup");
  for (const own of [place.file, `${place.file}-wal`, link]) {
    expect(await place.refuse("backup", own)).toContain("is the database itself");
  }
  expect(contents()).toEqual(before);
});

test("the SQLite file that a host moved up from does not replace PostgreSQL's backup", async () => {
  const [old, current, file] = [
    await fixturePlace("SQLite"),
    await newPlace("PostgreSQL"),
    newFile(),
  ];
  await old.succeed("backup", file);
  await current.succeed("restore", file);
  await current.succeed("backup", file);
  expect(await old.refuse("backup", file)).toContain("is a PostgreSQL database's backup");
});

test("a restore with its two files swapped, or a flag that is no path, changes nothing", async () => {
  const [place, file] = [await fixturePlace("SQLite"), newFile()];
  await place.succeed("backup", file);
  const before = readFileSync(file);
  const said = async (...words: string[]) => {
    const result = await run(program, ...words, "--data", place.data);
    expect(result.status).not.toBe(0);
    return result.said;
  };
  expect(await said("restore", "--database", file, place.file)).toContain("is not an SQLite file");
  expect(await said("restore", file, "--database", "dbname=arcade")).toContain("postgres://");
  expect(await said("backup", "-")).toContain("cannot be piped");
  expect(readFileSync(file)).toEqual(before);
});

test("an administrator's restore leaves PostgreSQL's tables to the nodes' user", async () => {
  const place = await newPlace("PostgreSQL");
  const name = place.url.split("/").at(-1);
  await place.query(
    `CREATE USER node PASSWORD '${password}'; ALTER DATABASE ${name} OWNER TO node`,
  );
  await place.succeed("restore", fixture("backup-1.jsonl"));
  const url = place.url.replace("//arcade", "//node");
  const flags = ["--database", url, "--public-url", "http://127.0.0.1:1"];
  await newToken(await startServer({ flags }));
});

test.runIf(process.getuid?.() === 0)(
  "root's restore leaves a service's files its own",
  async () => {
    const place = await newPlace("SQLite");
    mkdirSync(place.data);
    chownSync(place.data, 65534, 65534);
    await place.succeed("restore", fixture("backup-1.jsonl"));
    await place.succeed("restore", fixture("backup-1.jsonl"));
    await place.succeed("backup", newFile());
    const owners = readdirSync(place.data).map((name) => statSync(join(place.data, name)).uid);
    expect(owners).toEqual([65534, 65534]);
  },
);
