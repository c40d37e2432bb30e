import { spawn } from "node:child_process";
import { afterAll, expect, test } from "vitest";
import { atCleanUp, cleanUp, until } from "./support/machine";
import { Player } from "./support/player";
import { startPostgres } from "./support/postgres";
import {
  entriesOf,
  newToken,
  program,
  type Server,
  startNode,
  startServer,
} from "./support/server";

afterAll(cleanUp, 120_000);

const crowd = 32;

async function startLoad(server: Server) {
  const flags = ["--url", server.url, "--players", `${crowd}`, "--seconds", "120"];
  const load = spawn(program, ["load", ...flags], { stdio: "ignore" });
  atCleanUp(() => load.kill());
  await until("the load", async () => (await server.metrics()).pentacade_players >= crowd);
  return load;
}

/** An account, and what its player has done and been told over all of the server's lives. */
interface Earner {
  token: string;
  started: number;
  acknowledged: Map<string, unknown>;
}

/** Starts matches and leaves them, each for a reward, until the server dies. */
async function earn(player: Player, earner: Earner, onReward: () => void) {
  try {
    for (;;) {
      earner.started += 1;
      await player.startMatch();
      player.ask({ leave: true });
      await player.next("awarded", ({ keeping }) => keeping === "stored");
      onReward();
    }
  } catch (error) {
    if (!player.closed) throw error;
  }
  for (const { awarded } of player.told) {
    if (awarded) earner.acknowledged.set(awarded.entry.id, awarded.entry);
  }
}

test.each([
  ["SQLite", () => startServer()],
  ["PostgreSQL", async () => startNode(await (await startPostgres()).newDatabase())],
])("kill -9 under load loses no acknowledged reward and doubles none, on %s", async (_, start) => {
  let server = await start();
  const earners: Earner[] = [];
  while (earners.length < 16) {
    earners.push({ token: await newToken(server), started: 0, acknowledged: new Map() });
  }

  const rewardsBeforeKills = [21, 37, 53];
  for (const rewards of rewardsBeforeKills) {
    const load = await startLoad(server);
    const players = await Promise.all(earners.map(({ token }) => Player.arrive(server, { token })));
    let left = rewards;
    const count = () => --left === 0 && server.stop("SIGKILL");
    await Promise.all(players.map((player, index) => earn(player, earners[index], count)));
    expect(await server.exited).toBe("SIGKILL");
    expect(left).toBeLessThanOrEqual(0);
    load.kill();
    server = await server.again();
  }

  await until("the outbox", async () => (await server.metrics()).pentacade_pending_rewards === 0);
  for (const { token, started, acknowledged } of earners) {
    const entries = await entriesOf(server, token);
    expect(entries).toEqual(expect.arrayContaining([...acknowledged.values()]));
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
    // A reward may be stored and not yet told, but no match gives two.
    expect(entries.length).toBeLessThanOrEqual(started);
  }
});

test("a crash of PostgreSQL loses nothing that was acknowledged", async () => {
  const postgres = await startPostgres();
  const url = await postgres.newDatabase();
  // Otherwise it would soon write out by itself even what nobody waits for.
  await postgres.query(url, "ALTER SYSTEM SET wal_writer_delay = '10s'");
  await postgres.query(url, "SELECT pg_reload_conf()");
  const node = await startNode(url);
  for (let round = 0; round < 2; round++) {
    await Promise.all(Array.from({ length: 20 }, () => newToken(node)));
  }
  await postgres.stop();
  await postgres.start();
  expect(await postgres.query(url, "SELECT count(*) FROM tokens")).toBe("40");
});
