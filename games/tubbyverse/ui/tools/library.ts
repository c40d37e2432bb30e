// Changes to what the player has made, and the room that they free.
import { visibleText } from "../../../../web/characters.ts";
import type { Play } from "../../../../web/play/play.ts";
import { type Entry, filesIn, isRecord } from "../../../../web/saves/entry.ts";
import { checkRoom } from "../../../../web/saves/file-id.ts";
import { readFile } from "../../../../web/saves/files.ts";
import { saveTrouble } from "../../../../web/saves/store.ts";
import { choicesOf, choose } from "../choices.ts";
import type { Action, Menu, Named } from "../messages.gen.ts";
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

interface Deleted extends Named {
  /** A chapter's fighter. */
  fighter?: string;
  entries: readonly Entry[];
}

/** This visit's deletions, the latest first. */
let bin: Deleted[] = [];

const menuOf = (play: Play): Menu => play.progress.menu.value as Menu;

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

/** A stored entry stays for as long as the edit that replaces it is not stored. */
function droppable(play: Play): Set<string> {
  const ids = new Set(menuOf(play).obsolete);
  const { shelf } = play.progress;
  const edited = [...shelf.unsaved.values()].filter(
    ({ id, kind }) => kind !== "deleted" && !ids.has(id),
  );
  for (const id of [...ids]) {
    const key = shelf.get(id)?.key;
    const stored = !shelf.unsaved.has(id);
    const follows = ({ key: own, replaces }: Entry): boolean =>
      own === key || (Array.isArray(replaces) && replaces.includes(id));
    if (stored && edited.some(follows)) ids.delete(id);
  }
  return ids;
}

/** Throws the rules' refusal, or gives whether the change was stored. */
async function apply(
  play: Play,
  action: Partial<Action>,
  revived: readonly Entry[] = [],
): Promise<boolean> {
  const { id } = await play.progress.apply(action, revived, () => droppable(play));
  return !play.progress.shelf.unsaved.has(id);
}

export type Creation = Pick<Action, "character"> | Pick<Action, "item"> | Pick<Action, "chapter">;

function nameOf({ character, item, chapter }: Partial<Action>): string {
  return character?.sheet.name ?? item?.name ?? chapter?.title ?? "";
}

export async function save(play: Play, key: string, creation: Creation): Promise<void> {
  // The rules refuse a blank one, but have no table of what else is invisible.
  const name = nameOf(creation).trim();
  if (name && !visibleText(name)) throw new Error("A name needs at least one visible character.");
  const others = play.progress.shelf.entries.filter((entry) => entry.key !== key);
  const own = play.progress.shelf.entries.filter((entry) => entry.key === key);
  const fresh = [...filesIn(creation)].filter((id) => !filesIn(own).has(id));
  if (fresh.length > 0) checkRoom(filesIn(others), filesIn(creation));
  const stored = await apply(play, { kind: "save", key, ...creation });
  if (!stored) throw new NotStored();
  play.sound("created");
}

/** Sets how many of an item lie in the arena when a fight starts. */
export async function lay(play: Play, key: string, count: number): Promise<void> {
  if (!(await apply(play, { kind: "lay", key, count }))) throw new NotStored();
}

export async function remove(play: Play, named: Named): Promise<void> {
  const { key } = named;
  const { chapters } = menuOf(play);
  const fighter = chapters.find((card) => card.key === key)?.chapter.fighter;
  const entries = play.progress.shelf.entries.filter(
    (entry) => entry.key === key || (isRecord(entry.chapter) && entry.chapter.fighter === key),
  );
  // Once read, they are held for an undo.
  for (const id of filesIn(entries)) await readFile(id).catch(() => {});
  const stored = await apply(play, { kind: "remove", key });
  bin = [{ ...named, fighter, entries }, ...bin.filter((other) => other.key !== key)];
  for (const card of [named, ...chapters.filter(({ chapter }) => chapter.fighter === key)]) {
    forgetDraft(card.key);
  }
  const { fighters, chapter } = choicesOf(menuOf(play));
  choose({ fighters, chapter });
  play.sound("deleted");
  if (!stored) throw new NotStored();
}

/** This visit's deletions that can be undone now. A chapter waits for its fighter. */
export function undoable({ characters, items, chapters }: Menu): Named[] {
  const present = new Set([...characters, ...items, ...chapters].map(({ key }) => key));
  return bin.filter(({ key, fighter }) => !present.has(key) && (!fighter || present.has(fighter)));
}

/** Brings back a deletion of this visit as it was, or else a built-in thing. */
export async function restore(play: Play, key: string): Promise<void> {
  const entries = bin.find((deleted) => deleted.key === key)?.entries;
  const stored = await apply(play, { kind: "restore", key }, entries);
  bin = bin.filter((deleted) => deleted.key !== key);
  play.sound("created");
  if (!stored) throw new NotStored();
}
