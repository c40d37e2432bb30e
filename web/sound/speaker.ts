// One open game's sound: its cues and music, within the browser's rules on when a page may play.

import type { Cue } from "../engine/frame.ts";
import type { SoundInfo } from "../engine/messages.gen.ts";
import { settings } from "../settings/settings.ts";
import { watch } from "../watch.ts";
import { buttonPresses } from "../widgets/button.tsx";
import { SoundBank } from "./bank.ts";
import { Mixer } from "./mixer.ts";

interface WithAudioSession {
  audioSession?: { type: string };
}

export class Speaker {
  private readonly bank: SoundBank;
  private mixer: Mixer | null = null;
  private ducked = false;

  constructor(module: WebAssembly.Module, sounds: readonly SoundInfo[], signal: AbortSignal) {
    this.bank = new SoundBank(module, sounds);
    // Any gesture may be the one that lifts an autoplay lock or ends an interruption.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => this.wake(), { signal, capture: true });
    }
    const followSettings = (): void => {
      if (settings.value.effects > 0) this.bank.renderEffects();
      this.setDucked(this.ducked);
    };
    followSettings();
    watch(settings, followSettings, signal);
    watch(buttonPresses, () => this.playNamed("click", 1), signal);
    signal.addEventListener("abort", () => this.dispose(), { once: true });
    if (navigator.userActivation?.hasBeenActive) this.wake();
  }

  play(cues: readonly Cue[]): void {
    if (settings.value.effects === 0) return;
    for (const cue of cues) {
      const buffer = this.bank.get(cue.sound);
      if (buffer) this.mixer?.playEffect(buffer, cue);
    }
  }

  /** Called every frame, so a piece starts as soon as it is rendered; -1 is silence. */
  keepMusic(index: number): void {
    // What is turned off is not rendered, which spares a phone's battery.
    const wanted = settings.value.music > 0 ? index : -1;
    const buffer = this.bank.get(wanted);
    if (buffer || wanted < 0) this.mixer?.playMusic(buffer);
  }

  setDucked(ducked: boolean): void {
    this.ducked = ducked;
    this.mixer?.setVolumes(settings.value, ducked);
  }

  silence(): void {
    this.mixer?.context.suspend().catch(() => {});
  }

  wake(): void {
    // A game that is muted leaves the phone's own music playing.
    if (document.hidden || (!this.mixer && settings.value.music + settings.value.effects === 0))
      return;
    if (!this.mixer) {
      const { audioSession } = navigator as WithAudioSession;
      // Mixes with the phone's own music, and obeys an iPhone's mute switch.
      if (audioSession) audioSession.type = "ambient";
      this.mixer = new Mixer(new AudioContext({ latencyHint: "interactive" }));
      this.setDucked(this.ducked);
    }
    if (this.mixer.context.state !== "running") this.mixer.context.resume().catch(() => {});
  }

  playNamed(name: string, pitch: number): void {
    // A gamepad's press comes with no event of its own.
    this.wake();
    this.play([{ sound: this.bank.indexOf(name), volume: 1, pitch, pan: 0 }]);
  }

  private dispose(): void {
    this.bank.dispose();
    this.mixer?.context.close().catch(() => {});
  }
}
