// Reads a clip's keys. The engine joins keys by straight lines, so a spline is given more of them.
import { type Accessor, type AnimationSampler, MathUtils } from "@gltf-transform/core";
import type { Keys } from "./packet.ts";

const SPLINE_STEPS = 4;

function floatsOf(accessor: Accessor | null): Float32Array {
  const floats = new Float32Array(accessor?.getArray() ?? []);
  if (!accessor?.getNormalized()) return floats;
  const type = accessor.getComponentType();
  return floats.map((value) => MathUtils.decodeNormalizedInt(value, type));
}

/** Each of a spline's keys is a tangent in, a value and a tangent out. */
function alongSpline(keyTimes: Float32Array, triples: Float32Array): Keys {
  const last = keyTimes.length - 1;
  const width = triples.length / keyTimes.length / 3;
  const times = new Float32Array(last * SPLINE_STEPS + 1);
  const values = new Float32Array(times.length * width);
  for (let step = 0; step < times.length; step++) {
    const key = Math.floor(step / SPLINE_STEPS);
    const share = (step % SPLINE_STEPS) / SPLINE_STEPS;
    const start = keyTimes[key] ?? 0;
    const span = (keyTimes[key + 1] ?? start) - start;
    const rest = 1 - share;
    times[step] = start + share * span;
    for (let part = 0; part < width; part++) {
      const [from = 0, out = 0, into = 0, to = 0] = [1, 2, 3, 4].map(
        (at) => triples[(key * 3 + at) * width + part],
      );
      // Hermite's cubic, as a blend of the two values and a bulge from the tangents.
      const blend = share * share * (3 - 2 * share);
      const bulge = span * share * rest * (out * rest - into * share);
      values[step * width + part] = from + (to - from) * blend + bulge;
    }
  }
  return { stepped: false, times, values };
}

export function keysOf(sampler: AnimationSampler): Keys {
  const [times, values] = [floatsOf(sampler.getInput()), floatsOf(sampler.getOutput())];
  const interpolation = sampler.getInterpolation();
  if (interpolation === "CUBICSPLINE") return alongSpline(times, values);
  return { stepped: interpolation === "STEP", times, values };
}

/** From the keys of all of a mesh's weights, one's as a shift along x. Gives none if it rests. */
export function weightKeys(all: Keys, target: number, atRest: number): Keys | undefined {
  const targets = all.values.length / all.times.length;
  const values = new Float32Array(all.times.length * 3).map((_, at) =>
    at % 3 === 0 ? (all.values[(at / 3) * targets + target] ?? 0) - Math.fround(atRest) : 0,
  );
  return values.some(Boolean) ? { ...all, values } : undefined;
}
