// Three.js's renderer names every feature, so no bundler can drop those that the stage never uses.
import type { Plugin } from "vite";

/** The stage has its own shaders, which include these. */
const USED_CHUNKS = ["common", "colorspace_pars_fragment", "shadowmap_pars_fragment"];

/** Parts of the renderer, and as much of each as it touches while the part is not in use. */
const STAND_INS = {
  "new WebXRManager( _this, _gl )": `Object.assign(new EventDispatcher(), {
    enabled: false, isPresenting: false, getEnvironmentBlendMode() {}, dispose() {} })`,
  "new WebGLEnvironments( _this )": "{ get: (none) => none, dispose() {} }",
  "new WebGLUniformsGroups( _gl, info, capabilities, state )": "{ dispose() {} }",
  "new WebGLMorphtargets( _gl, capabilities, textures )": "null",
  "new WebGLOutput( _outputBufferType, canvas.width, canvas.height, antialias, depth, stencil )":
    "null",
  "new WebGLShadowMap( _this, objects, capabilities )": "{ render() {} }",
  "= getDFGLUT()": "= null",
};

export function slimThree(): Plugin {
  const unused = new RegExp(`^\\t(?!(?:${USED_CHUNKS.join("|")}):)(\\w+): [\\w$]+`, "gm");
  return {
    name: "slim-three",
    transform(whole, id) {
      if (!id.endsWith("/three/build/three.module.js")) return null;
      let code = whole.replace(/const ShaderChunk = \{[^}]*/, (all) =>
        all.replace(unused, '$1: ""'),
      );
      for (const [part, standIn] of Object.entries(STAND_INS)) {
        if (!code.includes(part)) this.error(`This version of Three.js has no "${part}".`);
        code = code.replace(part, standIn);
      }
      return { code, map: null };
    },
  };
}
