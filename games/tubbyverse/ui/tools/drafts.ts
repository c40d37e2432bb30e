// What has been typed and not yet saved. It outlasts a closed panel and a reload.
import { useState } from "preact/hooks";
import { storedRecord, storeJson } from "../../../../web/stored-fields.ts";
import { attempt } from "../../../../web/tasks.ts";

const PREFIX = "pentacade.tubbyverse.draft.";
/** The first is this tab's own, which another tab cannot overwrite; the second outlasts the tab. */
const SHELVES = ["sessionStorage", "localStorage"] as const;

const inMemory = new Map<string, object>();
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

function keepDraft(name: string, draft: object): void {
  inMemory.set(name, draft);
  refused.add(name);
  for (const shelf of SHELVES) {
    if (storeJson(shelf, PREFIX + name, { version: 1, ...draft })) refused.delete(name);
  }
}

export function forgetDraft(name: string): void {
  inMemory.delete(name);
  refused.delete(name);
  for (const shelf of SHELVES) attempt(() => window[shelf].removeItem(PREFIX + name));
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
    kept: !refused.has(name),
    change(change) {
      keepDraft(name, { ...readDraft(name, blank), ...change });
      redraw({});
    },
    forget() {
      forgetDraft(name);
      redraw({});
    },
  };
}
