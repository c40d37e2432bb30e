// Draws a frame's labels in the display font, from an atlas that gains letters as they are needed.
import { CanvasTexture, Texture, Uniform, Vector2, type WebGLRenderer } from "three";
import type { Label } from "../engine/frame";
import { LabelLayout } from "../engine/layouts.gen";
import { mostQuads, type QuadKind, Quads } from "./quads";
import type { SharedUniforms } from "./uniforms";

const fontPixels = 60;
const font = `${fontPixels}px "Lilita One", sans-serif`;
const cellPixels = 85;
const cellsASide = 12;
const atlasPixels = 1024;
/** Room for the outline between letters, in ems. */
const spacing = 0.05;

const letters: QuadKind = {
  stride: 9,
  renderOrder: 1001,
  attributes: { box: [3, 0], cell: [2, 3], paint: [4, 5] },
  vertexShader: /* glsl */ `
    in vec3 box; // centre, size of an em
    in vec2 cell;
    in vec4 paint;
    out vec2 vUv;
    out vec4 vColor;
    void main() {
      vUv = (cell + position * 0.5 + 0.5) * ${cellPixels / atlasPixels};
      vColor = vec4(paint.rgb * (1.0 - 0.35 * position.y) + max(-position.y, 0.0) * 0.25, paint.a);
      gl_Position = place(box.xy + position * box.z * ${cellPixels / fontPixels / 2});
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D atlas;
    in vec2 vUv;
    in vec4 vColor;
    void main() {
      vec4 texel = texture(atlas, vUv, -0.5);
      show(mix(vec3(0.022, 0.014, 0.06), vColor.rgb, texel.r), texel.a * vColor.a);
    }`,
};

interface Glyph {
  readonly column: number;
  readonly row: number;
  /** In ems. */
  readonly advance: number;
}

export class Lettering {
  readonly quads: Quads;
  private readonly canvas = document.createElement("canvas");
  private readonly pen = this.canvas.getContext("2d", { willReadFrequently: true });
  /** The rows of cells that the GPU has yet to be sent. */
  private readonly freshRows = new Set<number>();
  private readonly atlas = new CanvasTexture(this.canvas);
  private readonly glyphs = new Map<string, Glyph>();
  private readonly floats = new Float32Array(mostQuads * letters.stride);

  constructor(uniforms: SharedUniforms) {
    this.canvas.width = atlasPixels;
    this.canvas.height = atlasPixels;
    this.atlas.flipY = false;
    this.quads = new Quads(letters, uniforms, { atlas: new Uniform(this.atlas) });
    // Letters drawn before the font came are drawn again. Without it, the fallback serves.
    // The first letters are by far the slowest, so they are painted before any fight.
    const begin = (): void => {
      this.glyphs.clear();
      for (const digit of "0123456789") this.glyph(digit);
    };
    document.fonts.load(font).then(begin, begin);
  }

  update(labels: readonly Label[], renderer: WebGLRenderer): void {
    const { floats } = this;
    let used = 0;
    for (const { text, numbers } of labels) {
      const size = numbers[LabelLayout.size] ?? 0;
      let x = numbers[LabelLayout.at] ?? 0;
      for (const letter of text) x -= (size * this.glyph(letter).advance) / 2;
      for (const letter of text) {
        if (used === floats.length) break;
        const { column, row, advance } = this.glyph(letter);
        floats[used++] = x + (size * advance) / 2;
        floats[used++] = numbers[LabelLayout.at + 1] ?? 0;
        floats[used++] = size;
        floats[used++] = column;
        floats[used++] = row;
        for (let part = 0; part < 4; part++)
          floats[used++] = numbers[LabelLayout.color + part] ?? 0;
        x += size * advance;
      }
    }
    this.quads.update(floats.subarray(0, used));
    // The whole atlas is 4 MB, which would take a slow phone longer than a frame.
    for (const row of this.freshRows) {
      const strip = new Texture(
        this.pen?.getImageData(0, row * cellPixels, atlasPixels, cellPixels),
      );
      renderer.copyTextureToTexture(strip, this.atlas, null, new Vector2(0, row * cellPixels));
    }
    this.freshRows.clear();
  }

  dispose(): void {
    this.quads.release();
    this.atlas.dispose();
  }

  private glyph(letter: string): Glyph {
    const known = this.glyphs.get(letter);
    if (known) return known;
    if (this.glyphs.size === cellsASide * cellsASide) this.glyphs.clear();
    const column = this.glyphs.size % cellsASide;
    const row = Math.floor(this.glyphs.size / cellsASide);
    const advance = this.paint(letter, column * cellPixels, row * cellPixels) + spacing;
    const glyph = { column, row, advance };
    this.glyphs.set(letter, glyph);
    this.freshRows.add(row);
    return glyph;
  }

  /** Paints the letter white on a black outline, and returns its width in ems. */
  private paint(letter: string, left: number, top: number): number {
    const { pen } = this;
    if (!pen) return 0;
    const x = left + cellPixels / 2;
    const y = top + cellPixels * 0.72;
    pen.clearRect(left, top, cellPixels, cellPixels);
    pen.font = font;
    pen.textAlign = "center";
    pen.lineJoin = "round";
    pen.lineWidth = 11;
    pen.fillStyle = "#fff";
    pen.strokeText(letter, x, y + 3);
    pen.strokeText(letter, x, y);
    pen.fillText(letter, x, y);
    return pen.measureText(letter).width / fontPixels;
  }
}
