// One open game: its menu scene, its matches, and each frame's way from devices to picture and sound.
import type { Game } from "../catalog.ts";
import { announcePage, manualClock } from "../debug.ts";
import { vibrate } from "../device/haptics.ts";
import { WakeLock } from "../device/wake-lock.ts";
import { Machine } from "../engine/machine.ts";
import type { MatchState, Skill } from "../engine/messages.gen.ts";
import { messageOf } from "../errors.ts";
import type { BasePanel, GameUi, MatchSettings } from "../game.ts";
import { answerBack, armBack, rewriteLink } from "../history.ts";
import { AT_REST, Devices } from "../input/devices.ts";
import { topMenu } from "../input/menus.ts";
import { BadLink, gameLink, type Practice, practiceLink } from "../route.ts";
import { hasPausedMatch, type MatchChoice } from "../saves/kept-matches.ts";
import { Signal } from "../signal.ts";
import { Speaker } from "../sound/speaker.ts";
import type { StageStats } from "../stage/stage.ts";
import { showToast } from "../widgets/toast.tsx";
import { runFrames } from "./clock.ts";
import { Display } from "./display.ts";
import { Keeper } from "./keeper.ts";
import { OnlineDoor } from "./online-door.ts";
import { Progress } from "./progress.ts";
import { stepScene, TICK_SECONDS, waitTicks } from "./stepping.ts";
import { Supplies } from "./supplies.ts";
import { Thinker } from "./thinker.ts";

export type Phase = "menu" | "playing" | "paused";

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

const UNSAVED = { practice: "Practice: nothing is saved", bot: "Autoplay: nothing is saved" };

/** `crypto.randomUUID` is missing on plain http; this is not. */
function randomWords(count: number): number[] {
  return [...crypto.getRandomValues(new Uint32Array(count))];
}

export class Play {
  readonly phase = new Signal<Phase>("menu");
  readonly panel = new Signal<BasePanel | null>(null);
  /** Counts matches, so that each gets a fresh HUD. */
  readonly round = new Signal(0);
  readonly failure = new Signal("");
  /** The line that says why this match leaves nothing in the save, or null if it does. */
  readonly unsaved = new Signal<string | null>(null);
  /** A server runs the scene: nothing stops its clock, and it is neither saved nor put by here. */
  readonly served = new Signal(false);
  readonly door: OnlineDoor;
  readonly progress: Progress;
  readonly devices: Devices;
  readonly display: Display;
  private readonly keeper: Keeper;
  private readonly wakeLock = new WakeLock();
  private readonly thinker: Thinker | null;
  private speaker: Speaker | null = null;
  private match: MatchChoice = { mode: null, level: null, settings: {} };
  /** Names the match on screen, if it is an ordinary one. */
  private token: string | null = null;
  /** The music that the last frame asked for. */
  private music = -1;
  /** Nothing is drawn until the first scene has all its files. */
  private opened = false;
  private readonly supplies = new Supplies();
  private clockRuns = false;

  /** Resolves once the first frame is drawn. Aborting `signal` closes the game. */
  static async open(opening: Opening, canvas: HTMLCanvasElement, signal: AbortSignal) {
    const machine = await Machine.create(opening.module);
    signal.throwIfAborted();
    const play = new Play(opening, machine, canvas, signal);
    await play.begin();
    return play;
  }

