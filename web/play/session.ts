// One open game: it makes the parts, joins them up, and opens the first scene.
import { Signal } from "@preact/signals";
import type { Game } from "../catalog.ts";
import { type Debugged, manualClock } from "../debug.ts";
import { DataFiles } from "../engine/data-files.ts";
import { type Guard, Machine } from "../engine/machine.ts";
import { messageOf } from "../errors.ts";
import type { GameUi } from "../game.ts";
import { answerBack, rewriteLink } from "../history.ts";
import { noteStanding } from "../hub/standings.ts";
import { BuiltInInput } from "../input/built-in.ts";
import { Seats } from "../input/seats.ts";
import { BadLink, gameLink, type Practice } from "../route.ts";
import { hasPausedMatch } from "../saves/kept-matches.ts";
import { watch } from "../watch.ts";
import { DataLoader } from "./data-loader.ts";
import { FrameLoop } from "./frame-loop.ts";
import type { Services } from "./hooks.ts";
import { LocalSource } from "./local-source.ts";
import { MatchFlow } from "./match-flow.ts";
import { Presenter } from "./presenter.ts";
import { Progress } from "./progress.ts";
import { RoomLoader } from "./room-loader.ts";
import { ServerSource } from "./server-source.ts";

export interface Opening {
  game: Game;
  ui: GameUi;
  module: WebAssembly.Module;
  practice: Practice | null;
  /** The code of the room that the link asks for. */
  room: string | null;
  /** The link goes past the menu. */
  continues: boolean;
}

export class Session {
  readonly failure = new Signal("");
  readonly match: MatchFlow;
  readonly progress: Progress;
  readonly loader: RoomLoader;
  readonly data: DataLoader;
  private readonly input: BuiltInInput;
  private readonly seats: Seats;
  private readonly local: LocalSource;
  private readonly presenter: Presenter;
  private readonly loop: FrameLoop;

  /** Resolves once the first frame is drawn. Aborting `signal` closes the game. */
  static async open(opening: Opening, canvas: HTMLCanvasElement, signal: AbortSignal) {
    const machine = await Machine.create(opening.module);
    signal.throwIfAborted();
    const session = new Session(opening, machine, canvas, signal);
    await session.showFirstScene();
    await session.presenter.open();
    if (!manualClock) session.loop.run();
    return session;
  }

  private constructor(
    private readonly opening: Opening,
    private readonly machine: Machine,
    canvas: HTMLCanvasElement,
    readonly signal: AbortSignal,
  ) {
    const { game, ui, module, practice } = opening;
    const data = new DataLoader(new DataFiles(ui.data), machine);
    const shared = { machine, data, guarded: this.guarded, signal };
    const presenter = new Presenter({
      ...shared,
      module,
      canvas,
      supply: ui.supply,
      onPanel: (panel, before) => this.match.follow(panel, before),
    });
    this.input = new BuiltInInput(game, canvas, ui.stick, signal);
    const seats = new Seats(game.actions, signal);
    seats.join(0, this.input);
    const progress = new Progress(game.id, machine, signal, (cache, menu) =>
      noteStanding(cache, ui.standing(menu).brief),
    );
    const onOutrun = (token: string): void => this.match.catchUp(token);
    const local = new LocalSource(
      { ...shared, game, progress, obsolete: ui.obsolete, onOutrun },
      practice,
    );
    const server = new ServerSource(machine);
    const parts = { ...shared, progress, presenter, seats };
    const match = new MatchFlow({ ...parts, gameId: game.id, ui, practice, local, server });
    this.loop = new FrameLoop({ ...parts, match });
    this.loader = new RoomLoader(practice ? undefined : ui.online, {
      ...parts,
      game,
      match,
      server,
      showBackdrop: () => match.showBackdrop(),
      receive: (frame) => {
        this.guarded(() => match.receive(frame));
        // Even the debug handle's clock is real in a room.
        this.loop.run();
      },
    });
    this.data = data;
    this.match = match;
    this.progress = progress;
    this.seats = seats;
    this.local = local;
    this.presenter = presenter;
    this.followPage();
  }

  /** A fault stops the game with a message, rather than again in every frame. */
  readonly guarded: Guard = (job) => {
    if (this.failure.value) return;
    try {
      job();
    } catch (error) {
      console.error(error);
      this.local.autosave.abandon();
      this.failure.value = messageOf(error);
    }
  };

  get services(): Services {
    const { match, progress, presenter, input, loader, data, machine } = this;
    return {
      match,
      progress,
      input,
      data,
      pads: this.seats.pads,
      view: presenter.view,
      graphicsLost: presenter.display.lost,
      rooms: (job) => loader.use(job),
      sound: (name, pitch = 1) => presenter.speaker?.playNamed(name, pitch),
      command: (command, seat = 0) =>
        this.guarded(() => {
          machine.call("command", { ...command, seat });
          // No frame is coming to show it.
          if (match.phase.value === "paused") presenter.present(false);
          presenter.supply();
        }),
    };
  }

  get debugged(): Debugged {
    const { machine, presenter } = this;
    return {
      step: (ticks) => this.loop.step(ticks).then(() => this.progress.settled),
      autoplay: (skill) => this.local.autoplay(skill),
      state: () => machine.call("state"),
      stats: () => ({ ...presenter.display.stage.stats(), wasm_bytes: machine.memoryBytes }),
      room: () => this.loader.rooms.value?.report() ?? null,
      panel: (seat) => structuredClone(this.match.panel(seat).value),
    };
  }

  private async showFirstScene(): Promise<void> {
    const { game, ui, practice, room, continues } = this.opening;
    const { match, progress, signal } = this;
    if (practice) {
      try {
        match.begin({ mode: practice.mode, level: practice.level, settings: {} });
      } catch (error) {
        // No scene has begun, so it is the set-up that was refused.
        throw match.round.value === 0 ? new BadLink(messageOf(error)) : error;
      }
      return;
    }
    await progress.refresh();
    signal.throwIfAborted();
    if (continues) rewriteLink(gameLink(game.id));
    // Continue stands for the paused match, and starts no other if that cannot be resumed.
    const carriesOn = continues && !hasPausedMatch(game.id);
    // On the way to a room, a kept match waits for another time.
    if (!this.loader.leadsToRoom(room) && match.restore()) return;
    await progress.settled;
    signal.throwIfAborted();
    if (carriesOn) ui.carryOn(match, progress.menu.value);
    else match.showMenu();
  }

  /** What the browser and the devices may do to a match. */
  private followPage(): void {
    const { match, presenter, input, seats, signal, guarded } = this;
    const { autosave } = this.local;
    const pause = (): boolean => match.pause();
    const forgetBack = answerBack(pause);
    for (const cause of [presenter.display.lost, input.mouse.escapes, seats.pads.drops]) {
      watch<unknown>(cause, pause, signal);
    }
    const followVisibility = (): void => {
      if (document.hidden || document.visibilityState === "hidden") {
        if (match.served) seats.release();
        else pause();
        presenter.speaker?.silence();
        guarded(() => autosave.keep());
      } else if (match.served || match.phase.value !== "paused") {
        presenter.speaker?.wake();
      }
    };
    document.addEventListener("visibilitychange", followVisibility, { signal });
    addEventListener("pagehide", () => guarded(() => autosave.keep()), { signal });
    watch(this.progress.menu, () => guarded(() => autosave.compare()), signal);
    signal.addEventListener("abort", () => {
      forgetBack();
      guarded(() => autosave.leave());
      guarded(() => match.leave());
    });
  }
}
