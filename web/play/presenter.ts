// Turns what the module now holds into picture, sound and each seat's panel.
import { Signal } from "@preact/signals";
import { vibrate } from "../device/haptics.ts";
import type { Guard, Machine } from "../engine/machine.ts";
import type { ViewCalls } from "../game.ts";
import { Speaker } from "../sound/speaker.ts";
import type { DataLoader } from "./data-loader.ts";
import { Display } from "./display.ts";
import type { BasePanel } from "./match.ts";
import { PendingFiles } from "./pending-files.ts";
import { Searcher } from "./searcher.ts";

export interface Presented {
  module: WebAssembly.Module;
  machine: Machine;
  data: DataLoader;
  canvas: HTMLCanvasElement;
  supply?(view: ViewCalls): Promise<void>;
  /** Hears of the first seat's new panel before the screens do. */
  onPanel(panel: BasePanel, before: BasePanel | null): void;
  guarded: Guard;
  signal: AbortSignal;
}

export class Presenter {
  readonly display: Display;
  readonly searcher: Searcher | null;
  readonly files = new PendingFiles();
  readonly view: ViewCalls;
  speaker: Speaker | null = null;
  /** Only the seats that have been asked for. */
  private readonly panels = new Map<number, Signal<BasePanel | null>>([[0, new Signal(null)]]);
  /** Those that the screens have yet to be given. */
  private readonly fresh = new Map<Signal<BasePanel | null>, BasePanel>();
  /** The music that the last frame asked for. */
  private music = -1;
  private ducked = false;
  /** Nothing is drawn until the first scene has all its files. */
  private opened = false;

  constructor(private readonly of: Presented) {
    const { module, machine, data, canvas, guarded, signal } = of;
    const repaint = (): void => guarded(() => this.opened && this.present(false));
    this.display = new Display(canvas, repaint, signal);
    const { searches } = machine.call("about");
    this.searcher = searches ? new Searcher(module, machine, data, guarded, signal) : null;
    this.view = { call: machine.callOwn.bind(machine), pictures: this.display.stage.pictures };
  }

  /** Draws the first frame. */
  async open(): Promise<void> {
    const { module, machine, signal } = this.of;
    await this.files.arrived();
    signal.throwIfAborted();
    this.opened = true;
    this.present(true);
    // In a task of its own, so that opening the audio device does not hold up the first frame.
    setTimeout(() => {
      if (signal.aborted) return;
      this.speaker = new Speaker(module, machine.call("about").sounds, signal);
      this.duck(this.ducked);
      this.keepMusic();
    });
  }

  panel(seat: number): Signal<BasePanel | null> {
    const panel = this.panels.get(seat) ?? new Signal(this.changedPanel(seat) ?? null);
    this.panels.set(seat, panel);
    return panel;
  }

  clearPanels(): void {
    this.fresh.clear();
    for (const panel of this.panels.values()) panel.value = null;
  }

  /** Tells whether the scene had changed. */
  present(force: boolean): boolean {
    void this.searcher?.follow();
    const frame = this.of.machine.draw(this.display.viewport(force));
    const { moved } = frame;
    if (this.opened) this.display.show(frame, force || moved);
    this.music = frame.music;
    this.keepMusic();
    this.speaker?.play(frame.cues);
    vibrate(frame.hapticMs);
    for (const [seat, shown] of this.panels) {
      const panel = this.changedPanel(seat);
      if (!panel) continue;
      if (seat === 0) this.of.onPanel(panel, this.fresh.get(shown) ?? shown.value);
      this.fresh.set(shown, panel);
    }
    // In play the HUD renders after the picture has gone out, and is laid out with the next one.
    if (force) this.publish();
    else if (this.fresh.size > 0) setTimeout(() => this.publish());
    return moved;
  }

  keepMusic(): void {
    this.speaker?.keepMusic(this.music);
  }

  duck(ducked: boolean): void {
    this.ducked = ducked;
    this.speaker?.setDucked(ducked);
  }

  /** Has the game hand its view whatever files that now wants. */
  supply(): void {
    const { guarded, signal } = this.of;
    const job = this.of.supply?.(this.view).then(() => {
      if (!signal.aborted) guarded(() => this.present(true));
    });
    if (job) this.files.add(job);
  }

  private publish(): void {
    for (const [shown, panel] of this.fresh) shown.value = panel;
    this.fresh.clear();
  }

  private changedPanel(seat: number): BasePanel | undefined {
    return this.of.machine.panel(seat) as BasePanel | undefined;
  }
}
