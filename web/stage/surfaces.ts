// The GLSL of the materials that cover much of the screen. Each works from the world position.

export const surfaces = /* glsl */ `
#if defined(SEA) || defined(MAGMA)
vec2 scatter(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.xx + mixed.yz) * mixed.zy);
}

// Cells about a unit across: how far inside its cell a point is, and that cell's own number.
vec2 cells(vec2 at) {
  vec2 corner = floor(at - 0.5);
  float nearest = 9.0, second = 9.0, own = 0.0;
  for (int index = 0; index < 4; index++) {
    vec2 cell = corner + vec2(index & 1, index >> 1);
    vec2 chance = scatter(cell);
    float gap = distance(at, cell + 0.2 + 0.6 * chance);
    second = min(second, max(gap, nearest));
    if (gap < nearest) own = chance.x;
    nearest = min(nearest, gap);
  }
  return vec2(second - nearest, own);
}

// Slow, broad patches within 0..1.
float swell(vec2 at, float time) {
  return 0.5 + 0.25 * (sin(at.x + 1.7 * sin(at.y * 0.7 + time)) +
                       sin(at.y * 1.1 + 1.5 * sin(at.x * 0.6 - time)));
}
#endif

#ifdef SEA
vec3 sea(vec3 water) {
  vec2 at = vWorld.xz;
  float depth = swell(at * 0.11, seconds * 0.25);
  at += 0.7 * sin(at.yx * 0.9 + seconds * 1.1) + 0.2 * sin(at.yx * 2.1 - seconds * 1.5);
  float edge = cells(at * 0.27 + seconds * 0.04).x;
  float blur = fwidth(edge) + 0.01;
  float crest = 0.2 * swell(at * 0.45, seconds * 0.6) * (0.4 + 0.6 * depth) - 0.06;
  water *= mix(vec3(0.55, 0.68, 0.88), vec3(1.25, 1.2, 1.05), depth);
  water *= 1.0 + 0.1 * smoothstep(0.68, 0.74, swell(at * vec2(1.3, 2.6), seconds * 1.2));
  water += vec3(0.02, 0.08, 0.06) * (1.0 - smoothstep(0.0, 0.45, edge));
  return mix(water, vec3(0.85, 0.97, 1.0), 0.36 * (1.0 - smoothstep(-blur, blur, edge - crest)));
}
#endif

#ifdef MAGMA
// Plates of crust drift on the melt, and shrink where it runs hot.
vec3 magma(vec3 melt) {
  vec2 at = vWorld.xz + vec2(0.0, vWorld.y + seconds * 0.35);
  float heat = swell(at * 0.17, seconds * 0.3);
  at += 0.45 * sin(at.yx * 0.9 + seconds * 0.6) + 0.1 * sin(at.yx * 3.1);
  vec2 plate = cells(at * 0.3);
  float inside = plate.x - heat * 0.55 - 0.02;
  vec3 hot = mix(melt, vec3(1.0, 0.42, 0.03), 0.7 - 0.7 * smoothstep(-0.55, 0.05, inside));
  vec3 crust = melt * mix(vec3(0.9, 0.68, 0.8), vec3(0.62 + 0.14 * plate.y, 0.36, 1.0),
                          smoothstep(0.08, 0.45, inside));
  return mix(hot, crust, smoothstep(0.03, 0.09, inside));
}
#endif

#ifdef MIRROR
// A ceiling of lamps, as the floor gives it back.
vec3 sheen(vec3 floorColor) {
  vec3 sight = normalize(vWorld - eye);
  vec2 ceiling = vWorld.xz + sight.xz * 9.0 / max(0.1, -sight.y);
  float lamp = 1.0 - smoothstep(0.0, 0.2, length(fract(ceiling / 7.0 + seconds * 0.03) - 0.5));
  float streak = smoothstep(0.8, 0.9, sin((ceiling.x + ceiling.y) * 0.9));
  float grazing = pow(1.0 - abs(sight.y), 4.0);
  vec3 glints = (floorColor + 0.25) * (lamp * lamp * 0.5 + streak * 0.12);
  return glints + vec3(0.08, 0.04, 0.12) * grazing;
}
#endif

#ifdef GLASS
// A polished ball under a lamp at the upper left. \`facing\` is its normal as the eye sees it.
vec3 glass(vec3 lit, vec3 body, vec3 facing) {
  float edge = 1.0 - facing.z, strength = max(body.r, body.b);
  vec3 deep = pow(body / strength, vec3(4.5)) * strength * 0.36;
  float day = smoothstep(0.0, 0.92, dot(facing, vec3(-0.33, 0.44, 0.835)));
  vec3 color = mix(deep, mix(body, lit, 0.15), day * (1.0 - 0.9 * edge * edge));
  // The lamp's light passes through, and gathers on the far side.
  color += body * 0.5 * (1.0 - smoothstep(0.0, 0.5, distance(facing.xy, vec2(0.38, -0.6))));
  // The lower edge mirrors the pale surface that it stands on.
  float grazing = smoothstep(0.45, 0.8, edge) * smoothstep(0.0, 0.9, 0.4 * facing.x - facing.y);
  color = mix(color, vec3(0.6, 0.75, 0.9) * strength, grazing * 0.16);
  // The lamp itself with its glare, and a second, small one.
  vec2 pane = mat2(0.8, -0.6, 0.6, 0.8) * facing.xy;
  pane.y += pane.x * pane.x * 0.6 - 0.52;
  float fromLamp = length(pane * vec2(0.68, 1.0)), blur = fwidth(fromLamp) + 0.015;
  float shine = 1.0 - smoothstep(0.16 - blur, 0.16 + blur, fromLamp);
  shine += 0.22 * (1.0 - smoothstep(0.1, 0.45, fromLamp));
  shine += 0.8 * (1.0 - smoothstep(0.03, 0.08, distance(facing.xy, vec2(0.14, 0.66))));
  return mix(color, vec3(strength * 0.6 + 0.55), min(shine, 1.0));
}
#endif

#ifdef CUTAWAY
// Whether this pixel is near the eye or in a cone from it to the subject. The edge is dithered.
bool hidesSubject() {
  vec3 sight = subject - eye;
  float along = dot(vWorld - eye, sight) / dot(sight, sight);
  float aside = distance(vWorld, eye + sight * along) / max(along, 0.05);
  float clearOfEye = smoothstep(4.0, 4.4, vLook.z);
  float open = (1.0 - smoothstep(2.3, 2.7, aside) * clearOfEye) *
               (1.0 - smoothstep(0.92, 0.95, along)) * smoothstep(-0.3, 0.1, vWorld.y - subject.y);
  return open > fract(dot(floor(gl_FragCoord.xy), vec2(0.7549, 0.5698))) + 0.001;
}
#endif`;
