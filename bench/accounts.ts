// What accounts cost a server as they grow, on SQLite and on PostgreSQL, through its real doors.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { cleanUp, tempFolder } from "../tests/support/machine";
import { Player } from "../tests/support/player";
import { startPostgres } from "../tests/support/postgres";
import {
  entriesOf,
  newToken,
  program,
  type Server,
  startNode,
  startServer,
} from "../tests/support/server";
import type { Row } from "./measure";

/** As many as fit in a request. */
const ENTRIES_PER_SYNC = 400;
const PUPILS = 200;
const DUES = 1000;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const median = (values: number[]): number =>
  values.sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

async function call(server: Server, path: string, token: string, body: unknown = {}) {
  const reply = await server.api("POST", `account/${path}`, { token, body });
  if (reply.status !== 200) throw new Error(`${path}: ${reply.status} ${reply.body.error}`);
  return reply.body;
}

const newEntry = () => ({
  id: `match-${Math.random().toString(16).slice(2)}`,
  kind: "match",
  mode: "bridge",
  outcome: "win",
  coins: 120,
  at: Date.now(),
});

async function upload(server: Server, token: string, count: number): Promise<void> {
  for (let sent = 0, cursor = ""; sent < count; sent += ENTRIES_PER_SYNC) {
    const entries = Array.from({ length: Math.min(ENTRIES_PER_SYNC, count - sent) }, newEntry);
    ({ cursor } = await call(server, "sync", token, { game: "dude", cursor, entries }));
  }
}

async function accountOf(server: Server, entries: number): Promise<string> {
  const token = await newToken(server);
  await upload(server, token, entries);
  return token;
}

/** The times from hello to the welcome, and from leaving a match to its reward's `stored`. */
async function visit(server: Server, token: string): Promise<[number, number]> {
  const began = performance.now();
  const player = await Player.arrive(server, { token });
  const hello = performance.now() - began;
  await player.startMatch();
  player.ask({ leave: true });
  const reward = await timed(() => player.next("awarded", ({ keeping }) => keeping === "stored"));
  player.hangUp();
  return [hello, reward];
}

const compared = (name: string, unit: string, grown: number, empty: number): Row[] => [
  { measure: `${name}, 10,000 entries`, value: grown, unit },
  { measure: `${name}, to an empty account's`, value: grown / empty, unit: "×", limit: 2 },
];

async function visits(server: Server): Promise<Row[]> {
  const full = await accountOf(server, 10_000);
  const trials: [number, number][][] = [[], []];
  for (let round = 0; round < 31; round++) {
    trials[0]?.push(await visit(server, await newToken(server)));
    trials[1]?.push(await visit(server, full));
  }
  return ["Hello", "Stored reward"].flatMap((name, part) => {
    const [empty = 0, grown = 0] = trials.map((all) => median(all.map((one) => one[part] ?? 0)));
    return compared(name, "ms", grown, empty);
  });
}

/** All at once they make an account, say hello and sync, while three long saves are uploaded. */
async function lesson(server: Server): Promise<Row[]> {
  const uploads = [1, 2, 3].map(() => accountOf(server, 10_000));
  const pupil = async (): Promise<void> => {
    const token = await newToken(server);
    const player = await Player.arrive(server, { token });
    await upload(server, token, 20);
    player.hangUp();
  };
  const began = performance.now();
  const pupils = await Promise.allSettled(Array.from({ length: PUPILS }, pupil));
  const value = performance.now() - began;
  await Promise.allSettled(uploads);
  const refused = pupils.filter(({ status }) => status === "rejected").length;
  return [
    { measure: `A class of ${PUPILS} gets in`, value, unit: "ms" },
    { measure: `A class of ${PUPILS}, refused`, value: refused, unit: "", limit: 0 },
  ];
}

