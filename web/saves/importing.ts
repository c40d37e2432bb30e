// Importing a save file: first what it would change, and then the change.
import { findGame } from "../catalog.ts";
import { messageOf } from "../errors.ts";
import { counted } from "../words.ts";
import { type Entry, filesIn, type Save } from "./entry.ts";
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
  /** Gives a sentence on what happened. */
  carryOut(): Promise<string>;
}

/** `entries` are those of the file that go into the save. */
async function changeOf(
  id: string,
  present: Entry[],
  incoming: Entry[],
): Promise<Change & { id: string; entries: Entry[] }> {
  const known = new Set(present.map((entry) => entry.id));
  const fresh = incoming.filter((entry) => !known.has(entry.id));
  const game = findGame(id);
  const title = game?.title ?? `“${id.slice(0, 30)}”, a game that this arcade lacks`;
  const unasked = { id, title, entries: incoming, added: fresh.length, notes: [] };
  if (!game || fresh.length === 0) return unasked;
  const rules = await surveyor(game).catch(() => {
    // Only its rules can tell what the file would do to what is here.
    if (present.length > 0) throw new Error(`${title} did not download. Check your connection.`);
  });
  if (!rules) return unasked;
  const { left_out, notes } = rules.preview(present, fresh);
  const admitted = (entry: Entry): boolean => !left_out.includes(entry.id);
  const after = rules.survey([...present, ...fresh.filter(admitted)]);
  // Such as the earlier steps of a run that has gone further here.
  const replaced = new Set(after.obsolete);
  return {
    id,
    title,
    entries: incoming.filter(admitted),
    added: fresh.filter((entry) => admitted(entry) && !replaced.has(entry.id)).length,
    before: present.length > 0 ? rules.survey(present).summary : undefined,
    after: after.summary,
    notes: present.length > 0 ? notes : [],
  };
}

async function merge(save: Save, files: Record<string, unknown>, added: number): Promise<string> {
  try {
    if (filesIn([...save]).size > 0) await (await import("./packing.ts")).unpackFiles(save, files);
    if (added === 0) return "Everything in that file is already here.";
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
  const all = await Promise.all(
    [...save].map(([id, entries]) => changeOf(id, present.get(id) ?? [], entries)),
  );
  const changes = all.filter(({ added }) => added > 0);
  const added = changes.reduce((sum, change) => sum + change.added, 0);
  const admitted: Save = new Map(all.map(({ id, entries }) => [id, entries]));
  return { changes, carryOut: () => merge(admitted, files, added) };
}
