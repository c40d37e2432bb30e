// The sun's direction, and the shadow map that is drawn from it.
import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  OrthographicCamera,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { SkyLayout } from "../engine/layouts.gen";
import { DrawList } from "./draw-list";
import { shadowPixels } from "./shaders";
import { type SharedUniforms, setField } from "./uniforms";

const distance = 40;
const origin = new Vector3();

export class Sun {
  readonly casters = new DrawList();
  private readonly map = new WebGLRenderTarget(shadowPixels, shadowPixels, {
    depthTexture: Object.assign(new DepthTexture(shadowPixels, shadowPixels), {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    }),
  });
  private readonly camera = new OrthographicCamera(-1, 1, 1, -1, 0.5, distance * 2);
  private readonly toward = new Vector3();
  private readonly centre = new Vector3();
  private readonly axes = new Matrix4();

  constructor(private readonly uniforms: SharedUniforms) {
    uniforms.shadowMap.value = this.map.depthTexture;
  }

  /** The shadow map moves by whole texels, or the edges of still shadows would crawl. */
  aim(sky: Float32Array, focus: Vector3): void {
    const { camera, toward, centre, axes } = this;
    const reach = sky[SkyLayout.shadow_reach] ?? 0;
    camera.zoom = 1 / reach;
    camera.updateProjectionMatrix();
    toward.fromArray(sky, SkyLayout.toward_sun).normalize();
    const texel = (reach * 2) / shadowPixels;
    centre.copy(focus).applyMatrix4(axes.identity().lookAt(toward, origin, camera.up).transpose());
    centre.divideScalar(texel).round().multiplyScalar(texel);
    centre.z += distance;
    axes.setPosition(centre.negate()).premultiply(camera.projectionMatrix);
    setField(this.uniforms, "towardSun", toward.toArray());
    setField(this.uniforms, "toSun", axes.elements);
  }

  drawShadows(renderer: WebGLRenderer): void {
    renderer.setRenderTarget(this.map);
    renderer.render(this.casters, this.camera);
    renderer.setRenderTarget(null);
  }

  dispose(): void {
    this.map.dispose();
  }
}
