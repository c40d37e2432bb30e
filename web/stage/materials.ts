// The stage's named materials: Three.js's own, taught skinning, tint, wind, rim light and fog.
import {
  AdditiveBlending,
  BackSide,
  Color,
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
} from "three";
import type { MaterialName } from "../engine/frame";
import * as glsl from "./shaders";

export type Materials = Record<MaterialName | "ink" | "silhouette" | "depth", Material>;

/** What every material shares, set once a frame. */
export class SharedUniforms {
  readonly bones = new Uniform<Texture | null>(null);
  readonly seconds = new Uniform(0);
  readonly skyTop = new Uniform(new Color());
  readonly skyMiddle = new Uniform(new Color());
  readonly skyBottom = new Uniform(new Color());
  readonly fogRange = new Uniform(new Vector2());
  /** Device pixels. */
  readonly screenHeight = new Uniform(1);
}

export function createMaterials(uniforms: SharedUniforms): Materials {
  const extend = (material: Material, flag: string): Material => {
    material.customProgramCacheKey = () => flag;
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, uniforms);
      shader.vertexShader = `#define ${flag}\n${shader.vertexShader}`
        .replace("void main() {", glsl.vertexHead)
        .replace("#include <beginnormal_vertex>", glsl.vertexNormal)
        .replace("#include <begin_vertex>", glsl.vertexPosition);
      if (material instanceof MeshDepthMaterial) return;
      shader.fragmentShader = `#define ${flag}\n${shader.fragmentShader}`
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
    glow: extend(new MeshBasicMaterial({ ...blended, blending: AdditiveBlending }), "ADDS_LIGHT"),
    veil: extend(new MeshBasicMaterial(blended), "VEIL"),
    water: extend(new MeshBasicMaterial(blended), "WATER"),
    lava: extend(new MeshBasicMaterial(blended), "LAVA"),
    ink: extend(new MeshBasicMaterial({ side: BackSide }), "INK"),
    silhouette: extend(
      new MeshBasicMaterial({ depthFunc: GreaterDepth, depthWrite: false }),
      "SILHOUETTE",
    ),
    depth: extend(new MeshDepthMaterial(), "DEPTH"),
  };
}
