// What a test that neither looks nor listens can do without: WebGL, the sounds' worker, the page's
// own pixels and the machine's gamepads.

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
    if (kind !== "webgl2" || window.withoutStandIns) return getContext.call(this, kind, ...rest);
    if (!contexts.has(this)) contexts.set(this, Object.create(standIn));
    return contexts.get(this);
  };
}

/** Runs in the page. A muted game asks nothing of its sounds' worker, which need not start. */
export function muffle() {
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
      /\/worker-/.test(url) && !window.withoutStandIns
        ? { postMessage() {}, terminate() {} }
        : new Real(url, options),
  });
}

/** Runs in the page. It is laid out and takes presses as ever, but Chromium rasterises none of it. */
export function veil() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets.push(sheet);
}

/**
 * Runs in the page. Asking for pads, or listening for them on the window, has Chromium poll the
 * machine's own 250 times a second. A test announces its pads on the document.
 */
export function unplugPads() {
  Navigator.prototype.getGamepads = () => [];
  const listen = addEventListener;
  window.addEventListener = (type, ...rest) =>
    listen.call(type.startsWith("gamepad") ? document : window, type, ...rest);
}
