// Each frame's way from the seats' devices, through the source, to the presenter.
import type { Guard, Machine } from "../engine/machine.ts";
import { topMenu } from "../input/menus.ts";
import { AT_REST, type Seats } from "../input/seats.ts";
import { runFrames } from "./clock.ts";
import type { MatchFlow } from "./match-flow.ts";
import type { Presenter } from "./presenter.ts";

export interface LoopParts {
  machine: Machine;
  seats: Seats;
  presenter: Presenter;
  match: MatchFlow;
  guarded: Guard;
  signal: AbortSignal;
}

export class FrameLoop {
  private running = false;

  constructor(private readonly of: LoopParts) {}

  run(): void {
    if (this.running) return;
    this.running = true;
    runFrames((seconds) => this.of.guarded(() => this.frame(seconds)), this.of.signal);
  }

  /** For the debug handle. */
  async step(ticks: number): Promise<void> {
    const { machine, presenter, match, signal } = this.of;
    if (presenter.files.pending) await presenter.files.arrived();
    const round = match.round.value;
    await match.source.value.step(ticks, match.phase.value, {
      machine,
      searcher: presenter.searcher,
      readDevices: (seconds) => this.readDevices(seconds),
      draw: () => void (signal.aborted || presenter.present(true)),
      gone: () => signal.aborted || round !== match.round.value,
      showsResult: () => !!match.panel().value?.result,
    });
  }

  private frame(seconds: number): void {
    const { machine, seats, presenter, match } = this.of;
    // A match begun while the context is lost must not run unseen.
    if (presenter.display.lost.value) match.pause();
    const source = match.source.value;
    if (!source.runs(match.phase.value)) {
      presenter.keepMusic();
      return;
    }
    if (match.served && topMenu()) {
      // The gamepad is working the menu.
      seats.release();
      machine.setDevices(0, AT_REST);
    } else if (match.phase.value !== "menu") {
      this.readDevices(seconds);
    }
    source.advance(seconds);
    presenter.display.recordFrame(seconds, presenter.present(false));
  }

  private readDevices(seconds: number): void {
    const { machine, seats, match } = this.of;
    for (const [seat, state] of seats.read(seconds, match.source.value.seats).entries()) {
      machine.setDevices(seat, state);
    }
  }
}
