import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { cleanUp, until } from "./support/machine";
import { Player } from "./support/player";
import { type Postgres, password, startPostgres } from "./support/postgres";
import { entriesOf, newToken, type Server, startNode, startServer } from "./support/server";

let postgres: Postgres;
let database: string;
let one: Server;
let two: Server;

const nodesOf = async (node: Server): Promise<string[]> =>
  (await node.api("GET", "server")).body.nodes;
const isUrlOf = (node: Server) => expect.stringMatching(new RegExp(`^${node.url}?$`));
const movedTo = (node: Server) => ({ moved: { url: isUrlOf(node) } });
const statusOf = async (node: Server, code: string) =>
  (await node.api("GET", `rooms/${code}`)).status;
const gaugeIs = (node: Server, name: string, value: number) =>
  until(`${name} ${value}`, async () => (await node.metrics())[`pentacade_${name}`] === value);

async function openRoom(node: Server) {
  const host = await Player.arrive(node);
  const { room } = await host.enter({ create: { mode: "bridge", level: "", bots: 1 } });
  return room.code;
}

/** Both nodes know each other, and find each other's rooms. */
async function settle() {
  for (const [node, other] of [
    [one, two],
    [two, one],
  ]) {
    await gaugeIs(node, "database_up", 1);
    await until("a neighbour", async () => (await nodesOf(node)).length === 1);
    const code = await openRoom(other);
    await until("a listed room", async () => (await statusOf(node, code)) === 200);
  }
}

beforeAll(async () => {
  postgres = await startPostgres();
  database = await postgres.newDatabase();
  // Queues stay open for the whole file, and waiting for a code to work is no guessing.
  const flags = ["--limit", "queue_seconds=600", "--limit", "guesses_per_minute=100000"];
  [one, two] = await Promise.all([startNode(database, flags), startNode(database, flags)]);
  await settle();
}, 120_000);
afterAll(cleanUp, 120_000);

describe("two nodes", () => {
  test("take each other's room codes, tokens and pages", async () => {
    const code = await openRoom(one);
    const headers = { Origin: new URL(one.url).origin };
    expect((await two.api("GET", `rooms/${code}`, { headers })).body).toEqual({ game: "dude" });

    const token = await newToken(two);
    const join = { join: { code: code.toLowerCase(), ticket: "" } };
    const stray = await Player.arrive(two, { token });
    expect((await stray.next("welcome")).nodes).toEqual([isUrlOf(one)]);
    expect(await stray.enter(join)).toEqual(movedTo(one));
    const friend = await Player.arrive(one, { token });
    expect((await friend.enter(join)).room.members).toHaveLength(2);

    await friend.startMatch();
    friend.ask({ leave: true });
    const { entry } = await friend.next("awarded", ({ keeping }) => keeping === "stored");
    expect(await entriesOf(two, token)).toEqual([entry]);
  });

  test("open one queue for a mode, even when both are asked at once", async () => {
    for (const mode of ["disco", "hell", "horror"]) {
      const players = await Promise.all([one, two].map((node) => Player.arrive(node)));
      const answers = await Promise.all(players.map((player) => player.enter({ quick: mode })));
      const winner = answers.findIndex(({ room }) => room);
      const home = [one, two][winner];
      expect(answers[1 - winner]).toEqual(movedTo(home));
      const { room } = await (await Player.arrive(home)).enter({ quick: mode });
      expect(room.code).toBe(answers[winner].room.code);
    }
  });

  test("when one is killed, its players queue on the other and its codes are gone", async () => {
    const code = await openRoom(one);
    const player = await Player.arrive(one);
    expect((await player.next("welcome")).nodes).toEqual([isUrlOf(two)]);
    await player.enter({ quick: "bridge" });
    await one.stop("SIGKILL");
    await player.when("the end", () => player.closed);

    const returned = await Player.arrive(two);
    expect(await returned.enter({ quick: "bridge" })).toEqual(movedTo(one));
    await until("a queue", async () => (await returned.enter({ quick: "bridge" })).room, 15);
    expect(await statusOf(two, code)).toBe(404);
    one = await one.again();
    await settle();
  });

  test("when one restarts within its lease, nobody is sent to its dead rooms", async () => {
    const code = await openRoom(one);
    await (await Player.arrive(one)).enter({ quick: "show" });
    await one.stop("SIGKILL");
    one = await one.again();
    expect([await statusOf(one, code), await statusOf(two, code)]).toEqual([404, 404]);
    expect(await (await Player.arrive(two)).enter({ quick: "show" })).toHaveProperty("room");
  });

  test("when one drains, its match can still be found and it is offered to nobody", async () => {
    const player = await Player.arrive(one);
    const { code } = await player.startMatch();
    const exited = one.stop("SIGTERM");
    await until("no neighbour", async () => (await nodesOf(two)).length === 0);
    expect(await statusOf(two, code)).toBe(200);
    player.ask({ leave: true });
    expect(await exited).toBe(0);
    expect(await statusOf(two, code)).toBe(404);
    one = await one.again();
  });
});

