// Handing the player the save as a file, and telling them when it is in trouble.
import { messageOf } from "../errors.ts";
import { watch } from "../watch.ts";
import { showToast } from "../widgets/toast.tsx";
import { type SaveTrouble, saveTrouble } from "./store.ts";

export const TROUBLE_TEXT: Record<SaveTrouble, string> = {
  unavailable: "This browser cannot save your progress. Export it in Settings to keep it.",
  full: "Storage is full, so new progress cannot be saved. Export it in Settings to keep it.",
  newer_database: "Your save is from a newer Pentacade. It is untouched; this one cannot save.",
  newer_rows: "Part of your save is from a newer Pentacade. It is kept aside, untouched.",
  damaged_rows: "Part of your save is damaged. It is kept aside, and the rest was loaded.",
};

const loadExporting = (): Promise<typeof import("./exporting.ts")> => import("./exporting.ts");

export function announceSaveTrouble(): void {
  watch(saveTrouble, (trouble) => {
    if (!trouble) return;
    showToast(TROUBLE_TEXT[trouble]);
    // An export may now be the only way to keep progress, and the connection may not last.
    loadExporting().catch(() => {});
  });
}

/** Returns a sentence on whatever went wrong, or nothing. */
export async function exportSave(): Promise<string> {
  try {
    return await (await loadExporting()).exportFiles();
  } catch (error) {
    return `The save could not be exported. ${messageOf(error)}`;
  }
}
