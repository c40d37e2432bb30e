// The gradient backdrop, the sun with its shadows, and the light of sky and ground.
import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Matrix4,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from "three";
import { SkyLayout } from "../engine/layouts.gen";
import type { SharedUniforms } from "./materials";
import { skyColor } from "./shaders";

const shadowPixels = 1024;
const sunDistance = 40;
const origin = new Vector3();

export class Sky extends Group {
  // Three.js divides diffuse light by pi; with this, a colour of 1 lights a surface fully.
  private readonly sun = new DirectionalLight(undefined, Math.PI);
  private readonly ambient = new HemisphereLight(undefined, undefined, Math.PI);
  private readonly backdrop: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly towardSun = new Vector3();
  private readonly sunAxes = new Matrix4();

  constructor(private readonly uniforms: SharedUniforms) {
    super();
    this.backdrop = new Mesh(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({
        uniforms: { ...uniforms },
        depthWrite: false,
        vertexShader: "void main() { gl_Position = vec4(position.xy, 1.0, 1.0); }",
        fragmentShader: /* glsl */ `${skyColor}
          void main() {
            gl_FragColor = vec4(skyColor(), 1.0);
            #include <colorspace_fragment>
          }`,
      }),
    );
    this.backdrop.frustumCulled = false;
    // Last of the opaque draws, so that it fills only the pixels left over.
    this.backdrop.renderOrder = 999;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(shadowPixels, shadowPixels);
    this.sun.shadow.radius = 2;
    this.sun.shadow.bias = -0.0008;
    this.sun.shadow.normalBias = 0.04;
    this.add(this.backdrop, this.sun, this.sun.target, this.ambient);
  }

  setShadows(on: boolean): void {
    this.sun.castShadow = on;
  }

  update(sky: Float32Array, focus: Vector3): void {
    this.uniforms.skyTop.value.fromArray(sky, SkyLayout.top);
    this.uniforms.skyMiddle.value.fromArray(sky, SkyLayout.middle);
    this.uniforms.skyBottom.value.fromArray(sky, SkyLayout.bottom);
    this.uniforms.fogRange.value.fromArray(sky, SkyLayout.fog_start);
    this.sun.color.fromArray(sky, SkyLayout.sunlight);
    this.ambient.color.fromArray(sky, SkyLayout.ambient);
    this.ambient.groundColor.fromArray(sky, SkyLayout.ground).multiply(this.ambient.color);
    this.towardSun.fromArray(sky, SkyLayout.toward_sun).normalize();
    this.aimShadows(focus, sky[SkyLayout.shadow_reach] ?? 0);
    this.updateMatrixWorld();
  }

  release(): void {
    this.backdrop.geometry.dispose();
    this.backdrop.material.dispose();
    this.sun.dispose();
  }

  /** The shadow map moves by whole texels, or the edges of still shadows would crawl. */
  private aimShadows(focus: Vector3, reach: number): void {
    const { camera } = this.sun.shadow;
    Object.assign(camera, { left: -reach, right: reach, top: reach, bottom: -reach });
    camera.far = sunDistance * 2;
    camera.updateProjectionMatrix();

    const texel = (reach * 2) / shadowPixels;
    const centre = this.sun.target.position.copy(focus);
    centre.applyMatrix4(this.sunAxes.lookAt(this.towardSun, origin, camera.up).transpose());
    centre.divideScalar(texel).round().multiplyScalar(texel);
    centre.applyMatrix4(this.sunAxes.transpose());
    this.sun.position.copy(centre).addScaledVector(this.towardSun, sunDistance);
  }
}
