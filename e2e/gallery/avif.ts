// Writes AVIF, which a canvas cannot, with libavif's avifenc.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const COARSEST = 63;

function encode(png: string, avif: string, coarseness: number) {
  const tuning = ["end-usage=q", `cq-level=${coarseness}`, "tune=ssim"];
  const flags = ["--speed", "2", "--yuv", "420", "--min", "0", "--max", `${COARSEST}`];
  execFileSync("avifenc", [...flags, ...tuning.flatMap((option) => ["-a", option]), png, avif]);
  return readFileSync(avif);
}

/** Encodes the file `png` as the finest AVIF that fits in `mostBytes`. */
export function writeAvif(png: string, avif: string, mostBytes: number) {
  let finest: Buffer | undefined;
  for (let [low, high] = [0, COARSEST]; low <= high; ) {
    const middle = Math.floor((low + high) / 2);
    const bytes = encode(png, avif, middle);
    if (bytes.length > mostBytes) low = middle + 1;
    else [finest, high] = [bytes, middle - 1];
  }
  if (!finest) throw new Error(`${png} does not fit in ${mostBytes} bytes; make it smaller`);
  writeFileSync(avif, finest);
}