  private constructor(
    readonly opening: Opening,
    readonly machine: Machine,
    canvas: HTMLCanvasElement,
    readonly signal: AbortSignal,
  ) {
    const { game, ui } = opening;
    const repaint = (): void => this.guarded(() => this.opened && this.present(false));
    this.display = new Display(canvas, repaint, signal);
    this.devices = new Devices(game, canvas, ui.stick, signal);
    this.progress = new Progress(game.id, machine, (menu) => ui.standing(menu).brief, signal);
    this.door = new OnlineDoor(this, ui.online);
    const guarded = (job: () => unknown): void => this.guarded(job);
    const onOutrun = (token: string): void => guarded(() => this.catchUp(token));
    const { progress } = this;
    this.keeper = new Keeper({ game, machine, progress, obsolete: ui.obsolete, onOutrun, guarded });
    this.thinker = ui.ponders ? new Thinker(opening.module, machine, guarded, signal) : null;
    const forgetBack = answerBack(() => this.pause());
    this.display.lost.watch(() => this.pause(), signal);
    this.devices.mouse.escapes.watch(() => this.pause(), signal);
    this.devices.seats.drops.watch(() => this.pause(), signal);
    document.addEventListener("visibilitychange", () => this.followVisibility(), { signal });
    addEventListener("pagehide", () => guarded(() => this.keeper.keep()), { signal });
    progress.menu.watch(() => guarded(() => this.keeper.compare()), signal);
    signal.addEventListener("abort", () => {
      forgetBack();
      this.guarded(() => this.keeper.leave());
      this.guarded(() => this.resign());
      this.wakeLock.want(false);
    });
  }

  get practice(): boolean {
    return this.opening.practice !== null;
  }

  /** Starts an ordinary match, or in practice one set up as `sim` would. */
  start(mode: string | null, level: string | null, settings: MatchSettings = {}): void {
    const { game, practice } = this.opening;
    if (practice && (mode !== this.match.mode || level !== this.match.level)) {
      rewriteLink(practiceLink(game.id, { ...practice, mode, level }));
      announcePage({ play: this });
    }
    this.guarded(() => {
      const round = this.round.value;
      try {
        this.startMatch({ mode, level, settings });
      } catch (error) {
        if (round !== this.round.value || error instanceof WebAssembly.RuntimeError) throw error;
        // The set-up was refused, as when another tab has deleted something that it names.
        showToast(messageOf(error));
        this.quit();
      }
    });
  }

  restart(): void {
    const { mode, level, settings } = this.match;
    const panel = this.practice ? null : this.panel.value;
    this.start(mode, level, { ...settings, ...(panel && this.opening.ui.again?.(panel)) });
  }

  /** Tells whether there was a running match to pause. */
  pause(): boolean {
    if (this.phase.value !== "playing" || this.panel.value?.result) return false;
    this.enter("paused");
    this.guarded(() => this.keeper.secure());
    return true;
  }

  resume(): void {
    if (this.phase.value !== "paused" || this.display.lost.value) return;
    this.enter("playing");
    this.guarded(() => this.keeper.secure());
  }

  quit(): void {
    if (this.practice) location.replace(gameLink(this.opening.game.id));
    else this.guarded(() => this.showMenu());
  }

  /** Goes from the menu to a match that was kept. */
  takeUpPaused(): void {
    this.guarded(() => this.resumeKept());
  }

  /** The menu's scene, which also stands behind a waiting room that has none of its own. */
  showBackdrop(): void {
    this.served.set(false);
    this.machine.call("backdrop", { level: this.opening.ui.backdrop(this.progress.menu.value) });
    this.changeScene("menu");
  }

  /** Takes a frame of a server's scene. */
  receive(frame: Uint8Array): void {
    this.guarded(() => {
      if (!this.machine.receive(frame)) return;
      this.served.set(true);
      this.unsaved.set(null);
      this.changeScene(this.phase.value === "paused" ? "paused" : "playing");
      this.runClock();
    });
  }

  /** Passes on a tap in the HUD. */
  command(command: object): void {
    this.guarded(() => {
      this.machine.call("command", command);
      // No frame is coming to show it.
      if (this.phase.value === "paused") this.present(false);
      this.supply();
    });
  }

  /** A call of the game's own view. It throws an error that a player can read. */
  call(name: string, args?: object, attached?: Uint8Array): unknown {
    return this.machine.callOwn(name, args, attached);
  }

  /** Plays one of the game's effects, for a menu. */
  sound(name: string, pitch = 1): void {
    this.speaker?.playNamed(name, pitch);
  }

