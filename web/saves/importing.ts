// Importing a save file: first what it would change, and then the change.
import { findGame } from "../catalog.ts";
import { GameFault } from "../engine/machine.ts";
import { messageOf } from "../errors.ts";
import { counted } from "../words.ts";
import { inBatches, type Watch } from "./batches.ts";
import type { Entry, Save } from "./entry.ts";
import { mergeSave } from "./merging.ts";
import { openSaveFile } from "./opening.ts";
import { readCache } from "./store.ts";
import { type Surveyor, surveyor } from "./survey.ts";
import { asTransfer } from "./watching.ts";

/** What an import does to one game. */
export interface Change {
  title: string;
  added: number;
  /** The player's standing before and after, where the game could be asked. */
  before?: string;
  after?: string;
  /** A sentence on each thing here that it changes. */
  notes: readonly string[];
}

export interface Import {
  changes: readonly Change[];
  /** The file holds something that was deleted here, and that comes back if `revive` is given. */
  canRevive: boolean;
  /** Gives a sentence on what happened. */
  carryOut(revive?: boolean): Promise<string>;
}

interface Plan extends Change {
  id: string;
  /** What goes into the save, and what does if the player asks. */
  entries: Entry[];
  revivals: Entry[];
}

/** Gives the module the entries. `anew` first empties it. */
async function hand({ machine }: Surveyor, entries: readonly Entry[], anew: boolean, watch: Watch) {
  machine.call("hold", { anew });
  await inBatches(entries, (batch, start) => {
    machine.call("hold", { entries: batch });
    watch((start + batch.length) / entries.length);
  });
}

async function planOf(id: string, incoming: readonly Entry[], watch: Watch): Promise<Plan> {
  const cache = await readCache(id);
  const present = [...cache.entries];
  const fresh = incoming.filter((entry) => !cache.get(entry.id));
  const game = findGame(id);
  const title = game?.title ?? `“${id.slice(0, 30)}”, a game that this arcade lacks`;
  const unasked = { id, title, entries: fresh, revivals: [], added: fresh.length, notes: [] };
  if (!game || fresh.length === 0) return unasked;
  const rules = await surveyor(game).catch(() => {
    // Only its rules can tell what the file would do to what is here.
    if (present.length > 0) throw new Error(`${title} did not download. Check your connection.`);
  });
  if (!rules) return unasked;

  const share = present.length / (present.length + fresh.length);
  await hand(rules, present, true, (done) => watch(done * share));
  const before = present.length > 0 ? rules.survey() : undefined;
  if (before?.mended) await hand(rules, present, true, () => watch(share));
  rules.machine.call("begin_import");
  await hand(rules, fresh, false, (done) => watch(share + done * (1 - share)));
  const { left_out, notes, safeguards, revivals } = rules.machine.call("preview");
  rules.machine.call("hold", { entries: safeguards, dropped: left_out });
  const after = rules.survey();

  const leftOut = new Set(left_out);
  const admitted = fresh.filter((entry) => !leftOut.has(entry.id));
  // Such as the earlier steps of a run that has gone further here.
  const replaced = new Set(after.obsolete);
  return {
    id,
    title,
    entries: admitted.concat(safeguards as Entry[]),
    revivals: revivals as Entry[],
    added: admitted.filter((entry) => !replaced.has(entry.id)).length,
    before: before?.summary,
    after: after.summary,
    notes: before ? notes : [],
  };
}

/** A module stops when it has no more memory, and its own words for that name no cause. */
function inPlainWords(error: unknown): never {
  const stopped = error instanceof WebAssembly.RuntimeError || error instanceof GameFault;
  throw stopped ? new Error("This device has too little memory for that save.") : error;
}

/** Changes nothing yet. A file that cannot be read is refused with its cause. */
export async function prepareImport(file: Blob): Promise<Import> {
  const { save, files } = await asTransfer("Reading the file…", (watch, stop) =>
    openSaveFile(file, watch, stop),
  );
  const plans: Plan[] = [];
  await asTransfer("Comparing it with your save…", async (watch) => {
    const total = [...save.values()].reduce((sum, entries) => sum + entries.length, 0);
    let before = 0;
    for (const [id, entries] of save) {
      const own: Watch = (done) => watch((before + done * entries.length) / total);
      plans.push(await planOf(id, entries, own).catch(inPlainWords));
      before += entries.length;
    }
  });

  const carryOut = async (revive = false): Promise<string> => {
    const asked = (plan: Plan): Entry[] => (revive ? plan.revivals : []);
    const added = plans.reduce((sum, plan) => sum + plan.added + asked(plan).length, 0);
    const deleted = plans.some(({ revivals }) => revivals.length > 0)
      ? ", or was deleted here"
      : "";
    // With no new entry, the files still mend any that the browser has lost.
    const fresh: Save = new Map(
      added > 0 ? plans.map((plan) => [plan.id, plan.entries.concat(asked(plan))]) : [],
    );
    try {
      const stored = await asTransfer("Importing…", (watch) =>
        mergeSave({ save: fresh, files, bytes: file.size }, watch),
      );
      if (added === 0) return `Everything in that file is already here${deleted}.`;
      return `Imported ${counted(added, "new record")}${stored ? "" : " for this visit only"}.`;
    } catch (error) {
      return `${messageOf(error)} Nothing was changed.`;
    }
  };
  return {
    changes: plans.filter(({ added, revivals }) => added + revivals.length > 0),
    canRevive: plans.some(({ revivals }) => revivals.length > 0),
    carryOut,
  };
}
