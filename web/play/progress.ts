// One game's part of the save, and the menu that its rules make of it.

import { Signal } from "@preact/signals";
import { localDate } from "../device/date.ts";
import type { Entry, Machine } from "../engine/machine.ts";
import { messageOf } from "../errors.ts";
import type { EntryCache } from "../saves/entry-cache.ts";
import { Fold } from "../saves/fold.ts";
import { takeLock } from "../saves/lock.ts";
import { cacheOf, dropEntries, outsideChanges, readCache, storeEntries } from "../saves/store.ts";
import { watch } from "../watch.ts";
import { showToast } from "../widgets/toast.tsx";

const DATE_WATCH_MS = 1000;

export class Progress<Menu = unknown, Action = object> {
  /** Null until the save has been read. */
  readonly menu = new Signal<Menu | null>(null);
  readonly cache: EntryCache;
  private readonly fold: Fold;
  /** How many entries the player has been shown. */
  private shown = 0;
  private lastRecorded: Entry | null = null;
  /** The date for which the menu was made. */
  private readOn = "";
  /** Jobs run one after another, so each sees what the last one stored. */
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly gameId: string,
    private readonly machine: Machine,
    signal: AbortSignal,
    private readonly onRead: (cache: EntryCache, menu: unknown) => void,
  ) {
    this.cache = cacheOf(gameId);
    this.fold = new Fold(machine, this.cache, signal);
    const follow = (): unknown => this.menu.value !== null && this.refresh();
    watch(outsideChanges, ({ game = gameId }) => game === gameId && follow(), signal);
    // A timer set for midnight would miss a device's sleep, and a change of clock or zone.
    const timer = setInterval(() => this.readOn !== localDate() && follow(), DATE_WATCH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Settles when every job so far is done. */
  get settled(): Promise<void> {
    return this.queue;
  }

  /** The module, once it holds every entry that this tab knows, for a call that uses the save. */
  get informed(): Machine {
    this.fold.catchUpNow();
    return this.machine;
  }

  /** The menu that these entries alone would make. */
  menuOf(entries: readonly Entry[]): Menu {
    return this.machine.call("read", { entries }).menu as Menu;
  }

  refresh(): Promise<void> {
    return this.enqueue(async () => {});
  }

  /**
   * `obsolete` reads from the menu which entries have been replaced. This one is among them only
   * if another tab has taken its match further, and then `outrun` is called. Tells whether the
   * database took it.
   */
  async record(
    entry: Entry,
    obsolete?: (menu: unknown) => readonly string[],
    outrun?: () => void,
  ): Promise<boolean> {
    // A match that starts before the write is done must know of it too.
    if (!this.cache.get(entry.id)) this.shown++;
    this.cache.offer(entry);
    this.lastRecorded = entry;
    let stored = false;
    await this.enqueue(async () => {
      stored = await storeEntries(this.gameId, [entry]);
      if (!obsolete) return;
      await this.read();
      // This tab's next step already counts, though it may not be stored. Its own turn tidies up.
      if (entry !== this.lastRecorded) return;
      // While the database refuses new entries, what it holds is the latest that a reload would find.
      const waiting = this.cache.unsaved;
      const ids = obsolete(this.menu.value).filter((id) => stored || waiting.has(id));
      if (ids.includes(entry.id)) outrun?.();
      if (ids.length > 0) await dropEntries(this.gameId, new Set(ids));
    });
    return stored;
  }

  /** Does something in the menu, such as buying, if the latest save still allows it. */
  act(action: Partial<Action>): Promise<void> {
    const { shown } = this;
    return this.enqueue(async () => {
      const release = await takeLock(`pentacade.act.${this.gameId}`);
      try {
        await this.read();
        // A second tap, or another tab, has already answered what the menu was showing.
        if (this.shown !== shown) return;
        await storeEntries(this.gameId, [this.informed.call("act", { action })]);
      } finally {
        release();
      }
    });
  }

  /**
   * As `act`, for what must not go unanswered: it gives the entry or rejects with the refusal.
   * `revived` are dropped entries to store again with it. `obsolete` then names entries to drop.
   */
  async apply(
    action: Partial<Action>,
    revived: readonly Entry[],
    obsolete: () => Set<string>,
  ): Promise<Entry> {
    const applied = this.queue.then(async () => {
      await this.read();
      this.informed.call("hold", { entries: revived });
      // If the action is refused, the module must not keep them.
      if (revived.length > 0) this.fold.restart();
      const entry = this.machine.call("act", { action });
      await storeEntries(this.gameId, [...revived, entry]);
      await this.read();
      await dropEntries(this.gameId, obsolete());
      return entry;
    });
    const ended = applied.catch(() => {});
    await this.enqueue(() => ended);
    return applied;
  }

  private enqueue(job: () => Promise<unknown>): Promise<void> {
    this.queue = this.queue
      .then(job)
      .then(() => this.read())
      .catch((error) => showToast(messageOf(error)));
    return this.queue;
  }

  private async read(): Promise<void> {
    const today = localDate();
    this.readOn = today;
    const { cache } = this;
    await readCache(this.gameId);
    await this.fold.catchUp();
    const { menu, mends } = this.informed.call("read", { today });
    const mended = (mends as Entry[]).filter(({ id }) => !cache.get(id));
    for (const entry of mended) cache.offer(entry);
    this.onRead(cache, menu);
    this.shown = cache.size;
    if (mended.length > 0) await storeEntries(this.gameId, mended);
    this.menu.value = menu as Menu;
  }
}
