// What a server's players cost it, and how well they are predicted from far away.
import { exec, execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { cleanUp, until } from "../tests/support/machine";
import { Player } from "../tests/support/player";
import { program, type Server, startServer } from "../tests/support/server";
import { startDelayingProxy } from "./delay";
import type { Row } from "./measure";

const WARM_UP_SECONDS = 5;
const SECONDS = 15;
const SEATS = 16;

interface Load {
  failed: number;
  down_bytes_per_player_second: number;
  inputs_per_player_second: number;
  snapshots_per_player_second: number;
  median_ping_ms: number;
  corrections: { count: number; under_1_cm: number; under_10_cm: number };
}

/** What the command in PENTACADE_PEER prints, given the players and the seconds. */
interface Peer {
  playersPerCore: number;
  downBytesPerPlayerSecond: number;
}

async function load(url: string, flags: Record<string, string | number>): Promise<Load> {
  const given = Object.entries({ url, ...flags }).flatMap(([flag, value]) => [
    `--${flag}`,
    `${value}`,
  ]);
  return JSON.parse((await promisify(execFile)(program, ["load", ...given])).stdout);
}

/** Reads the server's own counts, before and after a stretch of steady work. */
async function watch(server: Server) {
  await sleep(WARM_UP_SECONDS * 1000);
  const [before, began] = [await server.metrics(), performance.now()];
  await sleep(SECONDS * 1000);
  const [after, ended] = [await server.metrics(), performance.now()];
  const gain = (name: string): number => (after[name] ?? 0) - (before[name] ?? 0);
  const rate = (name: string): number => (1000 * gain(name)) / (ended - began);
  const lateness = "pentacade_tick_lateness_seconds";
  const ticks = gain(`${lateness}_count`);
  const over = (bound: number): number =>
    100 * (1 - gain(`${lateness}_bucket{le="${bound}"}`) / ticks);
  return {
    cores: rate("process_cpu_seconds_total"),
    sent: rate("pentacade_sent_messages_total"),
    memory: {
      measure: "memory",
      value: (after.process_resident_memory_bytes ?? 0) / 2 ** 20,
      unit: "MiB",
    },
    lateness: [
      {
        measure: "mean tick lateness",
        value: (1000 * gain(`${lateness}_sum`)) / ticks,
        unit: "ms",
      },
      { measure: "ticks over 16 ms late", value: over(0.016), unit: "%" },
      { measure: "ticks over 33 ms late", value: over(0.033), unit: "%" },
    ],
  };
}

const titled = (title: string, rows: Row[]): Row[] =>
  rows.map((row) => ({ ...row, measure: `${title}, ${row.measure}` }));

async function crowd(players: number): Promise<{ perCore: number; rows: Row[] }> {
  const server = await startServer();
  const playing = 'pentacade_rooms{phase="playing"}';
  const full = until(
    "full rooms",
    async () => (await server.metrics())[playing] === players / SEATS,
  );
  const [report, { cores, lateness, memory }] = await Promise.all([
    load(server.url, { players, seconds: WARM_UP_SECONDS + SECONDS + 1, mode: "bridge" }),
    full.then(() => watch(server)),
  ]);
  await server.stop();
  const perCore = Math.round(players / cores);
  const rows = titled(`${players} players`, [
    { measure: "players a core", value: perCore, unit: "" },
    {
      measure: "bytes a second to each",
      value: report.down_bytes_per_player_second,
      unit: "B",
      limit: 1500,
    },
    { measure: "inputs a second from each", value: report.inputs_per_player_second, unit: "" },
    { measure: "snapshots a second to each", value: report.snapshots_per_player_second, unit: "" },
    ...lateness,
    memory,
  ]);
  return { perCore, rows };
}

/** Each has one person, who stands still, and pings as often as a page does. */
async function waitingRooms(rooms: number): Promise<Row[]> {
  const server = await startServer();
  const open = async (index: number): Promise<void> => {
    await sleep((1000 * index) / rooms);
    const host = await Player.arrive(server, { pingMs: 1000 });
    const { refusal } = await host.enter({
      create: { mode: "", level: "", bots: 0, settings: [] },
    });
    if (refusal) throw new Error(refusal.message);
  };
  await Promise.all(Array.from({ length: rooms }, (_, index) => open(index)));
  const { cores, sent, memory } = await watch(server);
  await cleanUp();
  return titled(`${rooms} waiting rooms`, [
    { measure: "share of a core", value: 100 * cores, unit: "%", limit: rooms / 250 },
    { measure: "messages a second", value: sent, unit: "" },
    memory,
  ]);
}

/** Newcomers keep coming, and each starts a match against fifteen bots if the server lets them. */
async function overload(): Promise<Row[]> {
  const server = await startServer();
  const waits: number[] = [];
  const come = async (): Promise<void> => {
    const began = performance.now();
    const player = await Player.arrive(server);
    const { refusal } = await player.enter({
      create: { mode: "show", level: "hard", bots: 15, settings: [] },
    });
    if (!refusal) return player.ask({ start: true });
    waits.push(performance.now() - began);
    player.hangUp();
  };
  const coming: Promise<void>[] = [];
  const arrivals = setInterval(() => coming.push(come()), 10);
  await until("a refusal", () => waits.length > 0, 60);
  const { cores, lateness } = await watch(server);
  clearInterval(arrivals);
  await Promise.all(coming);
  const matches = (await server.metrics())['pentacade_rooms{phase="playing"}'] ?? 0;
  await cleanUp();
  return titled("Overload", [
    { measure: "matches kept", value: matches, unit: "" },
    { measure: "share of a core", value: 100 * cores, unit: "%" },
    ...lateness,
    { measure: "newcomers refused", value: waits.length, unit: "" },
    { measure: "longest wait for that", value: Math.max(...waits), unit: "ms" },
  ]);
}

async function peer(command: string, players: number, ours: number): Promise<Row[]> {
  const { stdout } = await promisify(exec)(`${command} ${players} ${SECONDS}`);
  const { playersPerCore, downBytesPerPlayerSecond }: Peer = JSON.parse(stdout);
  return [
    { measure: "The peer's players a core", value: playersPerCore, unit: "" },
    { measure: "Its bytes a second to each", value: downBytesPerPlayerSecond, unit: "B" },
    { measure: "Players a core, ours to its", value: ours / playersPerCore, unit: "", least: 2 },
  ];
}

/** A room of four experts in each arena at once, for a minute. */
async function prediction(modes: string[]): Promise<Row[]> {
  const server = await startServer();
  const proxy = await startDelayingProxy(server.url, { roundTripMs: 150, jitterMs: 30 });
  const arenas = modes.map(async (mode): Promise<Row[]> => {
    const report = await load(proxy.url, { players: 4, seconds: 60, player: "expert", mode });
    const { count, under_1_cm, under_10_cm } = report.corrections;
    const where = `${mode} at ${report.median_ping_ms} ms`;
    return [
      {
        measure: `${where}, of ${count} under 10 cm`,
        value: (100 * under_10_cm) / count,
        unit: "%",
        least: 95,
      },
      { measure: `${where}, under 1 cm`, value: (100 * under_1_cm) / count, unit: "%" },
    ];
  });
  return (await Promise.all(arenas).finally(proxy.close)).flat();
}

export async function measureServer(): Promise<Row[]> {
  try {
    const few = await crowd(320);
    const command = process.env.PENTACADE_PEER;
    const beside = command ? await peer(command, 320, few.perCore) : [];
    return [
      ...few.rows,
      ...beside,
      ...(await crowd(1600)).rows,
      ...(await prediction(["disco", "bridge", "hell", "horror"])),
    ];
  } finally {
    await cleanUp();
  }
}

/** Four rooms of sixteen experts, who play the round. */
async function fullRooms(mode: string): Promise<Row[]> {
  const rooms = 4;
  const server = await startServer();
  const playing = until(
    "play",
    async () => (await server.metrics())['pentacade_rooms{phase="playing"}'] === rooms,
  );
  const seconds = WARM_UP_SECONDS + SECONDS + 2;
  const [report, { cores }] = await Promise.all([
    load(server.url, { players: rooms * SEATS, seconds, player: "expert", mode }),
    playing.then(() => watch(server)),
  ]);
  await server.stop();
  return titled(`${mode} with sixteen`, [
    { measure: "share of a core a room", value: (100 * cores) / rooms, unit: "%" },
    { measure: "bytes a second to each", value: report.down_bytes_per_player_second, unit: "B" },
  ]);
}

export async function measureRounds(): Promise<Row[]> {
  const modes = ["floors", "spinner", "crown", "ball"];
  try {
    const rows = await prediction(modes);
    for (const mode of ["bridge", ...modes]) rows.push(...(await fullRooms(mode)));
    return rows;
  } finally {
    await cleanUp();
  }
}

export async function measureRooms(): Promise<Row[]> {
  try {
    return [...(await waitingRooms(1000)), ...(await overload())];
  } finally {
    await cleanUp();
  }
}
