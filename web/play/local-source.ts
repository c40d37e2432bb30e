// Matches whose rules run in this page, and the scene behind the menu.
import { Signal } from "@preact/signals";
import { manualClock } from "../debug.ts";
import type { Skill } from "../engine/messages.gen.ts";
import type { Practice } from "../route.ts";
import type { MatchChoice } from "../saves/kept-matches.ts";
import { Autosave, type AutosaveParts } from "./autosave.ts";
import type { BasePanel, Phase } from "./match.ts";
import type { Source } from "./source.ts";
import { type Stepped, stepScene, TICK_SECONDS } from "./stepping.ts";

const UNSAVED = { practice: "Practice: nothing is saved", bot: "Autoplay: nothing is saved" };

export class LocalSource implements Source {
  readonly autosave: Autosave;
  readonly unsaved = new Signal<string | null>(null);
  seats = 1;
  /** The last match's. */
  choice: MatchChoice = { mode: null, level: null, settings: {} };
  /** Names the match on screen, if it is an ordinary one. */
  token: string | null = null;

  constructor(
    private readonly of: AutosaveParts,
    private readonly practice: Practice | null,
  ) {
    this.autosave = new Autosave(of);
  }

  start(choice: MatchChoice): void {
    const { practice, of } = this;
    // `crypto.randomUUID` is missing on plain http; this is not.
    const [seed = 1, ...words] = crypto.getRandomValues(new Uint32Array(4));
    const token = words.map((word) => word.toString(36)).join("-");
    const setup = practice ? { seed: practice.seed } : { seed, token };
    const settings = Object.entries(choice.settings).map(([key, value]) => ({ key, value }));
    const machine = practice ? of.machine : of.progress.informed;
    this.seats = machine.call("start", { ...choice, settings, ...setup }).seats;
    this.choice = choice;
    this.token = token;
    if (!practice) this.autosave.begin(choice, token);
    this.unsaved.value = practice ? UNSAVED.practice : null;
  }

  /** Takes up the latest match that was kept, or the one named, and tells whether there was one. */
  restore(token?: string): boolean {
    const kept = this.autosave.restore(token);
    if (!kept) return false;
    this.choice = { mode: kept.mode, level: kept.level, settings: kept.settings };
    this.token = kept.token;
    this.seats = kept.seats;
    this.unsaved.value = kept.bot ? UNSAVED.bot : null;
    return true;
  }

  /** The module refuses while a server runs the scene. */
  autoplay(skill: Skill): void {
    const { machine } = this.of;
    machine.call("autoplay", { skill });
    if (this.practice || machine.call("state")?.outcome) return;
    this.unsaved.value = UNSAVED.bot;
    this.autosave.handToBot();
  }

  runs(phase: Phase): boolean {
    return !manualClock && phase !== "paused";
  }

  advance(seconds: number): void {
    this.autosave.passed(seconds);
    this.of.machine.advance(seconds);
  }

  async step(ticks: number, phase: Phase, scene: Stepped): Promise<void> {
    if (phase === "paused") return scene.draw();
    await stepScene(scene, ticks);
    if (!scene.gone()) this.autosave.passed(ticks * TICK_SECONDS);
  }

  follow(panel: BasePanel, before: BasePanel | null): void {
    if (panel.outcome && !before?.outcome) this.autosave.finish();
    else if (panel.checkpoint !== before?.checkpoint) this.autosave.checkpoint();
  }

  leave(): void {
    this.token = null;
    this.seats = 1;
    this.autosave.giveUp();
  }
}
