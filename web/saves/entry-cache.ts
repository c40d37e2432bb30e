// This tab's copy of one game's entries. Each change costs the same however many there are.
import { Signal } from "@preact/signals";
import { type Entry, filesIn } from "./entry.ts";

interface Held {
  entry: Entry;
  /** Those of its rows: none while it waits to be stored, and several if two tabs stored it. */
  serials: number[];
}

/** A replaced entry is one that goes and then one that comes. */
export type Move = { came: Entry } | { went: string };

const placeOf = ({ serials }: Held): number => serials[0] ?? Number.MAX_VALUE;

export class EntryCache {
  readonly moves = new Signal<Move | null>(null);
  /** The entries that count in this tab and are not in the database, in order. */
  readonly unsaved = new Map<string, Entry>();
  /** The ids of the files that each entry mentions, for those that mention any. */
  readonly files = new Map<string, Set<string>>();
  /** Every row up to this serial has been read. Null until the first reading. */
  readTo: number | null = null;
  /** The serials of rows that another tab may have changed since. */
  readonly doubted = new Set<number>();
  private readonly byId = new Map<string, Held>();
  /** By serial. A row that cannot be read has "". */
  private readonly ids = new Map<number, string>();
  private lastSerial = 0;
  /** The furthest tick at which each match was given up, by the id of its ending. */
  private readonly givenUp = new Map<unknown, number>();
  private listed: Entry[] | null = null;

  constructor(readonly game: string) {}

  get size(): number {
    return this.byId.size;
  }

  /** It changes with the entries, since they are only ever added at the end, or dropped. */
  get stamp(): string {
    const last = [...this.unsaved.keys()].at(-1) ?? this.ids.get(this.lastSerial);
    return this.size > 0 ? `${this.ids.size + this.unsaved.size} ${last}` : "";
  }

  /** In the order of their rows. The same list grows for as long as entries only come at its end. */
  get entries(): readonly Entry[] {
    this.listed ??= [...this.byId.values()]
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map(({ entry }) => entry);
    return this.listed;
  }

  get(id: unknown): Entry | undefined {
    return this.byId.get(id as string)?.entry;
  }

  serialsOf(id: string): readonly number[] {
    return this.byId.get(id)?.serials ?? [];
  }

  /** The tick at which the match with this ending was given up, or -1. */
  givenUpAt(ending: unknown): number {
    return this.givenUp.get(ending) ?? -1;
  }

  /** Takes an entry that is yet to be stored, unless its id is here. */
  offer(entry: Entry): void {
    if (this.byId.has(entry.id)) return;
    this.unsaved.set(entry.id, entry);
    this.add({ entry, serials: [] });
  }

  /** Notes what a row holds: an entry, null if it cannot be read, or undefined if it is gone. */
  place(serial: number, entry: Entry | null | undefined): void {
    const before = this.ids.get(serial);
    if (before !== undefined && before !== (entry === null ? "" : entry?.id)) this.vacate(serial);
    if (entry === undefined) return;
    const known = this.ids.has(serial);
    const held = entry && this.byId.get(entry.id);
    const next = this.unsaved.keys().next().value ?? entry?.id;
    if (!known && (serial < this.lastSerial || next !== entry?.id)) this.listed = null;
    this.ids.set(serial, entry?.id ?? "");
    this.lastSerial = Math.max(this.lastSerial, serial);
    if (!entry) return;
    if (held) {
      if (!known) held.serials.push(serial);
      this.unsaved.delete(entry.id);
      if (held.serials[0] === serial) this.replace(entry);
    } else {
      this.add({ entry, serials: [serial] });
    }
  }

  /** Puts an entry in the place of the one with its id. */
  replace(entry: Entry): void {
    const held = this.byId.get(entry.id);
    if (!held || held.entry === entry) return;
    if (JSON.stringify(held.entry) === JSON.stringify(entry)) return;
    if (this.unsaved.has(entry.id)) this.unsaved.set(entry.id, entry);
    this.remove(entry.id);
    this.add({ entry, serials: held.serials });
  }

  /** Drops an entry that was never stored. */
  withdraw(id: string): void {
    if (this.unsaved.delete(id)) this.remove(id);
  }

  doubtAll(): void {
    if (this.readTo !== null) this.readTo = 0;
    for (const serial of this.ids.keys()) this.doubted.add(serial);
  }

  private add(held: Held): void {
    const { entry } = held;
    const { id, in_place_of: ending, tick } = entry;
    const files = filesIn(entry);
    this.byId.set(id, held);
    this.listed?.push(entry);
    if (files.size > 0) this.files.set(id, files);
    if (ending) this.givenUp.set(ending, Math.max(this.givenUpAt(ending), Number(tick) || 0));
    this.moves.value = { came: entry };
  }

  private remove(id: string): void {
    this.byId.delete(id);
    this.files.delete(id);
    this.listed = null;
    this.moves.value = { went: id };
  }

  private vacate(serial: number): void {
    const id = this.ids.get(serial) ?? "";
    const held = this.byId.get(id);
    this.ids.delete(serial);
    while (serial === this.lastSerial && !this.ids.has(this.lastSerial)) {
      this.lastSerial = [...this.ids.keys()].reduce((a, b) => Math.max(a, b), 0);
    }
    if (!held) return;
    held.serials = held.serials.filter((other) => other !== serial);
    if (held.serials.length === 0) this.remove(id);
  }
}
