// Plays buffers: one piece of music and a limited number of effects, through a limiter.
import type { Cue } from "../engine/frame.ts";
import type { Settings } from "../settings/settings.ts";

const MAX_VOICES = 20;
const MAX_VOICES_OF_ONE_SOUND = 4;
/** Copies of a sound closer than this only add up to a louder, harsher one. */
const MIN_GAP_SECONDS = 0.03;
const FADE_SECONDS = 0.8;
const DUCKED = 0.35;

interface Voice {
  source: AudioBufferSourceNode;
  gain: GainNode;
  started: number;
}

export class Mixer {
  private readonly musicBus: GainNode;
  private readonly effectsBus: GainNode;
  /** Oldest first. */
  private voices: Voice[] = [];
  private music: Voice | null = null;

  constructor(readonly context: AudioContext) {
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 6,
      ratio: 16,
      attack: 0.002,
      release: 0.15,
    });
    // The compressor adds make-up gain of its own, which this takes back.
    const headroom = new GainNode(context, { gain: 0.8 });
    limiter.connect(headroom).connect(context.destination);
    this.musicBus = new GainNode(context, { gain: 0 });
    this.effectsBus = new GainNode(context, { gain: 0 });
    this.musicBus.connect(limiter);
    this.effectsBus.connect(limiter);
  }

  setVolumes({ music, effects }: Settings, ducked: boolean): void {
    const now = this.context.currentTime;
    // Squared, so that a slider's steps sound even.
    this.musicBus.gain.setTargetAtTime(music ** 2 * (ducked ? DUCKED : 1), now, 0.03);
    this.effectsBus.gain.setTargetAtTime(effects ** 2, now, 0.01);
  }

  playEffect(buffer: AudioBuffer, { volume, pitch, pan }: Cue): void {
    // A suspended context would save them all up for the moment that it resumes.
    if (this.context.state !== "running") return;
    const same = this.voices.filter((voice) => voice.source.buffer === buffer);
    const newest = same.at(-1);
    if (newest && this.context.currentTime - newest.started < MIN_GAP_SECONDS) return;
    if (same.length >= MAX_VOICES_OF_ONE_SOUND) this.fadeOut(same[0], 0.02);
    else if (this.voices.length >= MAX_VOICES) this.fadeOut(this.voices[0], 0.02);

    const voice = this.start({ buffer, playbackRate: pitch }, volume);
    voice.gain.connect(new StereoPannerNode(this.context, { pan })).connect(this.effectsBus);
    this.voices.push(voice);
  }

  /** Cross-fades to `buffer`, or to silence. Asking for what is playing changes nothing. */
  playMusic(buffer: AudioBuffer | null): void {
    if ((this.music?.source.buffer ?? null) === buffer) return;
    this.fadeOut(this.music ?? undefined, FADE_SECONDS);
    this.music = buffer && this.start({ buffer, loop: true }, 0);
    this.music?.gain.gain.setTargetAtTime(1, this.context.currentTime, FADE_SECONDS / 4);
    this.music?.gain.connect(this.musicBus);
  }

  private start(options: AudioBufferSourceOptions, volume: number): Voice {
    const source = new AudioBufferSourceNode(this.context, options);
    const gain = new GainNode(this.context, { gain: volume });
    const voice = { source, gain, started: this.context.currentTime };
    source.connect(gain);
    source.onended = () => {
      gain.disconnect();
      this.forget(voice);
    };
    source.start();
    return voice;
  }

  private fadeOut(voice: Voice | undefined, seconds: number): void {
    if (!voice) return;
    const now = this.context.currentTime;
    voice.gain.gain.setTargetAtTime(0, now, seconds / 5);
    voice.source.stop(now + seconds);
    this.forget(voice);
  }

  private forget(voice: Voice): void {
    this.voices = this.voices.filter((other) => other !== voice);
  }
}
