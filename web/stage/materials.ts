// The stage's named materials: Three.js's own, taught skinning, tint, wind, rim light and fog.
import {
  AdditiveBlending,
  BackSide,
  Color,
  CustomBlending,
  DoubleSide,
  GreaterDepth,
  type Material,
  MeshBasicMaterial,
  MeshDepthMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  MeshToonMaterial,
  type Texture,
  Uniform,
  Vector2,
  Vector3,
} from "three";
import type { MaterialName } from "../engine/frame";
import * as glsl from "./shaders";

type ExtraPass = "ink" | "silhouette" | "reflection" | "depth";
export type Materials = Record<MaterialName | ExtraPass, Material>;

/** What every material shares, set once a frame. */
export class SharedUniforms {
  readonly bones = new Uniform<Texture | null>(null);
  readonly seconds = new Uniform(0);
  readonly skyTop = new Uniform(new Color());
  readonly skyMiddle = new Uniform(new Color());
  readonly skyBottom = new Uniform(new Color());
  readonly fogRange = new Uniform(new Vector2());
  readonly subject = new Uniform(new Vector3());
  /** Device pixels. */
  readonly screenHeight = new Uniform(1);
}

export function createMaterials(uniforms: SharedUniforms): Materials {
  const extend = (material: Material, ...flags: string[]): Material => {
    const defines = flags.map((flag) => `#define ${flag}\n`).join("");
    material.customProgramCacheKey = () => defines;
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, uniforms);
      shader.vertexShader = (defines + shader.vertexShader)
        .replace("void main() {", glsl.vertexHead)
        .replace("#include <beginnormal_vertex>", glsl.vertexNormal)
        .replace("#include <begin_vertex>", glsl.vertexPosition);
      if (material instanceof MeshDepthMaterial) return;
      shader.fragmentShader = (defines + shader.fragmentShader)
        .replace("void main() {", glsl.fragmentHead)
        .replace("#include <color_fragment>", glsl.fragmentColor)
        .replace("#include <opaque_fragment>", glsl.fragmentLight);
    };
    return material;
  };
  const blended = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
  return {
    lambert: extend(new MeshLambertMaterial(), "LIT"),
    toon: extend(new MeshToonMaterial(), "LIT"),
    glossy: extend(new MeshPhongMaterial({ shininess: 36, specular: 0x777777 }), "LIT"),
    glass: extend(new MeshLambertMaterial(), "LIT", "GLASS"),
    glow: extend(new MeshBasicMaterial({ ...blended, blending: AdditiveBlending }), "ADDS_LIGHT"),
    veil: extend(new MeshBasicMaterial(blended), "VEIL"),
    water: extend(new MeshBasicMaterial(blended), "WATER"),
    lava: extend(new MeshBasicMaterial(blended), "LAVA"),
    sea: extend(new MeshBasicMaterial(), "SEA"),
    magma: extend(new MeshBasicMaterial(), "MAGMA"),
    mirror: extend(new MeshLambertMaterial(), "LIT", "MIRROR"),
    cutaway: extend(new MeshLambertMaterial(), "LIT", "CUTAWAY"),
    // Blended, yet not `transparent`, which would put it after everything solid.
    reflection: extend(
      new MeshBasicMaterial({
        depthFunc: GreaterDepth,
        depthWrite: false,
        blending: CustomBlending,
      }),
      "REFLECTION",
    ),
    ink: extend(new MeshBasicMaterial({ side: BackSide }), "INK"),
    silhouette: extend(
      new MeshBasicMaterial({ depthFunc: GreaterDepth, depthWrite: false }),
      "SILHOUETTE",
    ),
    depth: extend(new MeshDepthMaterial(), "DEPTH"),
  };
}
