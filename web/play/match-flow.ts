// Takes an open game from its menu into matches and back, whichever source runs them.
import { type ReadonlySignal, Signal } from "@preact/signals";
import { announceLink } from "../debug.ts";
import { WakeLock } from "../device/wake-lock.ts";
import { type Guard, type Machine, MissingFile } from "../engine/machine.ts";
import { messageOf } from "../errors.ts";
import type { GameUi } from "../game.ts";
import { armBack, rewriteLink } from "../history.ts";
import type { Seats } from "../input/seats.ts";
import { gameLink, type Practice, practiceLink } from "../route.ts";
import type { MatchChoice } from "../saves/kept-matches.ts";
import { showToast } from "../widgets/toast.tsx";
import type { DataLoader } from "./data-loader.ts";
import type { LocalSource } from "./local-source.ts";
import type { BasePanel, Match, MatchSettings, Phase } from "./match.ts";
import type { Presenter } from "./presenter.ts";
import type { Progress } from "./progress.ts";
import type { ServerSource } from "./server-source.ts";
import type { Source } from "./source.ts";

export interface FlowParts {
  gameId: string;
  ui: Pick<GameUi, "again" | "backdrop" | "dataAhead">;
  practice: Practice | null;
  machine: Machine;
  data: DataLoader;
  progress: Progress;
  presenter: Presenter;
  seats: Seats;
  local: LocalSource;
  server: ServerSource;
  guarded: Guard;
  signal: AbortSignal;
}

export class MatchFlow implements Match {
  readonly phase = new Signal<Phase>("menu");
  readonly round = new Signal(0);
  readonly source: Signal<Source>;
  private readonly wakeLock = new WakeLock();
  /** Calls off a start that waits for a data file. */
  private starting = new AbortController();

  constructor(private readonly of: FlowParts) {
    this.source = new Signal<Source>(of.local);
    of.signal.addEventListener("abort", () => {
      this.wakeLock.want(false);
      this.starting.abort();
    });
  }

  get practice(): boolean {
    return this.of.practice !== null;
  }

  get served(): boolean {
    return this.source.value === this.of.server;
  }

  get unsaved(): string | null {
    return this.source.value.unsaved.value;
  }

  get tick(): number {
    return this.of.machine.call("state")?.tick ?? 0;
  }

  panel(seat = 0): ReadonlySignal<BasePanel | null> {
    return this.of.presenter.panel(seat);
  }

  start(mode: string | null, level: string | null, settings: MatchSettings = {}): void {
    const { gameId, practice, local } = this.of;
    if (practice && (mode !== local.choice.mode || level !== local.choice.level)) {
      rewriteLink(practiceLink(gameId, { ...practice, mode, level }));
      announceLink();
    }
    this.of.guarded(() => {
      const round = this.round.value;
      try {
        this.begin({ mode, level, settings });
      } catch (error) {
        if (round !== this.round.value || error instanceof WebAssembly.RuntimeError) throw error;
        if (error instanceof MissingFile) {
          this.afterFetching(error.file, () => this.start(mode, level, settings));
          return;
        }
        // The set-up was refused, as when another tab has deleted something that it names.
        showToast(messageOf(error));
        this.quit();
      }
    });
  }

  /** As `start`, but it throws the rules' refusal. */
  begin(choice: MatchChoice): void {
    this.leave();
    this.of.local.start(choice);
    this.changeScene("playing");
  }

  restart(): void {
    const { mode, level, settings } = this.of.local.choice;
    const panel = this.practice ? null : this.panel().value;
    this.start(mode, level, { ...settings, ...(panel && this.of.ui.again?.(panel)) });
  }

  pause(): boolean {
    if (this.phase.value !== "playing" || this.panel().value?.result) return false;
    this.enter("paused");
    this.of.guarded(() => this.of.local.autosave.secure());
    return true;
  }

  resume(): void {
    if (this.phase.value !== "paused" || this.of.presenter.display.lost.value) return;
    this.enter("playing");
    this.of.guarded(() => this.of.local.autosave.secure());
  }

  quit(): void {
    if (this.practice) location.replace(gameLink(this.of.gameId));
    else this.of.guarded(() => this.showMenu());
  }

  showMenu(): void {
    this.leave();
    this.showBackdrop();
  }

  /** The menu's scene, which also stands behind a waiting room that has none of its own. */
  showBackdrop(): void {
    const { machine, ui, progress, local } = this.of;
    this.source.value = local;
    machine.call("backdrop", { level: ui.backdrop(progress.menu.value) });
    this.changeScene("menu");
  }

  /** Takes up the latest match that was kept, or the one named. */
  restore(token?: string): boolean {
    const { local, seats } = this.of;
    if (!local.restore(token)) return false;
    this.changeScene("paused");
    seats.pads.expect(local.seats);
    return true;
  }

  /** Goes to where another tab has taken the match, or to the menu if it cannot go on here. */
  catchUp(token: string): void {
    const { signal, local, guarded } = this.of;
    // Not in the middle of the frame that found it out.
    queueMicrotask(() => {
      if (signal.aborted || token !== local.token) return;
      showToast("This game has gone further in another tab.");
      guarded(() => this.restore(token) || this.showMenu());
    });
  }

  /** Takes a frame of a server's scene. */
  receive(frame: Uint8Array): void {
    if (!this.of.server.receive(frame)) return;
    this.source.value = this.of.server;
    this.changeScene(this.phase.value === "paused" ? "paused" : "playing");
  }

  follow(panel: BasePanel, before: BasePanel | null): void {
    this.source.value.follow(panel, before);
    if (!before) for (const name of this.of.ui.dataAhead?.(panel) ?? []) this.of.data.ahead(name);
    if (!panel.result) return;
    // Online, a result can come up behind the pause dialog.
    if (this.served) this.resume();
    this.wakeLock.want(false);
  }

  /** Gives up the match or the room. */
  leave(): void {
    this.source.value = this.of.local;
    this.of.server.leave();
    this.of.local.leave();
  }

  /** The last match has been given up, so the wait is in the menu. */
  private afterFetching(file: string, start: () => void): void {
    if (!this.practice) this.showBackdrop();
    this.starting.abort();
    this.starting = new AbortController();
    const arrived = this.of.data.need(file, this.starting.signal);
    this.of.presenter.files.add(arrived.then((bytes) => bytes && start()));
  }

  private changeScene(phase: Phase): void {
    const { presenter, seats } = this.of;
    this.starting.abort();
    if (this.phase.value === "menu") seats.pads.clear();
    presenter.clearPanels();
    this.round.value++;
    this.enter(phase);
    presenter.present(true);
    presenter.supply();
  }

  private enter(phase: Phase): void {
    this.phase.value = phase;
    this.of.seats.release();
    this.of.presenter.duck(phase === "paused");
    this.wakeLock.want(phase === "playing");
    if (phase === "playing") armBack();
  }
}
