// One game's part of the save, and the menu that its rules make of it.

import { localDate } from "../device/date.ts";
import type { Entry, Machine } from "../engine/machine.ts";
import { messageOf } from "../errors.ts";
import { noteStanding } from "../hub/standings.ts";
import { mergeEntries } from "../saves/entry.ts";
import {
  dropEntries,
  loadSave,
  outsideChanges,
  storeEntries,
  unsavedEntries,
} from "../saves/store.ts";
import { Signal } from "../signal.ts";
import { showToast } from "../widgets/toast.tsx";

const DATE_WATCH_MS = 1000;

export class Progress {
  /** Null until the save has been read. */
  readonly menu = new Signal<unknown>(null);
  entries: readonly Entry[] = [];
  /** The date for which the menu was made. */
  private readOn = "";
  /** Jobs run one after another, so each sees what the last one stored. */
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly gameId: string,
    private readonly machine: Machine,
    private readonly briefOf: (menu: unknown) => string,
    signal: AbortSignal,
  ) {
    const follow = (): unknown => this.menu.value !== null && this.refresh();
    outsideChanges.watch(follow, signal);
    // A timer set for midnight would miss a device's sleep, and a change of clock or zone.
    const watch = setInterval(() => this.readOn !== localDate() && follow(), DATE_WATCH_MS);
    signal.addEventListener("abort", () => clearInterval(watch));
  }

  /** Settles when every job so far is done. */
  get settled(): Promise<void> {
    return this.queue;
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
    this.entries = mergeEntries(this.entries, [entry]);
    let stored = false;
    await this.enqueue(async () => {
      stored = await storeEntries(this.gameId, [entry]);
      if (!obsolete) return;
      await this.read();
      // While the database refuses new entries, what it holds is the latest that a reload would find.
      const waiting = new Set(unsavedEntries(this.gameId).map(({ id }) => id));
      const ids = obsolete(this.menu.value).filter((id) => stored || waiting.has(id));
      if (ids.includes(entry.id)) outrun?.();
      if (ids.length > 0) await dropEntries(this.gameId, new Set(ids));
    });
    return stored;
  }

  /** Does something in the menu, such as buying, if the latest save still allows it. */
  act(action: object): Promise<void> {
    const shown = this.entries.length;
    return this.enqueue(async () => {
      await this.read();
      // A second tap, or another tab, has already answered what the menu was showing.
      if (this.entries.length !== shown) return;
      const entry = this.machine.call("act", { entries: this.entries, action });
      await storeEntries(this.gameId, [entry]);
    });
  }

  /**
   * As `act`, for what must not go unanswered: it gives the entry or rejects with the refusal.
   * `revived` are dropped entries to store again with it. `obsolete` then names entries to drop.
   */
  async apply(
    action: object,
    revived: readonly Entry[],
    obsolete: () => Set<string>,
  ): Promise<Entry> {
    const applied = this.queue.then(async () => {
      await this.read();
      const entries = mergeEntries(this.entries, revived);
      const entry = this.machine.call("act", { entries, action });
      await storeEntries(this.gameId, [...entries.slice(this.entries.length), entry]);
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
    const entries = (await loadSave()).get(this.gameId) ?? [];
    const { menu, mends } = this.machine.call("read", { entries, today });
    this.entries = mergeEntries(entries, mends as Entry[]);
    const mended = this.entries.slice(entries.length);
    if (mended.length > 0) await storeEntries(this.gameId, mended);
    this.menu.set(menu);
    noteStanding(this.gameId, this.entries, this.briefOf(this.menu.value));
  }
}
