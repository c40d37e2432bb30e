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
}

export interface Import {
  changes: readonly Change[];
  /** Gives a sentence on what happened. */
  carryOut(): Promise<string>;
}

async function changeOf(id: string, present: Entry[], incoming: Entry[]): Promise<Change> {
  const known = new Set(present.map((entry) => entry.id));
  const fresh = incoming.filter((entry) => !known.has(entry.id));
  const game = findGame(id);
  const title = game?.title ?? `“${id.slice(0, 30)}”, a game that this arcade lacks`;
  const survey = game && fresh.length > 0 && (await surveyor(game).catch(() => null));
  if (!survey) return { title, added: fresh.length };
  const after = survey([...present, ...fresh]);
  // Such as the earlier steps of a run that has gone further here.
  const replaced = new Set(after.obsolete);
  return {
    title,
    added: fresh.filter((entry) => !replaced.has(entry.id)).length,
    before: present.length > 0 ? survey(present).summary : undefined,
    after: after.summary,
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
  return { changes, carryOut: () => merge(save, files, added) };
}
