// The stage's named materials. Three.js's own would send some thirty uniforms at each change.
import {
  AdditiveBlending,
  BackSide,
  CustomBlending,
  DoubleSide,
  GLSL3,
  GreaterDepth,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Uniform,
} from "three";
import type { MaterialName } from "../engine/frame";
import { fragmentHead, fragmentShader, vertexHead, vertexShader } from "./shaders";
import type { SharedUniforms } from "./uniforms";

export const blended = {
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
};
const behind = { depthFunc: GreaterDepth, depthWrite: false };

export type PassName = MaterialName | "ink" | "silhouette" | "reflection" | "shadow" | "thinShadow";

/** Each one's flags in the shaders, and its state. Solid ones are drawn in this order. */
const LOOKS: Record<PassName, [flags: string, state?: ShaderMaterialParameters]> = {
  lambert: ["LIT"],
  toon: ["LIT TOON"],
  glossy: ["LIT GLOSSY"],
  glass: ["LIT GLASS"],
  sheer: ["LIT TOON BLENDED", { transparent: true, depthWrite: false, forceSinglePass: true }],
  glow: ["BLENDED ADDS_LIGHT", { ...blended, blending: AdditiveBlending }],
  veil: ["BLENDED", blended],
  water: ["BLENDED WATER", blended],
  lava: ["BLENDED LAVA", blended],
  sea: ["SEA"],
  magma: ["MAGMA"],
  mirror: ["LIT MIRROR"],
  cutaway: ["LIT CUTAWAY"],
  // Blended, yet not `transparent`, which would put it after everything solid.
  reflection: ["BLENDED REFLECTION", { ...behind, blending: CustomBlending, side: BackSide }],
  ink: ["INK", { side: BackSide }],
  silhouette: ["SILHOUETTE", behind],
  // A solid's far side casts its shadow, so that its lit side does not shade itself.
  shadow: ["SHADOW", { colorWrite: false, side: BackSide }],
  thinShadow: ["SHADOW", { colorWrite: false, side: DoubleSide }],
};

/** How one batch's material differs from the plain one of its name. */
export interface Variant {
  /** Multiplies its colour and alpha. */
  picture?: Texture | undefined;
  cutOut?: boolean;
  twoSided?: boolean;
}

/** Its shaders may use the frame's fields, and the fragment shader `skyColor` and `show`. */
export function createMaterial(
  shared: SharedUniforms,
  own: ShaderMaterialParameters,
): RawShaderMaterial {
  return new RawShaderMaterial({
    ...own,
    glslVersion: GLSL3,
    uniforms: { ...shared, ...own.uniforms },
    vertexShader: vertexHead + own.vertexShader,
    fragmentShader: fragmentHead + own.fragmentShader,
  });
}

export class Materials {
  private readonly made = new Map<string, RawShaderMaterial>();
  private shadows = true;

  constructor(private readonly uniforms: SharedUniforms) {
    for (const name of Object.keys(LOOKS)) this.get(name as PassName);
  }

  get(
    name: PassName,
    { picture, cutOut = false, twoSided = false }: Variant = {},
  ): RawShaderMaterial {
    const key = `${name} ${picture?.id} ${cutOut} ${twoSided}`;
    const [flags, state] = LOOKS[name];
    const defines = Object.fromEntries(flags.split(" ").map((flag) => [flag, true]));
    const material =
      this.made.get(key) ??
      createMaterial(this.uniforms, {
        ...state,
        ...(twoSided && { side: DoubleSide }),
        vertexShader,
        fragmentShader,
        defines: {
          ...defines,
          PICTURE: !!picture,
          CUT_OUT: cutOut,
          TWO_SIDED: twoSided,
          SHADED: !!defines.LIT && this.shadows,
        },
        uniforms: { picture: new Uniform(picture) },
      });
    this.made.set(key, material);
    return material;
  }

  setShadows(on: boolean): void {
    if (on === this.shadows) return;
    this.shadows = on;
    for (const material of this.made.values()) {
      material.defines.SHADED = on && !!material.defines.LIT;
      material.needsUpdate = true;
    }
  }

  dispose(): void {
    for (const material of this.made.values()) material.dispose();
  }
}
