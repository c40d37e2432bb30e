// Lowers the resolution while frames are slow, and raises it again when they are not.

const SCALES = [1, 0.85, 0.7, 0.55];
const WINDOW_SECONDS = 1;
const SLOW_SECONDS = 1 / 48;
const FAST_SECONDS = 1 / 57;
/** Fewer pixels must bring frame times down to this share, or pixels were not the cause. */
const HELPED = 0.9;

export class AdaptiveResolution {
  private step = 0;
  private times: number[] = [];
  private elapsed = 0;
  private fastWindows = 0;
  /** Fast windows needed before trying more pixels. It doubles on each try, to stop a see-saw. */
  private patience = 4;
  /** The frame time that set off the present descent, and the step that it began at. */
  private descent: { seconds: number; step: number } | null = null;
  /** A frame time that resolution does not change, such as a 30 Hz screen's. */
  private floorSeconds = 0;

  get scale(): number {
    return SCALES[this.step] ?? 1;
  }

  /** Takes a frame's time, and tells whether `scale` changed. */
  record(seconds: number): boolean {
    this.times.push(seconds);
    this.elapsed += seconds;
    if (this.elapsed < WINDOW_SECONDS || this.times.length < 5) return false;
    // The median passes over single long frames, such as a level being built.
    const median = this.times.sort((a, b) => a - b)[this.times.length >> 1] ?? 0;
    this.times = [];
    this.elapsed = 0;
    const before = this.step;
    this.judge(median);
    return this.step !== before;
  }

  private judge(seconds: number): void {
    this.fastWindows = seconds < FAST_SECONDS ? this.fastWindows + 1 : 0;
    if (seconds > Math.max(SLOW_SECONDS, this.floorSeconds / HELPED)) {
      this.descend(seconds);
      return;
    }
    this.descent = null;
    if (this.step > 0 && this.fastWindows >= this.patience) {
      this.step--;
      this.fastWindows = 0;
      this.patience *= 2;
    }
  }

  private descend(seconds: number): void {
    this.descent ??= { seconds, step: this.step };
    if (this.step < SCALES.length - 1) {
      this.step++;
    } else if (seconds > this.descent.seconds * HELPED) {
      this.step = this.descent.step;
      this.floorSeconds = seconds;
    }
  }
}
