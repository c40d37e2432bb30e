// The stage on its canvas: size, quality, and a context that the browser may take away.

import { Signal } from "@preact/signals";
import type { Frame } from "../engine/frame.ts";
import type { Viewport } from "../engine/machine.ts";
import { settings } from "../settings/settings.ts";
import { Stage } from "../stage/stage.ts";
import { watch } from "../watch.ts";
import { AdaptiveResolution } from "./resolution.ts";

/** Past this, more pixels cost far more than they show. */
const MAX_PIXEL_RATIO = 2;
const MIN_PIXEL_RATIO = 0.7;
/** A scene that has stood this long is drawn once more, with every pixel. Hit-stop is shorter. */
const SHARP_AFTER_SECONDS = 0.3;

function createStage(canvas: HTMLCanvasElement): Stage {
  try {
    return new Stage(canvas);
  } catch {
    throw new Error(
      "This game needs WebGL 2, which this browser has turned off or lacks. " +
        "Turn on hardware acceleration, or try another browser.",
    );
  }
}

export class Display {
  readonly stage: Stage;
  readonly lost = new Signal(false);
  private readonly resolution = new AdaptiveResolution();
  /** What the stage is set up for; empty when it must be set up and drawn afresh. */
  private fitted: readonly unknown[] = [];
  private measured: Omit<Viewport, "reducedMotion"> | null = null;
  private stillSeconds = 0;

  /** `repaint` is called when the picture has gone stale though no time has passed. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    repaint: () => void,
    signal: AbortSignal,
  ) {
    this.stage = createStage(canvas);
    const onRestored = (): void => {
      this.lost.value = false;
      this.fitted = [];
      repaint();
    };
    canvas.addEventListener(
      "webglcontextlost",
      () => {
        this.lost.value = true;
      },
      { signal },
    );
    canvas.addEventListener("webglcontextrestored", onRestored, { signal });
    watch(settings, repaint, signal);
    const sizes = new ResizeObserver(() => {
      this.measured = null;
      repaint();
    });
    sizes.observe(canvas);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.stage.dispose();
      // Browsers allow few contexts, and would keep this one until the canvas is collected.
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    });
  }

  /** Measuring makes the browser work out its styles, so a frame of play takes the last size. */
  viewport(measure = false): Viewport {
    if (measure || !this.measured) {
      const free = getComputedStyle(this.canvas).getPropertyValue("--beside-result");
      this.measured = {
        width: Math.max(1, this.canvas.clientWidth),
        height: Math.max(1, this.canvas.clientHeight),
        besideResult: free.match(/[\d.]+/g)?.map(Number),
      };
    }
    return { ...this.measured, reducedMotion: settings.value.reduced_motion };
  }

  recordFrame(seconds: number, moved: boolean): void {
    this.stillSeconds = moved ? 0 : this.stillSeconds + seconds;
    if (moved && settings.value.quality === "auto") this.resolution.record(seconds);
  }

  /** Draws the frame if the scene has `changed` or the canvas has. */
  show(frame: Frame, changed: boolean): void {
    if (this.lost.value) return;
    if (changed) this.stillSeconds = 0;
    if (this.fit() || changed) this.stage.draw(frame);
  }

  private fit(): boolean {
    const { width, height } = this.measured ?? this.viewport();
    const { quality } = settings.value;
    const auto = this.stillSeconds > SHARP_AFTER_SECONDS ? 1 : this.resolution.scale;
    const scale = { auto, low: 0.6, high: 1 }[quality];
    const ratio = Math.max(MIN_PIXEL_RATIO, Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * scale);
    const wanted = [width, height, ratio, quality];
    if (wanted.every((part, index) => part === this.fitted[index])) return false;
    this.fitted = wanted;
    this.stage.resize(width, height, ratio);
    this.stage.setShadows(quality !== "low");
    return true;
  }
}
