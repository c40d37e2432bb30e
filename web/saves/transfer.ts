// Handing the player the save as a file, and telling them when it is in trouble.
import { messageOf } from "../errors.ts";
import { showToast } from "../widgets/toast.tsx";
import { filesIn } from "./entry.ts";
import { writeSaveFile } from "./file.ts";
import { backups, sizeOf } from "./lasting.ts";
import { loadSave, type SaveTrouble, saveTrouble } from "./store.ts";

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

/** Hands the player a JSON file. */
export function offerDownload(name: string, text: string): void {
  const file = new Blob([text], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the address only after the player confirms the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Returns a sentence on whatever went wrong, or nothing. */
export async function exportSave(): Promise<string> {
  try {
    const save = await loadSave();
    const ids = filesIn([...save]);
    const files = ids.size > 0 ? await (await import("./packing.ts")).packFiles(ids) : {};
    const name = `pentacade-save-${new Date().toISOString().slice(0, 10)}.json`;
    offerDownload(name, writeSaveFile({ save, files }));
    backups.change({ entries: sizeOf(save) });
    const lacking = ids.size - Object.keys(files).length;
    return lacking > 0 ? `Exported without ${lacking} of its files, which could not be read.` : "";
  } catch (error) {
    return `The save could not be exported. ${messageOf(error)}`;
  }
}
