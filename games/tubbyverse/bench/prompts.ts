// How many fields the creator reads rightly in prompts that it was not tuned on.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Row } from "../../../bench/measure";

type Verdict = "right" | "missed" | "wrong";
type Fields = Record<string, unknown>;

/** A value's items. Case, a leading "the", a closing stop and an age's unit do not matter. */
function itemsOf(field: string, value: unknown): string[] {
  const unit = field === "age" ? /\s*(years?( old)?|años|лет|года?|歳|才)$/ : /$/;
  return [value ?? []]
    .flat()
    .map((item) =>
      `${item}`
        .trim()
        .toLowerCase()
        .replace(/^the |\.$/g, "")
        .replace(unit, ""),
    )
    .filter((item) => item !== "");
}

/** A field is missed if it only lacks something, and wrong if it has what it should not. */
function verdictOf(given: string[], wanted: string[]): Verdict {
  if (given.some((item) => !wanted.includes(item))) return "wrong";
  return wanted.every((item) => given.includes(item)) ? "right" : "missed";
}

function verdictsOf(checkout: string, batch: string): Verdict[] {
  return ["character", "item"].flatMap((tool) => {
    const lines = readFileSync(`games/tubbyverse/bench/prompts/${batch}-${tool}s.jsonl`, "utf8");
    return lines
      .trim()
      .split("\n")
      .flatMap((line) => {
        const { text, expect } = JSON.parse(line) as { text: string; expect: Fields };
        const program = `${checkout}/build/bin/pentacade`;
        const printed = execFileSync(program, ["tubbyverse", tool, "-"], { input: text });
        const sheet = JSON.parse(`${printed}`) as Fields;
        return Object.entries(expect).map(([field, wanted]) =>
          verdictOf(itemsOf(field, sheet[field]), itemsOf(field, wanted)),
        );
      });
  });
}

function share(verdicts: Verdict[], verdict: Verdict): Pick<Row, "value" | "unit"> {
  const count = verdicts.filter((one) => one === verdict).length;
  return { value: (100 * count) / verdicts.length, unit: "%" };
}

export async function scorePrompts(): Promise<Row[]> {
  const other = process.env.PENTACADE_OTHER;
  return ["first", "second"].flatMap((batch) => {
    const ours = verdictsOf(".", batch);
    const rows: Row[] = [
      {
        measure: `Right, of the ${batch} batch's ${ours.length}`,
        ...share(ours, "right"),
        least: 88,
      },
      { measure: "Wrong", ...share(ours, "wrong"), limit: 3 },
    ];
    if (!other) return rows;
    const theirs = verdictsOf(other, batch);
    return [
      ...rows,
      { measure: "Right by the other", ...share(theirs, "right") },
      { measure: "Wrong by the other", ...share(theirs, "wrong") },
    ];
  });
}
