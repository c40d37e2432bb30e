// Generated from the C++ declarations by `./arcade regenerate`.

export const MaterialValues = ["lambert", "toon", "glossy", "glow", "veil", "water", "lava", "sea", "magma", "mirror", "cutaway", "glass", "sheer"] as const;
export type Material = (typeof MaterialValues)[number];

export const MarkShapeValues = ["bar", "arrow"] as const;
export type MarkShape = (typeof MarkShapeValues)[number];

export const RunLayout = {
  address: 0,
  count: 1,
  words: 2,
} as const;

export const FrameHeaderLayout = {
  camera: 0,
  sky: 8,
  seconds: 32,
  moved: 33,
  music: 34,
  haptic_ms: 35,
  batches: 36,
  bones: 38,
  labels: 40,
  text: 42,
  marks: 44,
  cues: 46,
  subject: 48,
  words: 51,
} as const;

export const BatchHeaderLayout = {
  revision: 0,
  material: 1,
  casts_shadow: 2,
  layer: 3,
  shows_through: 4,
  reflected: 5,
  picture: 6,
  cut_out: 7,
  two_sided: 8,
  vertices: 9,
  indices: 11,
  instances: 13,
  words: 15,
} as const;

export const ClipHeaderLayout = {
  rate: 0,
  channels: 1,
  samples: 2,
  words: 4,
} as const;

export const CameraLayout = {
  eye: 0,
  target: 3,
  field_of_view: 6,
  flat_height: 7,
  words: 8,
} as const;

export const SkyLayout = {
  top: 0,
  middle: 3,
  bottom: 6,
  fog_start: 9,
  fog_end: 10,
  toward_sun: 11,
  sunlight: 14,
  ambient: 17,
  shadow_reach: 20,
  ground: 21,
  words: 24,
} as const;

export const VertexLayout = {
  position: 0,
  normal: 3,
  color: 6,
  alpha: 9,
  bone: 10,
  second_bone: 11,
  second_share: 12,
  tinted: 13,
  sway: 14,
  glow: 15,
  uv: 16,
  words: 18,
} as const;

export const PlaceLayout = {
  x: 0,
  y: 3,
  z: 6,
  origin: 9,
  words: 12,
} as const;

export const StyleLayout = {
  tint: 0,
  alpha: 3,
  flash: 4,
  pose: 5,
  words: 6,
} as const;

export const InstanceLayout = {
  place: 0,
  style: 12,
  words: 18,
} as const;

export const LabelLayout = {
  at: 0,
  size: 2,
  color: 3,
  alpha: 6,
  start: 7,
  length: 8,
  words: 9,
} as const;

export const MarkLayout = {
  shape: 0,
  at: 1,
  size: 3,
  angle: 5,
  color: 6,
  alpha: 9,
  fill: 10,
  trail: 11,
  words: 12,
} as const;

export const CueLayout = {
  sound: 0,
  volume: 1,
  pitch: 2,
  pan: 3,
  words: 4,
} as const;
