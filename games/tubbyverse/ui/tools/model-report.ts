// Tells the player what the game makes of a model, and what it leaves out.
import type { ImportReport } from "../messages.gen.ts";
import { decodeModel, type View } from "../supplies.ts";

const MOST_NAMED = 3;
const MOST_LEFT_OUT = 12;

/** Such as: the clips “Sit”, “Swim”, “Fall” and 4 more. */
function named(kind: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const first = names.slice(0, MOST_NAMED).map((name) => `“${name.slice(0, 30) || "unnamed"}”`);
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return [`the ${kind}${names.length > 1 ? "s" : ""} ${first.join(", ")}${more}`];
}

function describe(report: ImportReport, undrawn: string[]): string {
  const { triangles, limbs, clips } = report;
  const leftOut = [
    ...(report.all_clear ? ["its transparency, which would hide all of it"] : []),
    ...named("prop", report.spare_props),
    ...named("clip", report.spare_clips),
    ...undrawn,
  ];
  const more = leftOut.splice(MOST_LEFT_OUT).length;
  if (more > 0) leftOut.push(`and ${more} more`);
  const sentences = [
    `${triangles.toLocaleString("en")} triangles, ${limbs} limbs found.`,
    clips.length > 0
      ? `Its own clips play for ${clips.join(", ")}.`
      : "No clip was matched, so the game supplies its motion.",
  ];
  if (leftOut.length > 0) sentences.push(`Left out: ${leftOut.join("; ")}.`);
  return sentences.join(" ");
}

/** Reads all of a model as a fight would, or throws an error that says why it cannot. */
export async function reportOnModel(view: View, file: Blob): Promise<string> {
  const { packet, pictures, leftOut } = await decodeModel(file);
  for (const picture of pictures) picture?.image.close();
  return describe(view.call("inspect", {}, packet), leftOut);
}
