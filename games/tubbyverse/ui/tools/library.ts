// Changes to what the player has made, and the room that they free.
import { visibleText } from "../../../../web/characters.ts";
import { type PlaySound, useSound } from "../../../../web/play/hooks.ts";
import type { Progress } from "../../../../web/play/progress.ts";
import { type Entry, filesIn } from "../../../../web/saves/entry.ts";
import { checkRoom } from "../../../../web/saves/file-id.ts";
import { readFile } from "../../../../web/saves/files.ts";
import { saveTrouble } from "../../../../web/saves/store.ts";
import { choicesOf, choose } from "../choices.ts";
import { useSave } from "../hooks.ts";
import type { Action, Menu, Removal } from "../messages.gen.ts";
import { forgetDraft } from "./drafts.ts";

/** The change counts in this tab, but the browser did not store it. */
export class NotStored extends Error {
  constructor() {
    super(
      saveTrouble.value === "full"
        ? "Storage is full, so this lasts only until the page is closed. Delete something to make room, or export your save in Settings."
        : "This browser refuses to store it, so this lasts only until the page is closed. Export your save in Settings to keep it.",
    );
  }
}

/** This visit's deletions, the latest first. */
let bin: (Removal & { entries: readonly Entry[] })[] = [];

export function newKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join("-");
}

/** A second try after storage refused the first is the same creation, unless it has another name. */
export function keyFor({ characters, items, chapters }: Menu, tried: string, name: string): string {
  const has = (card: { key: string }): boolean => card.key === tried;
  const named =
    characters.find(has)?.character.sheet.name ??
    items.find(has)?.item.name ??
    chapters.find(has)?.chapter.title;
  return named === name ? tried : newKey();
}

/** This visit's deletions that can be undone now. A chapter waits for its fighter. */
export function undoable({ removals }: Menu): Removal[] {
  const present = new Set(removals.map(({ key }) => key));
  return bin.filter(({ key, needs }) => !present.has(key) && (!needs || present.has(needs)));
}

export type Creation = Pick<Action, "character"> | Pick<Action, "item"> | Pick<Action, "chapter">;

function nameOf({ character, item, chapter }: Partial<Action>): string {
  return character?.sheet.name ?? item?.name ?? chapter?.title ?? "";
}

class Library {
  constructor(
    private readonly progress: Progress<Menu, Action>,
    private readonly sound: PlaySound,
  ) {}

  async save(key: string, creation: Creation): Promise<void> {
    // The rules refuse a blank one, but have no table of what else is invisible.
    const name = nameOf(creation).trim();
    if (name && !visibleText(name)) throw new Error("A name needs at least one visible character.");
    const { entries } = this.progress.cache;
    const others = entries.filter((entry) => entry.key !== key);
    const own = entries.filter((entry) => entry.key === key);
    const fresh = [...filesIn(creation)].filter((id) => !filesIn(own).has(id));
    if (fresh.length > 0) checkRoom(filesIn(others), filesIn(creation));
    if (!(await this.apply({ kind: "save", key, ...creation }))) throw new NotStored();
    this.sound("created");
  }

  /** Sets how many of an item lie in the arena when a fight starts. */
  async lay(key: string, count: number): Promise<void> {
    if (!(await this.apply({ kind: "lay", key, count }))) throw new NotStored();
  }

  async remove(removal: Removal): Promise<void> {
    const { key, takes } = removal;
    const entries = this.progress.cache.entries.filter((entry) => takes.includes(`${entry.key}`));
    // Once read, they are held for an undo.
    for (const id of filesIn(entries)) await readFile(id).catch(() => {});
    const stored = await this.apply({ kind: "remove", key });
    bin = [{ ...removal, entries }, ...bin.filter((other) => other.key !== key)];
    for (const gone of takes) forgetDraft(gone);
    const { fighters, chapter } = choicesOf(this.menu);
    choose({ fighters, chapter });
    this.sound("deleted");
    if (!stored) throw new NotStored();
  }

  /** Brings back a deletion of this visit as it was, or else a built-in thing. */
  async restore(key: string): Promise<void> {
    const entries = bin.find((deleted) => deleted.key === key)?.entries;
    const stored = await this.apply({ kind: "restore", key }, entries);
    bin = bin.filter((deleted) => deleted.key !== key);
    this.sound("created");
    if (!stored) throw new NotStored();
  }

  private get menu(): Menu {
    return this.progress.menu.value as Menu;
  }

  /** Throws the rules' refusal, or gives whether the change was stored. */
  private async apply(action: Partial<Action>, revived: readonly Entry[] = []): Promise<boolean> {
    const { id } = await this.progress.apply(action, revived, () => this.droppable());
    return !this.progress.cache.unsaved.has(id);
  }

  /** A stored entry stays for as long as the edit that replaces it is not stored. */
  private droppable(): Set<string> {
    const ids = new Set(this.menu.obsolete);
    const { cache } = this.progress;
    const edited = [...cache.unsaved.values()].filter(
      ({ id, kind }) => kind !== "deleted" && !ids.has(id),
    );
    for (const id of [...ids]) {
      const key = cache.get(id)?.key;
      const stored = !cache.unsaved.has(id);
      const follows = ({ key: own, replaces }: Entry): boolean =>
        own === key || (Array.isArray(replaces) && replaces.includes(id));
      if (stored && edited.some(follows)) ids.delete(id);
    }
    return ids;
  }
}

export function useLibrary(): Library {
  return new Library(useSave(), useSound());
}
