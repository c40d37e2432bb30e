// Plays a match in a game's wasm module, one tick and one frame at a time, and records each frame.
import { readFile } from "node:fs/promises";
import { giveDataFiles } from "../tests/support/data-files";
import type { Frame } from "../web/engine/frame";
import { Machine } from "../web/engine/machine";
import type { Skill, StartArguments } from "../web/engine/messages.gen";

/** A phone held sideways, which sees more of the field than a 16:9 screen does. */
const viewport = { width: 844, height: 390, reducedMotion: false };

export interface Trial {
  readonly start: Partial<StartArguments>;
  readonly skill: Skill;
  /** Frames played before any is recorded, and the most to record. */
  readonly warmUp: number;
  readonly frames: number;
}

export interface Sample {
  /** One tick of the rules, the view's frame and the HUD's panel. */
  readonly milliseconds: number;
  readonly drawCalls: number;
  readonly triangles: number;
}

export async function openGame(id: string, data = `build/wasm/data/${id}`): Promise<Machine> {
  const bytes = new Uint8Array(await readFile(`build/wasm/${id}.wasm`));
  return giveDataFiles(await Machine.create(await WebAssembly.compile(bytes)), data);
}

/** What the stage draws for a frame, over all its passes. */
function load(frame: Frame): Pick<Sample, "drawCalls" | "triangles"> {
  const letters = frame.labels().reduce((sum, label) => sum + label.text.length, 0);
  // The sky, the marks and the letters are one draw each, of two triangles a rectangle.
  let drawCalls = 3;
  let triangles = 2 * (1 + letters + frame.markCount);
  const drawn = frame.batches().filter((batch) => batch.count > 0);
  const mirrored = drawn.some((batch) => batch.material === "mirror");
  for (const batch of drawn) {
    const { castsShadow, showsThrough, reflected } = batch.finish();
    const extras = [castsShadow, batch.material === "toon", showsThrough, mirrored && reflected];
    const passes = 1 + extras.filter(Boolean).length;
    drawCalls += passes;
    triangles += (passes * batch.count * batch.indices().length) / 3;
  }
  return { drawCalls, triangles };
}

/** Stops early when the match ends. */
export function play(machine: Machine, trial: Trial): Sample[] {
  machine.call("start", trial.start);
  machine.call("autoplay", { skill: trial.skill });
  const samples: Sample[] = [];
  for (let index = 0; index < trial.warmUp + trial.frames; index++) {
    const began = performance.now();
    machine.step(1);
    const panel = machine.panel() as { outcome?: unknown } | undefined;
    const frame = machine.draw(viewport);
    const milliseconds = performance.now() - began;
    if (index >= trial.warmUp) {
      samples.push({ milliseconds, ...load(frame) });
    }
    if (panel?.outcome) break;
  }
  return samples;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function most(values: readonly number[]): number {
  return values.reduce((highest, value) => Math.max(highest, value), 0);
}

/** The mean of the sixty consecutive values whose mean is highest. */
export function worstSecond(values: readonly number[]): number {
  return most(values.slice(59).map((_, first) => mean(values.slice(first, first + 60))));
}

export const times = (samples: readonly Sample[]): number[] =>
  samples.map((one) => one.milliseconds);
export const wholeMatch = { warmUp: 0, frames: 60 * 60 * 10 };

export interface Row {
  readonly measure: string;
  readonly value: number;
  readonly unit: string;
  /** The most that it may be, or the least. */
  readonly limit?: number;
  readonly least?: number;
}

/** A game's `bench/main.ts` exports a list of these. */
export interface Benchmark {
  readonly name: string;
  readonly title: string;
  readonly measure: () => Promise<Row[]>;
  /** It runs only when named. */
  readonly slow?: boolean;
}

/** A practice match, some ticks into `expert`'s play. `bench/main.ts` may export its `busiest`. */
export interface Scene {
  readonly link: string;
  readonly ticks: number;
  /** For a scene that the last release lacks: its busiest, which this one may equal. */
  readonly against?: Scene;
}

/** The worst that `samples` hold, against the limits on drawing that every game has. */
export function peaks(where: string, samples: readonly Sample[], milliseconds: number): Row[] {
  const highest = (count: "drawCalls" | "triangles"): number =>
    most(samples.map((one) => one[count]));
  return [
    {
      measure: `${where}, mean frame of the worst second`,
      value: worstSecond(times(samples)),
      unit: "ms",
      limit: milliseconds,
    },
    { measure: `${where}, most draw calls`, value: highest("drawCalls"), unit: "", limit: 100 },
    { measure: `${where}, most triangles`, value: highest("triangles"), unit: "", limit: 200_000 },
  ];
}
