// Importing a save file: first what it would change, and then the change.
import { findGame } from "../catalog.ts";
import { messageOf } from "../errors.ts";
import { counted } from "../words.ts";
import { type Entry, filesIn, mergeEntries, type Save } from "./entry.ts";
import { readSaveFile } from "./file.ts";
import { loadSave, mergeSave } from "./store.ts";
import { surveyor } from "./survey.ts";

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

async function planOf(id: string, present: Entry[], incoming: Entry[]): Promise<Plan> {
  const known = new Set(present.map((entry) => entry.id));
  const fresh = incoming.filter((entry) => !known.has(entry.id));
  const game = findGame(id);
  const title = game?.title ?? `“${id.slice(0, 30)}”, a game that this arcade lacks`;
  const unasked = { id, title, entries: incoming, revivals: [], added: fresh.length, notes: [] };
  if (!game || fresh.length === 0) return unasked;
  const rules = await surveyor(game).catch(() => {
    // Only its rules can tell what the file would do to what is here.
    if (present.length > 0) throw new Error(`${title} did not download. Check your connection.`);
  });
  if (!rules) return unasked;
  const { left_out, notes, safeguards, revivals } = rules.preview(present, fresh);
  const admitted = (entry: Entry): boolean => !left_out.includes(entry.id);
  const entries = [...incoming.filter(admitted), ...(safeguards as Entry[])];
  const after = rules.survey(mergeEntries(present, entries));
  // Such as the earlier steps of a run that has gone further here.
  const replaced = new Set(after.obsolete);
  return {
    id,
    title,
    entries,
    revivals: revivals as Entry[],
    added: fresh.filter((entry) => admitted(entry) && !replaced.has(entry.id)).length,
    before: present.length > 0 ? rules.survey(present).summary : undefined,
    after: after.summary,
    notes: present.length > 0 ? notes : [],
  };
}

async function merge(
  plans: Plan[],
  files: Record<string, unknown>,
  revive: boolean,
): Promise<string> {
  const asked = (plan: Plan): Entry[] => (revive ? plan.revivals : []);
  const save: Save = new Map(plans.map((plan) => [plan.id, [...plan.entries, ...asked(plan)]]));
  const added = plans.reduce((sum, plan) => sum + plan.added + asked(plan).length, 0);
  const deleted = plans.some(({ revivals }) => revivals.length > 0) ? ", or was deleted here" : "";
  try {
    if (filesIn([...save]).size > 0) await (await import("./packing.ts")).unpackFiles(save, files);
    if (added === 0) return `Everything in that file is already here${deleted}.`;
    const imported = `Imported ${counted(added, "new record")}`;
    return (await mergeSave(save)) ? `${imported}.` : `${imported} for this visit only.`;
  } catch (error) {
    return `${messageOf(error)} Nothing was changed.`;
  }
}

/** Changes nothing yet. A file that cannot be read is refused with its cause. */
export async function prepareImport(file: Blob): Promise<Import> {
  const { save, files } = await readSaveFile(file);
  const present = await loadSave();
  const plans = await Promise.all(
    [...save].map(([id, entries]) => planOf(id, present.get(id) ?? [], entries)),
  );
  return {
    changes: plans.filter(({ added, revivals }) => added + revivals.length > 0),
    canRevive: plans.some(({ revivals }) => revivals.length > 0),
    carryOut: (revive = false) => merge(plans, files, revive),
  };
}
