// Takes the gallery's pictures.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { MOST_PICTURE_BYTES } from "../../web/hub/picture-limit.ts";
import type { Arcade } from "../support/arcade.ts";
import { writeAvif } from "./avif.ts";

export const SIZES = {
  phone: {
    viewport: { width: 844, height: 390 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  },
  upright: {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  },
  desktop: { viewport: { width: 1920, height: 1080 } },
};

const GALLERY = process.env.PENTACADE_GALLERY ?? "build/gallery";

/** A part of the canvas, in shares of its size. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

export class Camera {
  constructor(
    private readonly arcade: Arcade,
    private readonly folder: string,
    private readonly prefix: string,
  ) {}

  async shoot(name: string) {
    const { page } = this.arcade;
    // Panels come to rest; a banner, which ends by fading, is held in its middle.
    await page.evaluate(async () => {
      await document.fonts.ready;
      for (const animation of document.getAnimations()) {
        const { endTime } = animation.effect.getComputedTiming();
        if (endTime < 1900) animation.finish();
        else Object.assign(animation, { currentTime: 700 }).pause();
      }
    });
    await page.screenshot({ path: this.path(`${name}.png`), timeout: 120_000 });
  }

  /** Twelve frames, `stride` ticks apart, in two rows. */
  strip(name: string, stride: number, crop: Crop) {
    const sheet = { columns: 6, rows: 2, cell: 320, stride, crop };
    return this.compose(this.path(`${name}.png`), sheet);
  }

  /** The picture on the game's cabinet; copy the AVIF to `games/<id>/ui/` to change the hub's. */
  async cabinet(crop: Crop, cell = 440) {
    const stem = `${GALLERY}/${this.folder}/cabinet`;
    await this.compose(`${stem}.png`, { columns: 1, rows: 1, cell, stride: 0, crop });
    writeAvif(`${stem}.png`, `${stem}.avif`, MOST_PICTURE_BYTES);
  }

  private path(name: string) {
    return `${GALLERY}/${this.folder}/${this.prefix}-${name}`;
  }

  private async compose(path: string, sheet) {
    const url = await this.arcade.page.evaluate(async ({ columns, rows, cell, stride, crop }) => {
      const scene = document.querySelector("canvas");
      const [x, width] = [crop.x, crop.width].map((share) => share * scene.width);
      const [y, height] = [crop.y, crop.height].map((share) => share * scene.height);
      const high = Math.round((cell * height) / width);
      const paper = Object.assign(document.createElement("canvas"), {
        width: cell * columns,
        height: high * rows,
      });
      const pen = Object.assign(paper.getContext("2d"), { imageSmoothingQuality: "high" });
      const gl = scene.getContext("webgl2");
      for (let frame = 0; frame < columns * rows; frame++) {
        const [left, top] = [(frame % columns) * cell, Math.floor(frame / columns) * high];
        // The canvas can be read only in the task that drew it, and a step may first wait for a worker.
        gl.clear = (mask) => {
          delete gl.clear;
          gl.clear(mask);
          queueMicrotask(() => pen.drawImage(scene, x, y, width, height, left, top, cell, high));
        };
        await pentacade.step(stride);
      }
      return paper.toDataURL();
    }, sheet);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, Buffer.from(url.split(",")[1], "base64"));
  }
}
