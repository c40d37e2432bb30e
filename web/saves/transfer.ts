// Moving a save in and out as a file, and telling the player how it went.
import { messageOf } from "../errors.ts";
import { showToast } from "../widgets/toast.tsx";
import { readSaveFile, writeSaveFile } from "./file.ts";
import { loadSave, mergeSave, type SaveTrouble, saveTrouble } from "./store.ts";

export const TROUBLE_TEXT: Record<SaveTrouble, string> = {
  unavailable: "This browser cannot save your progress. Export it in Settings to keep it.",
  full: "Storage is full, so new progress cannot be saved. Export it in Settings to keep it.",
  newer_database: "Your save is from a newer Pentacade. It is untouched; this one cannot save.",
  newer_rows: "Part of your save is from a newer Pentacade. It is kept aside, untouched.",
  damaged_rows: "Part of your save is damaged. It is kept aside, and the rest was loaded.",
};

export function announceSaveTrouble(): void {
  saveTrouble.watch((trouble) => trouble && showToast(TROUBLE_TEXT[trouble]));
}

export async function exportSave(): Promise<void> {
  const file = new Blob([writeSaveFile(await loadSave())], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `pentacade-save-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  // Safari reads the address only after the player confirms the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Merges the file into the save, and returns a sentence on what happened. */
export async function importSave(file: Blob): Promise<string> {
  try {
    const { added, stored } = await mergeSave(await readSaveFile(file));
    if (added === 0) return "Everything in that file is already here.";
    const imported = `Imported ${added} new ${added === 1 ? "record" : "records"}`;
    return stored ? `${imported}.` : `${imported} for this visit only.`;
  } catch (error) {
    return `${messageOf(error)} Nothing was changed.`;
  }
}
