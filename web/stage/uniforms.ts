// What every shader knows of the frame. It is one array, which a change of shader sends in one call.
import { type Texture, Uniform } from "three";

const FIELDS = {
  toScreen: "mat4",
  toView: "mat4",
  /** Into the sun's clip space. */
  toSun: "mat4",
  eye: "vec3",
  /** 1 for an orthographic camera. */
  flatView: "float",
  subject: "vec3",
  seconds: "float",
  /** CSS pixels. */
  screen: "vec2",
  /** Device pixels. */
  screenHeight: "float",
  skyTop: "vec3",
  skyMiddle: "vec3",
  skyBottom: "vec3",
  fogRange: "vec2",
  towardSun: "vec3",
  sunlight: "vec3",
  ambient: "vec3",
  ground: "vec3",
} as const;
type Field = keyof typeof FIELDS;

const FLOATS = { float: 1, vec2: 2, vec3: 3, mat4: 16 };

const places = new Map<string, { first: number; floats: number }>();
let rows = 0;
let macros = "";
for (const [name, type] of Object.entries(FIELDS)) {
  places.set(name, { first: rows * 4, floats: FLOATS[type] });
  const own = Array.from({ length: Math.ceil(FLOATS[type] / 4) }, () => `frame[${rows++}]`);
  macros += `#define ${name} ${type}(${own})\n`;
}

/** GLSL that gives each field its name. */
export const frameFields = `uniform vec4 frame[${rows}];\n${macros}`;

export class SharedUniforms {
  readonly frame = new Uniform(new Float32Array(rows * 4));
  readonly bones = new Uniform<Texture | null>(null);
  readonly shadowMap = new Uniform<Texture | null>(null);
}

/** Copies the field's numbers from `source`, starting at `from`. */
export function setField(
  { frame }: SharedUniforms,
  field: Field,
  source: ArrayLike<number>,
  from = 0,
): void {
  const { first = 0, floats = 0 } = places.get(field) ?? {};
  for (let at = 0; at < floats; at++) frame.value[first + at] = source[from + at] ?? 0;
}