test("two nodes with one public URL say so", async () => {
  const flags = ["--database", await postgres.newDatabase(), "--public-url", "http://127.0.0.1:1"];
  const first = await startServer({ flags });
  await startServer({ flags });
  await until("a warning", () => first.output().includes("another node also has --public-url"));
  expect(await nodesOf(first)).toEqual([]);
});

describe("while the database is down", () => {
  afterEach(async () => {
    postgres.thaw();
    await postgres.start();
    await settle();
  }, 120_000);

  async function seatPlayer(node: Server) {
    const token = await newToken(node);
    const player = await Player.arrive(node, { token });
    await player.startMatch();
    return { token, player };
  }

  async function leavePending(player: Player) {
    await player.moreSnapshots(5);
    player.ask({ leave: true });
    const { entry, keeping } = await player.next("awarded");
    expect(keeping).toBe("pending");
    return entry;
  }

  const resultsOf = (id: string) =>
    postgres.query(database, `SELECT count(*) FROM results WHERE id = '${id}'`);

  test("matches go on, and results wait and are stored once, even past a kill", async () => {
    const [staying, killed] = await Promise.all([seatPlayer(one), seatPlayer(two)]);
    await postgres.stop();
    const entries = await Promise.all([leavePending(staying.player), leavePending(killed.player)]);
    expect(await one.metrics()).toMatchObject({
      pentacade_database_up: 0,
      pentacade_pending_rewards: 1,
    });
    expect((await one.api("GET", "account", { token: staying.token })).status).toBe(503);
    const code = await openRoom(one);
    await two.stop("SIGKILL");

    await postgres.start();
    expect(await staying.player.next("awarded")).toEqual({
      entry: entries[0],
      keeping: "stored",
      belated: false,
    });
    two = await two.again();
    await gaugeIs(two, "pending_rewards", 0);
    expect(await entriesOf(two, staying.token)).toEqual([entries[0]]);
    expect(await entriesOf(one, killed.token)).toEqual([entries[1]]);
    expect(await Promise.all(entries.map(({ id }) => resultsOf(id)))).toEqual(["1", "1"]);
    await until("the outage's room", async () => (await statusOf(two, code)) === 200);
    expect(one.output()).toMatch(/is down.*is back/s);
    expect(one.output()).not.toContain(password);
  });

  test("one that hangs holds up no match, call or newcomer", async () => {
    const { token, player } = await seatPlayer(one);
    await postgres.freeze();
    const [entry, reply, answers] = await Promise.all([
      leavePending(player),
      one.api("GET", "account", { token }),
      Promise.all(
        [one, two].map(async (node) => {
          const newcomer = await Player.arrive(node, { token });
          return newcomer.enter({ quick: "random" });
        }),
      ),
    ]);
    expect([reply.status, reply.headers.has("Retry-After")]).toEqual([503, true]);

    postgres.thaw();
    expect(await player.next("awarded")).toEqual({ entry, keeping: "stored", belated: false });
    expect(await resultsOf(entry.id)).toBe("1");
    // Each node opened the queue by itself. Both rooms keep their codes.
    await until("the first room", async () => (await statusOf(two, answers[0].room.code)) === 200);
    await until("the second room", async () => (await statusOf(one, answers[1].room.code)) === 200);
  });
});
