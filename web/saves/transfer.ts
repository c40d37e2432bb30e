// Handing the player the save as a file, and telling them when it is in trouble.
import { messageOf } from "../errors.ts";
import { Signal } from "../signal.ts";
import { showToast } from "../widgets/toast.tsx";
import { type SaveTrouble, saveTrouble } from "./store.ts";

export interface Transfer {
  doing: string;
  /** From 0 to 1, or undefined while there is no telling. */
  done?: number;
  stop(): void;
}

/** The import or export that is under way. */
export const transfer = new Signal<Transfer | null>(null);

export const TROUBLE_TEXT: Record<SaveTrouble, string> = {
  unavailable: "This browser cannot save your progress. Export it in Settings to keep it.",
  full: "Storage is full, so new progress cannot be saved. Export it in Settings to keep it.",
  newer_database: "Your save is from a newer Pentacade. It is untouched; this one cannot save.",
  newer_rows: "Part of your save is from a newer Pentacade. It is kept aside, untouched.",
  damaged_rows: "Part of your save is damaged. It is kept aside, and the rest was loaded.",
};

const loadExporting = (): Promise<typeof import("./exporting.ts")> => import("./exporting.ts");

export function announceSaveTrouble(): void {
  saveTrouble.watch((trouble) => {
    if (!trouble) return;
    showToast(TROUBLE_TEXT[trouble]);
    // An export may now be the only way to keep progress, and the connection may not last.
    loadExporting().catch(() => {});
  });
}

/** Hands the player a JSON file. */
export function offerDownload(name: string, text: BlobPart): void {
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
    return await (await loadExporting()).exportFiles();
  } catch (error) {
    return `The save could not be exported. ${messageOf(error)}`;
  }
}
