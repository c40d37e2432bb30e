// Sees an ordinary match into the save, whatever becomes of its tab.
import type { Entry, Guard, Machine } from "../engine/machine.ts";
import type { Begun } from "../engine/messages.gen.ts";
import type { EntryCache } from "../saves/entry-cache.ts";
import {
  forgetMatch,
  type KeptMatch,
  keepMatch,
  keptMatch,
  keptMatches,
  type MatchChoice,
} from "../saves/kept-matches.ts";
import { saveTrouble } from "../saves/store.ts";
import { StoredFields } from "../stored-fields.ts";
import { showToast } from "../widgets/toast.tsx";
import type { Progress } from "./progress.ts";

/** A phone kills a tab without warning. */
const KEEP_EVERY_SECONDS = 5;

const PAID_OUT =
  "Your unfinished match could not be resumed. You have what quitting would have paid.";

const NO_ROOM = "Storage is full, so this match cannot be resumed if the page is closed.";

/** The match that this tab kept last. */
const ownMatch = new StoredFields("sessionStorage", "pentacade.match", { token: "" });

type Held = MatchChoice & Pick<KeptMatch, "token" | "bot">;

export interface AutosaveParts {
  /** The game's id, and the URL of its module. */
  game: { id: string; wasm: string };
  machine: Machine;
  progress: Progress;
  /** For a game that is saved as it goes: the ids of the entries that later ones have replaced. */
  obsolete?(menu: unknown): readonly string[];
  /** Another tab has ended the match on screen, or played it further. */
  onOutrun(token: string): void;
  guarded: Guard;
}

/** `in_place_of` is the id that a given-up match's ending would have; see docs/saves.md. */
function hasGoneFurther(cache: EntryCache, { entry, tick }: KeptMatch): boolean {
  const ending = entry?.in_place_of;
  return !!cache.get(ending) || cache.givenUpAt(ending) > tick;
}