  async step(ticks: number): Promise<void> {
    if (this.supplies.pending) await this.supplies.arrived();
    const { machine, thinker } = this;
    const round = this.round.value;
    const gone = (): boolean => this.signal.aborted || round !== this.round.value;
    const readDevices = (seconds: number): void => this.readDevices(seconds);
    const draw = (): void => void (this.signal.aborted || this.present(true));
    if (this.served.value) {
      await waitTicks(ticks, () => gone() || !!this.panel.value?.result).then(draw);
    } else if (this.phase.value === "paused") {
      draw();
    } else {
      await stepScene({ machine, thinker, readDevices, draw, gone }, ticks);
      if (!gone()) this.keeper.passed(ticks * TICK_SECONDS);
    }
    await this.progress.settled;
  }

  autoplay(skill: Skill): void {
    this.machine.call("autoplay", { skill });
    if (this.practice || this.served.value || this.state()?.outcome) return;
    this.unsaved.set(UNSAVED.bot);
    this.keeper.handToBot();
  }

  state(): MatchState | null {
    return this.machine.call("state");
  }

  stats(): StageStats & { wasm_bytes: number } {
    return { ...this.display.stage.stats(), wasm_bytes: this.machine.memoryBytes };
  }

  private async begin(): Promise<void> {
    const { game, ui, practice, module, room, continues } = this.opening;
    if (practice) {
      try {
        this.startMatch({ mode: practice.mode, level: practice.level, settings: {} });
      } catch (error) {
        // No scene has begun, so it is the set-up that was refused.
        throw this.round.value === 0 ? new BadLink(messageOf(error)) : error;
      }
    } else {
      await this.progress.refresh();
      this.signal.throwIfAborted();
      if (continues) rewriteLink(gameLink(game.id));
      // Continue stands for the paused match, and starts no other if that cannot be resumed.
      const carriesOn = continues && !hasPausedMatch(game.id);
      // On the way to a room, a kept match waits for another time.
      if (this.door.leadsToRoom(room) || !this.resumeKept()) {
        await this.progress.settled;
        this.signal.throwIfAborted();
        if (carriesOn) ui.carryOn(this, this.progress.menu.value);
        else this.showMenu();
      }
    }
    await this.supplies.arrived();
    this.signal.throwIfAborted();
    this.opened = true;
    this.present(true);
    // In a task of its own, so that opening the audio device does not hold up the first frame.
    setTimeout(() => {
      if (this.signal.aborted) return;
      this.speaker = new Speaker(module, this.machine.call("sounds"), this.signal);
      this.speaker.setDucked(this.phase.value === "paused");
      this.speaker.keepMusic(this.music);
    });
    if (!manualClock) this.runClock();
  }

  private runClock(): void {
    if (this.clockRuns) return;
    this.clockRuns = true;
    runFrames((seconds) => this.guarded(() => this.frame(seconds)), this.signal);
  }

  private startMatch(match: MatchChoice): void {
    this.resign();
    const [seed = 1, ...words] = randomWords(4);
    const token = words.map((word) => word.toString(36)).join("-");
    const setup = this.opening.practice ? { seed: this.opening.practice.seed } : { seed, token };
    const settings = Object.entries(match.settings).map(([key, value]) => ({ key, value }));
    const machine = this.practice ? this.machine : this.progress.informed;
    machine.call("start", { ...match, settings, ...setup });
    this.match = match;
    this.token = token;
    if (!this.practice) this.keeper.begin(match, token);
    this.unsaved.set(this.practice ? UNSAVED.practice : null);
    this.changeScene("playing");
  }

  private showMenu(): void {
    this.resign();
    this.showBackdrop();
  }

  /** Takes up the latest match that was kept, or the one named. */
  private resumeKept(token?: string): boolean {
    const kept = this.keeper.restore(token);
    if (!kept) return false;
    this.match = { mode: kept.mode, level: kept.level, settings: kept.settings };
    this.token = kept.token;
    this.unsaved.set(kept.bot ? UNSAVED.bot : null);
    this.changeScene("paused");
    this.devices.seats.expect(this.people);
    return true;
  }

