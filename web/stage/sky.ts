// The gradient backdrop, and the light of the sun, the sky and the ground.
import { Mesh, PlaneGeometry, type RawShaderMaterial } from "three";
import { SkyLayout } from "../engine/layouts.gen";
import { createMaterial } from "./materials";
import { type SharedUniforms, setField } from "./uniforms";

export class Sky extends Mesh<PlaneGeometry, RawShaderMaterial> {
  constructor(private readonly uniforms: SharedUniforms) {
    super(
      new PlaneGeometry(2, 2),
      createMaterial(uniforms, {
        depthWrite: false,
        vertexShader: "in vec2 position; void main() { gl_Position = vec4(position, 1.0, 1.0); }",
        fragmentShader: "void main() { show(skyColor(), 1.0); }",
      }),
    );
    // Last of the opaque draws, so that it fills only the pixels left over.
    this.renderOrder = 999;
  }

  update(sky: Float32Array): void {
    setField(this.uniforms, "skyTop", sky, SkyLayout.top);
    setField(this.uniforms, "skyMiddle", sky, SkyLayout.middle);
    setField(this.uniforms, "skyBottom", sky, SkyLayout.bottom);
    setField(this.uniforms, "fogRange", sky, SkyLayout.fog_start);
    setField(this.uniforms, "sunlight", sky, SkyLayout.sunlight);
    setField(this.uniforms, "ambient", sky, SkyLayout.ambient);
    setField(this.uniforms, "ground", sky, SkyLayout.ground);
  }

  release(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