async function lifetime(server: Server, entries: number, flags: string[]): Promise<Row[]> {
  const [token, other] = [await newToken(server), await accountOf(server, 100)];
  const file = join(tempFolder(), "backup");
  const command = (...words: string[]) => promisify(execFile)(program, words);
  const { code } = await call(server, "link-code", other);
  const steps: Record<string, () => Promise<unknown>> = {
    upload: () => upload(server, token, entries),
    download: () => entriesOf(server, token),
    link: () => call(server, "link", token, { code }),
    backup: () => command("backup", file, ...flags),
    delete: () => call(server, "delete", token),
    restore: () => server.stop().then(() => command("restore", file, ...flags)),
  };
  const rows: Row[] = [];
  for (const [name, step] of Object.entries(steps)) {
    const measure = `${entries.toLocaleString("en")} entries, ${name}`;
    rows.push({ measure, value: await timed(step), unit: "ms" });
  }
  return rows;
}

/** The caller is last, so that all the others are counted for his rank. */
async function leaderboard(server: Server, query: Query, players: number): Promise<Row> {
  const token = await newToken(server);
  await query(`
    INSERT INTO standings SELECT id, 'dude', 1, 0 FROM accounts;
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${players})
    INSERT INTO accounts (id, created_ms) SELECT 'player' || i, i FROM n;
    INSERT INTO standings SELECT id, 'dude', 2 + created_ms % 500, created_ms FROM accounts
    WHERE id LIKE 'player%'`);
  const times: number[] = [];
  while (times.length < 21) {
    times.push(await timed(() => server.api("GET", "leaderboard/dude", { token })));
  }
  const measure = `Leaderboard of ${players.toLocaleString("en")}`;
  return { measure, value: median(times), unit: "ms" };
}

type Query = (sql: string) => Promise<string>;
/** Starts a server on a new database. */
type Start = () => Promise<{ server: Server; flags: string[]; query: Query }>;

/** A reward's microseconds in the store alone, without the ticks that a player also waits for. */
async function payout(start: Start, entries: number): Promise<number> {
  const { server, query } = await start();
  await accountOf(server, entries);
  await server.stop();
  const token_hash = await query("SELECT hash FROM tokens");
  const folder = join(server.data, "rewards", await query("SELECT identity FROM pentacade"));
  const due = () => ({ token_hash, game: "dude", entry: newEntry(), won: true });
  const lines = [{ format: "pentacade-rewards", version: 1 }, ...Array.from({ length: DUES }, due)];
  writeFileSync(
    join(folder, "left.jsonl"),
    lines.map((line) => `${JSON.stringify(line)}\n`).join(""),
  );
  const again = await server.again();
  const time = await timed(async () => {
    while ((await again.metrics()).pentacade_stored_rewards_total !== DUES) await sleep(5);
  });
  await again.stop();
  return (1000 * time) / DUES;
}

async function payouts(start: Start): Promise<Row[]> {
  const empty: number[] = [];
  const grown: number[] = [];
  while (empty.length < 3) {
    empty.push(await payout(start, 0));
    grown.push(await payout(start, 10_000));
  }
  return compared("Payout", "µs", median(grown), median(empty));
}

async function measureOn(name: string, start: Start): Promise<Row[]> {
  const { server } = await start();
  const rows = [...(await visits(server)), ...(await lesson(server))];
  await server.stop();
  rows.push(...(await payouts(start)));
  for (const entries of [21_000, 210_000]) {
    const { server, flags } = await start();
    rows.push(...(await lifetime(server, entries, flags)));
  }
  for (const players of [10_000, 100_000]) {
    const { server, query } = await start();
    rows.push(await leaderboard(server, query, players));
    await server.stop();
  }
  return rows.map((row) => ({ ...row, measure: `${name}: ${row.measure}` }));
}

export async function measureAccounts(): Promise<Row[]> {
  try {
    const onSqlite = await measureOn("SQLite", async () => {
      const server = await startServer();
      const file = join(server.data, "pentacade.db");
      const query: Query = async (sql) =>
        (await promisify(execFile)("sqlite3", [file, ".timeout 5000", sql])).stdout.trim();
      return { server, flags: ["--data", server.data], query };
    });
    const postgres = await startPostgres();
    const onPostgres = await measureOn("PG", async () => {
      const url = await postgres.newDatabase();
      const server = await startNode(url);
      const query: Query = (sql) => postgres.query(url, sql);
      return { server, flags: ["--data", server.data, "--database", url], query };
    });
    return [...onSqlite, ...onPostgres];
  } finally {
    await cleanUp();
  }
}