  /** Goes to where another tab has taken the match, or to the menu if it cannot go on here. */
  private catchUp(token: string): void {
    // Not in the middle of the frame that found it out.
    queueMicrotask(() => {
      if (this.signal.aborted || token !== this.token) return;
      showToast("This game has gone further in another tab.");
      this.guarded(() => this.resumeKept(token) || this.showMenu());
    });
  }

  private changeScene(phase: Phase): void {
    if (this.phase.value === "menu") this.devices.seats.clear();
    this.panel.set(null);
    this.round.set(this.round.value + 1);
    this.enter(phase);
    this.present(true);
    this.supply();
  }

  private supply(): void {
    const job = this.opening.ui.supply?.(this).then(() => {
      if (!this.signal.aborted) this.guarded(() => this.present(true));
    });
    if (job) this.supplies.add(job);
  }

  private get people(): number {
    const panel = this.panel.value;
    return (panel && this.opening.ui.people?.(panel)) ?? 1;
  }

  private readDevices(seconds: number): void {
    for (const [seat, devices] of this.devices.read(seconds, this.people).entries()) {
      this.machine.setDevices(seat, devices);
    }
  }

  private enter(phase: Phase): void {
    this.phase.set(phase);
    this.devices.release();
    this.speaker?.setDucked(phase === "paused");
    this.wakeLock.want(phase === "playing");
    if (phase === "playing") armBack();
    this.offerMouse();
  }

  private offerMouse(): void {
    const panel = this.phase.value === "playing" ? this.panel.value : null;
    this.devices.mouse.allow(!!panel && !!this.opening.ui.capturesMouse?.(panel));
  }

  private frame(seconds: number): void {
    // A match begun while the context is lost must not run unseen.
    if (this.display.lost.value) this.pause();
    const served = this.served.value;
    if (!served && (manualClock || this.phase.value === "paused")) {
      this.speaker?.keepMusic(this.music);
      return;
    }
    if (served && topMenu()) {
      // The gamepad is working the menu.
      this.devices.release();
      this.machine.setDevices(0, AT_REST);
    } else if (this.phase.value !== "menu") {
      this.readDevices(seconds);
    }
    this.machine.advance(seconds);
    const outgoing = served && this.machine.outgoing();
    if (outgoing) this.door.online.value?.stay.value?.sendFrame(outgoing);
    this.display.recordFrame(seconds, this.present(false));
    this.keeper.passed(seconds);
  }

  /** Tells whether the scene had changed. */
  private present(force: boolean): boolean {
    void this.thinker?.follow();
    const frame = this.machine.draw(this.display.viewport());
    const { moved } = frame;
    if (this.opened) this.display.show(frame, force || moved);
    this.music = frame.music;
    this.speaker?.keepMusic(frame.music);
    this.speaker?.play(frame.cues);
    vibrate(frame.hapticMs);

    const panel = this.machine.panel() as BasePanel | undefined;
    if (panel) this.takePanel(panel);
    return moved;
  }

  private takePanel(panel: BasePanel): void {
    if (panel.outcome && !this.panel.value?.outcome) this.keeper.finish();
    else if (panel.checkpoint !== this.panel.value?.checkpoint) this.keeper.checkpoint();
    if (panel.result) {
      // Online, a result can come up behind the pause dialog.
      if (this.served.value) this.resume();
      this.wakeLock.want(false);
    }
    this.panel.set(panel);
    this.offerMouse();
  }

  private resign(): void {
    this.served.set(false);
    this.door.online.value?.leave();
    this.token = null;
    this.keeper.giveUp();
  }

  private followVisibility(): void {
    if (document.hidden || document.visibilityState === "hidden") {
      if (this.served.value) this.devices.release();
      else this.pause();
      this.speaker?.silence();
      this.guarded(() => this.keeper.keep());
    } else if (this.served.value || this.phase.value !== "paused") {
      this.speaker?.wake();
    }
  }

  /** A fault stops the game with a message, rather than again in every frame. */
  private guarded(job: () => unknown): void {
    if (this.failure.value) return;
    try {
      job();
    } catch (error) {
      console.error(error);
      this.keeper.abandon();
      this.failure.set(messageOf(error));
    }
  }
}
