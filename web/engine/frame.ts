// Reads a frame in place from wasm memory. A frame holds until the machine is next used.
import {
  BatchHeaderLayout,
  CueLayout,
  FrameHeaderLayout,
  InstanceLayout,
  LabelLayout,
  MarkLayout,
  MaterialValues,
  PlaceLayout,
  RunLayout,
  VertexLayout,
} from "./layouts.gen";

export type MaterialName = (typeof MaterialValues)[number];

export interface Cue {
  readonly sound: number;
  readonly volume: number;
  readonly pitch: number;
  readonly pan: number;
}

export interface Finish {
  readonly castsShadow: boolean;
  readonly layer: number;
  readonly showsThrough: boolean;
  readonly reflected: boolean;
  readonly picture: number;
  readonly cutOut: boolean;
  readonly twoSided: boolean;
}

export interface Label {
  readonly text: string;
  /** Laid out as `LabelLayout`. */
  readonly numbers: Float32Array;
}

const decoder = new TextDecoder();

/** Wasm memory as 32-bit words. */
export class Words {
  readonly floats: Float32Array;
  private readonly integers: Int32Array;

  constructor(private readonly buffer: ArrayBuffer) {
    this.floats = new Float32Array(buffer);
    this.integers = new Int32Array(buffer);
  }

  integer(word: number): number {
    return this.integers[word] ?? 0;
  }

  float(word: number): number {
    return this.floats[word] ?? 0;
  }

  /** Reads each record, from its first word, of the run that is described at `word`. */
  records<T>(word: number, recordWords: number, read: (first: number) => T): T[] {
    const first = this.address(word) / 4;
    const all: T[] = [];
    for (let index = 0; index < this.count(word); index++) {
      all.push(read(first + index * recordWords));
    }
    return all;
  }

  floatRun(word: number, recordWords: number): Float32Array {
    return new Float32Array(this.buffer, this.address(word), this.count(word) * recordWords);
  }

  indexRun(word: number): Uint32Array {
    return new Uint32Array(this.buffer, this.address(word), this.count(word));
  }

  text(word: number, start = 0, length = this.count(word)): string {
    return decoder.decode(new Uint8Array(this.buffer, this.address(word) + start, length));
  }

  count(word: number): number {
    return this.integer(word + RunLayout.count);
  }

  address(word: number): number {
    return this.integer(word + RunLayout.address);
  }
}

/** A mesh, and where it is drawn in this frame. */
export class Batch {
  constructor(
    private readonly words: Words,
    private readonly at: number,
  ) {}

  get revision(): number {
    return this.words.integer(this.at + BatchHeaderLayout.revision);
  }

  get count(): number {
    return this.words.count(this.at + BatchHeaderLayout.instances);
  }

  get material(): MaterialName {
    return MaterialValues[this.words.integer(this.at + BatchHeaderLayout.material)] ?? "lambert";
  }

  finish(): Finish {
    const field = (name: keyof typeof BatchHeaderLayout): number =>
      this.words.integer(this.at + BatchHeaderLayout[name]);
    return {
      castsShadow: field("casts_shadow") !== 0,
      layer: field("layer"),
      showsThrough: field("shows_through") !== 0,
      reflected: field("reflected") !== 0,
      picture: field("picture"),
      cutOut: field("cut_out") !== 0,
      twoSided: field("two_sided") !== 0,
    };
  }

  instances(): Float32Array {
    return this.words.floatRun(this.at + BatchHeaderLayout.instances, InstanceLayout.words);
  }

  /** Whether `copy` begins with the instances. */
  isCopiedIn(copy: ArrayLike<number>): boolean {
    const { floats } = this.words;
    const first = this.words.address(this.at + BatchHeaderLayout.instances) / 4;
    let word = this.count * InstanceLayout.words - 1;
    while (word >= 0 && copy[word] === floats[first + word]) word--;
    return word < 0;
  }

  vertices(): Float32Array {
    return this.words.floatRun(this.at + BatchHeaderLayout.vertices, VertexLayout.words);
  }

  indices(): Uint32Array {
    return this.words.indexRun(this.at + BatchHeaderLayout.indices);
  }
}

export class Frame {
  readonly seconds: number;
  /** False when the picture is the same as the last. */
  readonly moved: boolean;
  /** The index of the music that should be playing, or -1. */
  readonly music: number;
  readonly hapticMs: number;
  readonly cues: readonly Cue[];

  constructor(
    private readonly words: Words,
    private readonly header: number,
  ) {
    this.seconds = words.float(header + FrameHeaderLayout.seconds);
    this.moved = words.integer(header + FrameHeaderLayout.moved) !== 0;
    this.music = words.integer(header + FrameHeaderLayout.music);
    this.hapticMs = words.integer(header + FrameHeaderLayout.haptic_ms);
    this.cues = words.records(header + FrameHeaderLayout.cues, CueLayout.words, (cue) => ({
      sound: words.integer(cue + CueLayout.sound),
      volume: words.float(cue + CueLayout.volume),
      pitch: words.float(cue + CueLayout.pitch),
      pan: words.float(cue + CueLayout.pan),
    }));
  }

  /** Laid out as `CameraLayout`. */
  camera(): Float32Array {
    return this.words.floats.subarray(this.header + FrameHeaderLayout.camera);
  }

  /** Laid out as `SkyLayout`. */
  sky(): Float32Array {
    return this.words.floats.subarray(this.header + FrameHeaderLayout.sky);
  }

  /** The point that `cutaway` keeps in view. */
  subject(): Float32Array {
    return this.words.floats.subarray(this.header + FrameHeaderLayout.subject);
  }

  bones(): Float32Array {
    return this.words.floatRun(this.header + FrameHeaderLayout.bones, PlaceLayout.words);
  }

  get markCount(): number {
    return this.words.count(this.header + FrameHeaderLayout.marks);
  }

  marks(): Float32Array {
    return this.words.floatRun(this.header + FrameHeaderLayout.marks, MarkLayout.words);
  }

  labels(): Label[] {
    const { words, header } = this;
    return words.records(header + FrameHeaderLayout.labels, LabelLayout.words, (label) => ({
      text: words.text(
        header + FrameHeaderLayout.text,
        words.integer(label + LabelLayout.start),
        words.integer(label + LabelLayout.length),
      ),
      numbers: words.floats.subarray(label, label + LabelLayout.words),
    }));
  }

  /** A batch keeps its place in this list for the life of the machine. */
  batches(): Batch[] {
    const { words, header } = this;
    const run = header + FrameHeaderLayout.batches;
    return words.records(run, BatchHeaderLayout.words, (batch) => new Batch(words, batch));
  }
}
