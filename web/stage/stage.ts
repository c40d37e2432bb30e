// Turns any game's frame into Three.js draws. It knows no game.
import {
  type Camera,
  MathUtils,
  Matrix4,
  OrthographicCamera,
  PerspectiveCamera,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Batch, Frame } from "../engine/frame";
import { CameraLayout } from "../engine/layouts.gen";
import { BatchMesh } from "./batch-mesh";
import { BoneTexture } from "./bone-texture";
import { DrawList } from "./draw-list";
import { Lettering } from "./lettering";
import { marks } from "./marks";
import { Materials } from "./materials";
import { Pictures } from "./pictures";
import { Quads } from "./quads";
import { Sky } from "./sky";
import { Sun } from "./sun";
import { SharedUniforms, setField } from "./uniforms";

/** Of the last frame, the shadow pass included. */
export interface StageStats {
  readonly draw_calls: number;
  readonly triangles: number;
  readonly geometries: number;
  readonly textures: number;
}

const WARM_UP_FRAMES = 12;
/** A smaller mesh goes to the GPU unnoticed when it is first drawn. */
const LARGE_INDICES = 12_000;

export class Stage {
  readonly pictures = new Pictures();
  private readonly renderer: WebGLRenderer;
  private readonly scene = new DrawList();
  private readonly deepCamera = new PerspectiveCamera(40, 1, 1, 240);
  private readonly flatCamera = new OrthographicCamera(-1, 1, 1, -1, 1, 240);
  private readonly focus = new Vector3();
  private readonly toScreen = new Matrix4();
  private readonly uniforms = new SharedUniforms();
  private readonly materials = new Materials(this.uniforms);
  private readonly sky = new Sky(this.uniforms);
  private readonly sun = new Sun(this.uniforms);
  private readonly bones = new BoneTexture();
  private readonly marks = new Quads(marks, this.uniforms);
  private readonly lettering = new Lettering(this.uniforms);
  private readonly meshes: BatchMesh[] = [];
  /** Meshes that were made before their first use. */
  private readonly ahead: BatchMesh[] = [];
  private framesDrawn = 0;
  private shadows = true;

  /** Throws where there is no WebGL 2. */
  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    // Asking for a shader's log waits until it has compiled.
    this.renderer.debug.checkShaderErrors = import.meta.env.DEV;
    this.renderer.sortObjects = false;
    for (const pass of [this.sky, this.marks, this.lettering.quads]) this.scene.insert(pass);
  }

  resize(cssWidth: number, cssHeight: number, pixelRatio: number): void {
    this.renderer.setDrawingBufferSize(cssWidth, cssHeight, pixelRatio);
    setField(this.uniforms, "screen", [cssWidth, cssHeight]);
    setField(this.uniforms, "screenHeight", [cssHeight * pixelRatio]);
    this.deepCamera.aspect = cssWidth / cssHeight;
  }

  setShadows(on: boolean): void {
    this.shadows = on;
    this.materials.setShadows(on);
  }

  draw(frame: Frame): void {
    const camera = this.aim(frame.camera());
    const sky = frame.sky();
    this.sky.update(sky);
    this.sun.aim(sky, this.focus);
    setField(this.uniforms, "seconds", [frame.seconds]);
    setField(this.uniforms, "subject", frame.subject());
    this.uniforms.bones.value = this.bones.update(frame.bones());
    const batches = frame.batches();
    const mirrored = batches.some((batch) => batch.count > 0 && batch.material === "mirror");
    let index = 0;
    for (const batch of batches) this.meshFor(index++, batch).update(batch, mirrored);
    this.marks.update(frame.marks());
    this.lettering.update(frame.labels(), this.renderer);

    // Set each frame, as a restored context starts afresh. Three.js would count only the last pass.
    this.renderer.info.autoReset = false;
    this.renderer.info.reset();
    if (this.framesDrawn === 0) this.compileVisible(camera);
    else this.warmUp(camera);
    if (this.shadows) this.sun.drawShadows(this.renderer);
    this.renderer.render(this.scene, camera);
    this.framesDrawn++;
  }

  stats(): StageStats {
    const { render, memory } = this.renderer.info;
    return {
      draw_calls: render.calls,
      triangles: render.triangles,
      geometries: memory.geometries,
      textures: memory.textures,
    };
  }

  dispose(): void {
    for (const mesh of this.meshes) mesh.release();
    this.materials.dispose();
    this.pictures.dispose();
    this.sky.release();
    this.sun.dispose();
    this.bones.dispose();
    this.marks.release();
    this.lettering.dispose();
    this.renderer.dispose();
  }

  /** Started together, shaders compile side by side. A draw would wait for each in turn. */
  private compileVisible(camera: Camera): void {
    for (const pass of this.meshes.flatMap((mesh) => mesh.passes))
      if (pass.visible) this.renderer.compile(pass, camera);
  }

  /** Readies one mesh at a time: first its shaders, and once those have had time, its buffers. */
  private warmUp(camera: Camera): void {
    const turn = this.framesDrawn % WARM_UP_FRAMES;
    if (this.framesDrawn === 1) this.renderer.compile(this.scene, camera);
    const passes = this.ahead[0]?.passes.filter((pass) => pass.parent) ?? [];
    if (turn === 1) for (const pass of passes) this.renderer.compile(pass, camera);
    if (turn !== 0) return;
    this.ahead.shift()?.warm();
  }

  private aim(wanted: Float32Array): OrthographicCamera | PerspectiveCamera {
    const top = (wanted[CameraLayout.flat_height] ?? 0) / 2;
    const right = top * this.deepCamera.aspect;
    Object.assign(this.flatCamera, { left: -right, right, top, bottom: -top });
    this.deepCamera.fov = MathUtils.radToDeg(wanted[CameraLayout.field_of_view] ?? 0);
    const camera = top > 0 ? this.flatCamera : this.deepCamera;
    camera.position.fromArray(wanted, CameraLayout.eye);
    camera.lookAt(this.focus.fromArray(wanted, CameraLayout.target));
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.toScreen.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    setField(this.uniforms, "toScreen", this.toScreen.elements);
    setField(this.uniforms, "toView", camera.matrixWorldInverse.elements);
    setField(this.uniforms, "eye", wanted, CameraLayout.eye);
    setField(this.uniforms, "flatView", [Number(top > 0)]);
    return camera;
  }

  private meshFor(index: number, batch: Batch): BatchMesh {
    const known = this.meshes[index];
    if (known?.fits(batch)) return known;
    known?.release();
    const { materials, pictures, scene, sun } = this;
    const mesh = new BatchMesh(batch, { materials, pictures, scene, casters: sun.casters });
    this.meshes[index] = mesh;
    if (this.framesDrawn > 0 && batch.count === 0 && batch.indices().length > LARGE_INDICES)
      this.ahead.push(mesh);
    return mesh;
  }
}
