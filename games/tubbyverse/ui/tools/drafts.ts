// What has been typed or chosen and not yet saved. It outlasts a closed panel and a reload.
import { useState } from "preact/hooks";
import { withDatabase } from "../../../../web/saves/database.ts";
import { filesIn } from "../../../../web/saves/entry.ts";
import { storeFile, sweepFiles } from "../../../../web/saves/files.ts";
import { storedRecord, storeJson } from "../../../../web/stored-fields.ts";
import { attempt } from "../../../../web/tasks.ts";

const PREFIX = "pentacade.tubbyverse.draft.";
/** The first is this tab's own, which another tab cannot overwrite; the second outlasts the tab. */
const SHELVES = ["sessionStorage", "localStorage"] as const;

const inMemory = new Map<string, object>();
/** The names of drafts and the ids of files that storage did not take. */
const refused = new Set<string>();

function readDraft<T extends object>(name: string, blank: T): T {
  if (inMemory.has(name)) return inMemory.get(name) as T;
  const fields = SHELVES.map((shelf) => storedRecord(shelf, PREFIX + name)).find(Boolean);
  if (!fields) return blank;
  const sound = Object.entries(blank).map(([field, usual]) => [
    field,
    typeof fields[field] === typeof usual ? (fields[field] ?? usual) : usual,
  ]);
  return Object.fromEntries(sound) as T;
}

/** Frees the files that only the draft as it was had. */
function releaseFiles(was: object | undefined, draft?: object): void {
  const kept = filesIn(draft);
  const released = [...filesIn(was)].filter((id) => !kept.has(id));
  if (released.length > 0) void withDatabase((rows) => sweepFiles(rows, released));
}

/** Resolves once its new files are stored or refused. */
async function keepDraft(name: string, draft: object): Promise<void> {
  const was = inMemory.get(name);
  inMemory.set(name, draft);
  refused.add(name);
  for (const shelf of SHELVES) {
    if (storeJson(shelf, PREFIX + name, { version: 1, ...draft })) refused.delete(name);
  }
  releaseFiles(was, draft);
  for (const id of filesIn(draft)) {
    if (filesIn(was).has(id)) continue;
    refused.delete(id);
    await storeFile(id).catch(() => refused.add(id));
  }
}

export function forgetDraft(name: string): void {
  const was = inMemory.get(name);
  inMemory.delete(name);
  refused.delete(name);
  for (const shelf of SHELVES) attempt(() => window[shelf].removeItem(PREFIX + name));
  releaseFiles(was);
}

export interface Drafting<T> {
  draft: T;
  change(change: Partial<T>): void;
  /** Nothing has been typed or chosen. */
  untouched: boolean;
  /** False when a reload would lose it. */
  kept: boolean;
  forget(): void;
}

export function useDraft<T extends object>(name: string, blank: T): Drafting<T> {
  const [, redraw] = useState({});
  const draft = readDraft(name, blank);
  if (draft !== blank) inMemory.set(name, draft);
  return {
    draft,
    untouched: draft === blank,
    kept: ![name, ...filesIn(draft)].some((part) => refused.has(part)),
    change(change) {
      void keepDraft(name, { ...readDraft(name, blank), ...change }).then(() => redraw({}));
      redraw({});
    },
    forget() {
      forgetDraft(name);
      redraw({});
    },
  };
}
