import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cleanUp, freePort, tempFolder, until } from "./support/machine";
import { type Postgres, password, startPostgres } from "./support/postgres";
import { entriesOf, newToken, type Server, startNode, startServer } from "./support/server";

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
}, 120_000);
afterAll(cleanUp, 120_000);

const match = (id: string, coins = 10) => ({ id, kind: "match", coins });
const sqlite = (file: string, command: string) => execFileSync("sqlite3", [file, command]);

const sync = (server: Server, token: string, entries: unknown[], cursor = "") =>
  server.api("POST", "account/sync", { token, body: { game: "dude", cursor, entries } });
const link = (server: Server, token: string, code: string) =>
  server.api("POST", "account/link", { token, body: { code } });
const codeOf = async (server: Server, token: string, kind = "link") =>
  (await server.api("POST", `account/${kind}-code`, { token })).body.code;

/** What the program says as it fails to start. */
const refusal = (start: Promise<Server>) =>
  start.then(
    () => "it started",
    (error) => error.message,
  );

describe.each(["SQLite", "PostgreSQL"])("two servers on one %s database", (kind) => {
  let one: Server;
  let two: Server;
  beforeAll(async () => {
    const data = tempFolder();
    const url = kind === "PostgreSQL" && (await postgres.newDatabase());
    const start = () => (url ? startNode(url) : startServer({ data }));
    [one, two] = await Promise.all([start(), start()]);
  }, 120_000);

  test("linking merges both devices' progress, and a recovery code restores it", async () => {
    const [phone, laptop] = [await newToken(one), await newToken(two)];
    await two.api("POST", "account/name", { token: laptop, body: { name: " Zoë'); --\0" } });
    const suitcase = { id: "suitcase:2026-12-25", kind: "suitcase", date: "2026-12-25" };
    const spin = { id: "spin:1", kind: "spin", number: 1 };
    await sync(one, phone, [match("p"), { ...suitcase, coins: 1 }, { ...spin, coins: 3 }]);
    await sync(two, laptop, [match("l"), { ...suitcase, coins: 2 }, { ...spin, coins: 4 }]);

    const code = await codeOf(two, laptop);
    expect(code).toMatch(/^\w{4}-\w{4}$/);
    const linked = await link(one, phone, code.toLowerCase());
    expect(linked.body).toEqual({ name: "Zoë'); --", devices: 2, has_recovery_code: false });
    expect((await link(two, await newToken(two), code)).status).toBe(404);

    const merged = await entriesOf(two, phone);
    expect(merged.map(({ kind, coins }) => `${kind} ${coins}`).sort()).toEqual([
      "match 10",
      "match 10",
      "spin 3",
      "spin 4",
      "suitcase 2",
    ]);
    const tablet = await newToken(one);
    await link(one, tablet, await codeOf(two, phone, "recovery"));
    expect(await entriesOf(one, tablet)).toEqual(merged);

    expect((await one.api("POST", "account/delete", { token: tablet })).body).toEqual({});
    expect((await two.api("GET", "account", { token: laptop })).status).toBe(401);
  });

  test("a device that follows its cursor misses nothing that others write at once", async () => {
    const token = await newToken(one);
    const ids = Array.from({ length: 150 }, (_, index) => `m${index}`);
    const unsent = [...ids];
    let writing = true;
    const writers = [one, two, one, two].map(async (server) => {
      for (let id = unsent.pop(); id; id = unsent.pop()) {
        expect((await sync(server, token, [match(id)])).status).toBe(200);
      }
    });
    const written = Promise.all(writers).finally(() => {
      writing = false;
    });
    const seen: string[] = [];
    for (let cursor = "", last = false; !last; ) {
      last = !writing;
      const { body } = await sync(one, token, [], cursor);
      seen.push(...body.entries.map((entry) => entry.id));
      cursor = body.cursor;
    }
    await written;
    expect(seen.sort()).toEqual(ids.sort());
  });

  test("of two devices that race for one link code, one gets it", async () => {
    const [owner, first, second] = await Promise.all([one, one, two].map(newToken));
    const code = await codeOf(one, owner);
    const replies = await Promise.all([link(one, first, code), link(two, second, code)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
  });

  test("accounts that link to each other as they sync become one and lose nothing", async () => {
    for (let round = 0; round < 5; round++) {
      const [a, b] = await Promise.all([one, two].map(newToken));
      const [codeOfA, codeOfB] = await Promise.all([codeOf(one, a), codeOf(two, b)]);
      await Promise.all([
        sync(two, a, [match("a1")]),
        link(one, a, codeOfB),
        link(two, b, codeOfA),
        sync(one, b, [match("b1")]),
        sync(two, a, [match("a2")]),
      ]);
      expect((await one.api("GET", "account", { token: a })).body.devices).toBe(2);
      expect((await entriesOf(one, b)).map(({ id }) => id).sort()).toEqual(["a1", "a2", "b1"]);
    }
  });

  test("odd text is kept as text or refused, and harms nothing", async () => {
    const token = await newToken(one);
    const odd = { ...match(`'";$1 😀`), note: "a\0b" };
    const { body } = await sync(one, token, [odd, match("nul\0")]);
    expect(body).toMatchObject({ entries: [odd], refused: ["nul\0"] });
    for (const bytes of [Buffer.from('{"name":"\xff"}', "latin1"), Buffer.alloc(60_000, "[")]) {
      expect((await one.api("POST", "account/name", { token, body: bytes })).status).toBe(400);
    }
    expect((await link(one, token, "\0'")).status).toBe(404);
    expect((await one.api("GET", "leaderboard/dude'--")).status).toBe(404);
    expect((await one.api("GET", "leaderboard/dude", { token })).body).toEqual({ leaders: [] });
  });
});

test("PostgreSQL reads a long save once, among accounts that are all short", async () => {
  const url = await postgres.newDatabase();
  const node = await startNode(url);
  const token = await newToken(node);
  await postgres.query(
    url,
    `ALTER TABLE entries SET (autovacuum_enabled = false);
     INSERT INTO accounts (id, created_ms) SELECT 'other' || i, 0 FROM generate_series(1, 300) i;
     INSERT INTO entries SELECT id, 'dude', i, repeat('x', 100), 0, i * 100, 0
       FROM generate_series(1, 200) i, accounts WHERE id LIKE 'other%' ORDER BY i;
     ANALYZE entries;
     INSERT INTO entries SELECT account, 'dude', i, '{}', 0, i, 0
       FROM generate_series(1, 5000) i, tokens`,
  );
  expect(await entriesOf(node, token)).toHaveLength(5000);
  // A connection has added its counts by the time that it is gone.
  await node.stop();
  const nodes = `SELECT count(*) FROM pg_stat_activity
    WHERE application_name = 'pentacade' AND datname = current_database()`;
  await until("the node's end", async () => (await postgres.query(url, nodes)) === "0");
  const read =
    "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables WHERE relname = 'entries'";
  expect(Number(await postgres.query(url, read))).toBeLessThan(6000);
});

describe("a backup made with the database's own tools", () => {
  /** A device syncs one entry before the backup and one after it. */
  async function restoreAround(server: Server, backUp: () => unknown, restore: () => unknown) {
    const token = await newToken(server);
    await sync(server, token, [match("kept")]);
    await backUp();
    const { cursor } = (await sync(server, token, [match("lost")])).body;
    await server.stop("SIGKILL");
    await restore();
    const { body } = await sync(await server.again(), token, [match("new")], cursor);
    expect(body).toMatchObject({ entries: [match("kept"), match("new")], restarted: true });
  }

  test("restores SQLite, and tells devices to start over", async () => {
    const server = await startServer();
    const [file, backup] = [join(server.data, "pentacade.db"), join(tempFolder(), "backup.db")];
    await restoreAround(
      server,
      () => sqlite(file, `.backup ${backup}`),
      () => {
        for (const end of ["", "-wal", "-shm"]) rmSync(file + end, { force: true });
        writeFileSync(file, readFileSync(backup));
      },
    );
  });

  test("restores PostgreSQL, and tells devices to start over", async () => {
    const url = await postgres.newDatabase();
    const dump = join(tempFolder(), "backup.dump");
    await restoreAround(
      await startNode(url),
      () => postgres.client("pg_dump", "--format=custom", `--file=${dump}`, url),
      () => postgres.client("pg_restore", "--clean", "--single-transaction", "-d", url, dump),
    );
  });
});

describe("the database", () => {
  test("is in the user's data folder unless told otherwise", async () => {
    const home = tempFolder();
    await startServer({ data: null, env: { HOME: home, XDG_DATA_HOME: join(home, "data") } });
    expect(existsSync(join(home, "data/pentacade/pentacade.db"))).toBe(true);
    const server = await startServer({ data: null, env: { HOME: home } });
    await server.stop();
    expect(server.output()).toMatch(new RegExp(`${home}/.*/pentacade/pentacade.db`, "i"));
  });

  test("needs --data from a user with no home to write in", async () => {
    const [TMPDIR, home] = [tempFolder(), join(tempFolder(), "a-file")];
    writeFileSync(home, "");
    for (const env of [{ TMPDIR }, { TMPDIR, HOME: home }]) {
      for (const flags of [[], ["--database", join(TMPDIR, "arcade.db")]]) {
        expect(await refusal(startServer({ data: null, env, flags }))).toMatch(/^status 1.*--data/);
      }
    }
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("is not written to once its file is removed", async () => {
    const server = await startServer();
    await newToken(server);
    rmSync(join(server.data, "pentacade.db"));
    expect((await server.api("POST", "account")).status).toBe(503);
    expect((await server.metrics()).pentacade_database_up).toBe(0);
  });

  test("must be its user's own on PostgreSQL, and the message says how", async () => {
    const url = await postgres.newDatabase();
    await postgres.query(url, `CREATE USER guest PASSWORD '${password}'`);
    const guests = url.replace("//arcade", "//guest");
    const [cure] = (await refusal(startNode(guests))).match(/ALTER DATABASE .*/);
    await postgres.query(url, cure);
    await newToken(await startNode(guests));
  });

  test("is refused by name and left untouched if its file is newer or damaged", async () => {
    const file = join(tempFolder(), "arcade.db");
    const start = () => startServer({ flags: ["--database", file] });
    await (await start()).stop();
    const sound = readFileSync(file);
    sqlite(file, "UPDATE pentacade SET version = 99");
    for (const [bytes, cause] of [
      [readFileSync(file), "is from a newer release"],
      [sound.subarray(0, 8192), "is damaged"],
    ] as const) {
      writeFileSync(file, bytes);
      expect(await refusal(start())).toMatch(new RegExp(`^status 1: .*${file} ${cause}`));
      expect(readFileSync(file).equals(bytes)).toBe(true);
    }
  });

  test.each([1, 2])(
    "opens whole on PostgreSQL from schema %i, and is refused once newer",
    async (schema) => {
      const url = await postgres.newDatabase();
      const fixture = new URL(
        `../apps/server/store/tests/fixtures/schema-${schema}.sql`,
        import.meta.url,
      );
      await postgres.client("psql", "-Xq", "-d", url, "-f", fileURLToPath(fixture));
      const node = await startNode(url);
      const { body } = await node.api("GET", "account", { token: "a-token-of-schema-1" });
      expect(body).toEqual({ name: "Zoë", devices: 1, has_recovery_code: true });
      const code = { body: { code: "BCDF-GHJK-MNPQ-RSTV-WXZ2" } };
      expect((await node.api("POST", "account/enter", code)).status).toBe(200);
      await node.stop();

      await postgres.query(url, "UPDATE pentacade SET version = 99; DELETE FROM nodes");
      const name = url.replace(`:${password}`, "");
      expect(await refusal(startNode(url))).toContain(`${name} is from a newer release`);
      const state = "SELECT version, (SELECT count(*) FROM nodes) FROM pentacade";
      expect(await postgres.query(url, state)).toBe("99|0");
    },
  );

  test("is refused on PostgreSQL if it is another program's or cannot hold names", async () => {
    const url = await postgres.newDatabase();
    await postgres.query(url, "CREATE TABLE recipes (name text)");
    expect(await refusal(startNode(url))).toContain("is another program's");
    const tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'";
    expect(await postgres.query(url, tables)).toBe("recipes");
    const latin = await postgres.newDatabase("ENCODING LATIN1 TEMPLATE template0");
    expect(await refusal(startNode(latin))).toContain("need UTF8");
  });

  test("never shows its password, however its URL is wrong", async () => {
    const url = await postgres.newDatabase();
    const typed = (text: string) => url.replace(password, text);
    for (const [wrong, cause] of [
      [typed("not-sesame"), "password authentication failed"],
      [typed("open/sesame"), "%2F"],
      [typed("open%sesame"), "%25"],
      [`${url}?sesame`, "not of the form"],
      [`${url}-missing?password=${password}`, "does not exist"],
      [url.replace(/:\d+\//, `:${await freePort()}/`), "Connection refused"],
    ]) {
      const said = await refusal(startNode(wrong));
      expect(said).toContain(cause);
      expect(said).not.toContain("sesame");
    }
    const node = await startNode(url.replace("postgres:", "postgresql:"));
    await node.stop();
    expect(node.output()).toContain(url.replace(`:${password}`, ""));
    expect(node.output()).not.toContain("sesame");
  });
});