export class Autosave {
  /** The match on screen, while it is undecided. */
  private held: Held | null = null;
  /** The save itself holds this game's matches, step by step. */
  private savedAsItGoes = false;
  private warned = false;
  private unkeptSeconds = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly of: AutosaveParts) {}

  begin(choice: MatchChoice, token: string): void {
    this.held = { ...choice, token, bot: false };
  }

  handToBot(): void {
    if (this.held) this.held.bot = true;
    this.keep();
  }

  /**
   * Puts the latest kept match, or the one named, into the machine. Those that cannot go on are
   * paid out.
   */
  restore(token?: string): (KeptMatch & Begun) | null {
    const { game, machine, progress } = this.of;
    this.release();
    for (const kept of keptMatches(game.id)) {
      if (token !== undefined && kept.token !== token) continue;
      const stored = progress.cache.get(kept.entry?.id);
      const givenUp = stored && kept.entry?.in_place_of !== undefined;
      if (givenUp || hasGoneFurther(progress.cache, kept)) {
        forgetMatch(game.id, kept.token);
        continue;
      }
      // The save can take up the others by itself, so only a reload goes straight back to them.
      const wanted = kept.entry?.in_place_of || kept.token === ownMatch.value.token;
      if (wanted && kept.build === game.wasm && kept.snapshot) {
        try {
          const begun = machine.call("resume", { snapshot: kept.snapshot });
          this.held = kept;
          return { ...kept, ...begun };
        } catch {
          // It is damaged.
        }
      }
      if (kept.snapshot && kept.entry?.in_place_of) showToast(PAID_OUT);
      this.settle(kept);
    }
    return null;
  }

  /** Counts time played. The timer is for a clock that then stops. */
  passed(seconds: number): void {
    if (!this.held || this.savedAsItGoes) return;
    this.unkeptSeconds += seconds;
    this.timer ??= setTimeout(() => this.of.guarded(() => this.keep()), 1000 * KEEP_EVERY_SECONDS);
    if (this.unkeptSeconds >= KEEP_EVERY_SECONDS) this.keep();
  }

  /** Tells whether the match is safe in storage. */
  keep(): boolean {
    this.stopTimer();
    const now = this.current();
    if (!now) return true;
    ownMatch.change({ token: now.token });
    const { id } = this.of.game;
    if (this.yieldsTo(now) || keepMatch(id, now)) return true;
    // What Quit would pay takes far less room.
    keepMatch(id, { ...now, snapshot: "unkept", build: "" });
    if (!this.warned && !this.savedAsItGoes && !saveTrouble.value) showToast(NO_ROOM);
    this.warned = true;
    return false;
  }

  /** Keeps the match if the save cannot take it up again by itself. */
  secure(): void {
    if (!this.savedAsItGoes) this.keep();
  }

  /** Looks whether another tab has got ahead. */
  compare(): void {
    const now = !this.savedAsItGoes && this.current();
    if (now) this.yieldsTo(now);
  }

  /** The game is closing, and its match waits for the player's return. */
  leave(): void {
    if (this.savedAsItGoes || !this.current()?.entry || !this.keep()) this.giveUp();
    this.release();
  }

  /** A match that is given up keeps what a loss would, or can be taken up again. */
  giveUp(): void {
    const now = this.current();
    this.release();
    if (!now) return;
    const kept = keptMatch(this.of.game.id, now.token);
    this.settle(kept && kept.tick > now.tick ? kept : now);
  }

  /** The match has been decided. */
  finish(): void {
    const { game, machine, progress } = this.of;
    const { held } = this;
    const entry = machine.call("result", {});
    this.release();
    if (!held) return;
    if (progress.cache.get(entry?.id)) {
      this.of.onOutrun(held.token);
      return;
    }
    const tick = machine.call("state")?.tick ?? 0;
    this.settle({ ...held, at: Date.now(), tick, snapshot: "", build: game.wasm, entry });
  }

  /** Stores a step of a game that is saved as it goes. */
  checkpoint(): void {
    const { game, machine } = this.of;
    this.savedAsItGoes = true;
    const entry = machine.call("checkpoint");
    // They would take the player back.
    if (this.held) for (const { token } of keptMatches(game.id)) forgetMatch(game.id, token);
    if (entry && this.held) void this.record(entry, this.held.token);
  }

  /** After a fault, the state that was last kept may well lead to it again. */
  abandon(): void {
    const kept = this.held && keptMatch(this.of.game.id, this.held.token);
    if (kept) keepMatch(this.of.game.id, { ...kept, build: "" });
    this.release();
  }

  private current(): KeptMatch | null {
    if (!this.held) return null;
    const { snapshot, tick, entry } = this.of.machine.call("suspend");
    const build = this.of.game.wasm;
    return { ...this.held, at: Date.now(), tick, snapshot, build, entry: entry as Entry | null };
  }

  private yieldsTo(now: KeptMatch): boolean {
    const kept = keptMatch(this.of.game.id, now.token);
    const behind = (kept?.tick ?? 0) > now.tick || hasGoneFurther(this.of.progress.cache, now);
    if (behind) {
      this.release();
      this.of.onOutrun(now.token);
    }
    return behind;
  }

  /** The entry is kept here until the save has it, since that write can be cut short. */
  private settle(match: KeptMatch): void {
    const { id } = this.of.game;
    const { entry, token } = match;
    if (!entry) {
      forgetMatch(id, token);
      return;
    }
    keepMatch(id, { ...match, snapshot: "" });
    void this.record(entry, token).then((stored) => {
      if (stored && !keptMatch(id, token)?.snapshot) forgetMatch(id, token);
    });
  }

  private record(entry: Entry, token: string): Promise<boolean> {
    const obsolete = this.savedAsItGoes ? this.of.obsolete : undefined;
    return this.of.progress.record(entry, obsolete, () => this.of.onOutrun(token));
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.unkeptSeconds = 0;
  }

  private release(): void {
    this.held = null;
    this.stopTimer();
  }
}
