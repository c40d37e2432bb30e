// A stand-in for WebGL, for tests that look at no picture of the scene. In software, a context's
// shaders and buffers cost more than all else that such a test does.

/** Runs in the page. Three.js goes through all its work, and counts its draws as ever. */
export function blindfold() {
  const real = WebGL2RenderingContext.prototype;
  const answers = {
    getParameter: (name) => (name === real.VERSION ? "WebGL 2.0" : (boxes[name] ?? 4096)),
    getShaderPrecisionFormat: () => ({ precision: 23 }),
    getContextAttributes: () => ({}),
    getProgramParameter: () => 0,
  };
  const boxes = { [real.VIEWPORT]: [0, 0, 1, 1], [real.SCISSOR_BOX]: [0, 0, 1, 1] };
  const standIn = {};
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(real))) {
    const call = answers[name] ?? (name.startsWith("create") ? () => ({}) : () => null);
    standIn[name] = typeof value === "function" ? call : value;
  }
  const contexts = new WeakMap();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    if (kind !== "webgl2" || window.realWebGl) return getContext.call(this, kind, ...rest);
    if (!contexts.has(this)) contexts.set(this, Object.create(standIn));
    return contexts.get(this);
  };
}
