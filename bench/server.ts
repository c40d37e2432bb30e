// What a server's players cost it, and how well they are predicted from far away.
import { exec, execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { cleanUp, until } from "../tests/support/machine";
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

/** Reads the server's own counts, before and after a stretch in which every room is playing. */
async function watch(server: Server, players: number) {
  const playing = 'pentacade_rooms{phase="playing"}';
  await until("full rooms", async () => (await server.metrics())[playing] === players / SEATS);
  await sleep(WARM_UP_SECONDS * 1000);
  const [before, began] = [await server.metrics(), performance.now()];
  await sleep(SECONDS * 1000);
  const [after, ended] = [await server.metrics(), performance.now()];
  return {
    seconds: (ended - began) / 1000,
    memory: after.process_resident_memory_bytes ?? 0,
    gain: (name: string): number => (after[name] ?? 0) - (before[name] ?? 0),
  };
}

async function crowd(players: number): Promise<{ perCore: number; rows: Row[] }> {
  const server = await startServer();
  const [report, { seconds, memory, gain }] = await Promise.all([
    load(server.url, { players, seconds: WARM_UP_SECONDS + SECONDS + 1, mode: "bridge" }),
    watch(server, players),
  ]);
  await server.stop();
  const perCore = Math.round((players * seconds) / gain("process_cpu_seconds_total"));
  const lateness = "pentacade_tick_lateness_seconds";
  const ticks = gain(`${lateness}_count`);
  const row = (measure: string, value: number, unit = "", limit?: number): Row => ({
    measure: `${players} players, ${measure}`,
    value,
    unit,
    limit,
  });
  const rows = [
    row("players a core", perCore),
    row("bytes a second to each", report.down_bytes_per_player_second, "B", 2500),
    row("inputs a second from each", report.inputs_per_player_second),
    row("mean tick lateness", (1000 * gain(`${lateness}_sum`)) / ticks, "ms"),
    row("ticks over 16 ms late", 100 * (1 - gain(`${lateness}_bucket{le="0.016"}`) / ticks), "%"),
    row("ticks over 33 ms late", 100 * (1 - gain(`${lateness}_bucket{le="0.033"}`) / ticks), "%"),
    row("memory", memory / 2 ** 20, "MiB"),
  ];
  return { perCore, rows };
}

async function peer(command: string, players: number, ours: number): Promise<Row[]> {
  const { stdout } = await promisify(exec)(`${command} ${players} ${SECONDS}`);
  const { playersPerCore, downBytesPerPlayerSecond }: Peer = JSON.parse(stdout);
  return [
    { measure: "The peer's players a core", value: playersPerCore, unit: "" },
    { measure: "Its bytes a second to each", value: downBytesPerPlayerSecond, unit: "B" },
    { measure: "Players a core, ours to its", value: ours / playersPerCore, unit: "", least: 1.2 },
  ];
}

/** A room of four experts in each arena at once, for a minute. */
async function prediction(): Promise<Row[]> {
  const server = await startServer();
  const proxy = await startDelayingProxy(server.url, { roundTripMs: 150, jitterMs: 30 });
  const arenas = ["disco", "bridge", "hell", "horror"].map(async (mode): Promise<Row[]> => {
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
    return [...few.rows, ...beside, ...(await crowd(1600)).rows, ...(await prediction())];
  } finally {
    await cleanUp();
  }
}
