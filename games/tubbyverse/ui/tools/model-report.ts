// Tells the player what the game makes of a model.
import type { ImportReport } from "../messages.gen.ts";
import { inspectModel, type View } from "../supplies.ts";

function describe({ triangles, limbs, clips }: ImportReport): string {
  // Each is a move, a colon and the name of its clip.
  const matched = new Set(clips.map((clip) => clip.replace(/(_\d)?:.*/s, "")));
  const moves =
    clips.length > 0
      ? `Its own clips play for ${[...matched].join(", ")}.`
      : "No clip was matched, so the game supplies its motion.";
  return `${triangles.toLocaleString("en")} triangles, ${limbs} limbs found. ${moves}`;
}

export async function reportOnModel(view: View, file: Blob): Promise<string> {
  return describe(await inspectModel(view, file));
}
