// The GLSL of a batch. A material picks its parts by flags.
import { InstanceLayout, StyleLayout, VertexLayout } from "../engine/layouts.gen";
import { surfaces } from "./surfaces";
import { frameFields } from "./uniforms";

export const shadowPixels = 1024;

export const vertexHead = /* glsl */ `
precision highp float;
precision highp int;
${frameFields}`;

export const fragmentHead = /* glsl */ `${vertexHead}
#include <colorspace_pars_fragment>
out vec4 shown;
void show(vec3 color, float alpha) { shown = sRGBTransferOETF(vec4(color, alpha)); }

// The backdrop's colour at this pixel, which is also the colour of the fog there.
vec3 skyColor() {
  float height = gl_FragCoord.y / screenHeight;
  return mix(mix(skyBottom, skyMiddle, smoothstep(-0.1, 0.55, height)), skyTop,
             smoothstep(0.45, 1.1, height));
}
`;

/** A record comes as a matrix and the rest, since Three.js checks each attribute at each draw. */
function words(record: "vertex" | "instance", first: number, count = 1): string {
  const word = (at: number): string =>
    at < 16 ? `${record}[${at >> 2}][${at & 3}]` : `${record}Rest[${at - 16}]`;
  return Array.from({ length: count }, (_, index) => word(first + index)).join();
}
const ofVertex = (first: number, count?: number): string => words("vertex", first, count);
const ofStyle = (first: number, count?: number): string =>
  words("instance", InstanceLayout.style + first, count);

const passedOn = (way: "in" | "out"): string => /* glsl */ `
${way} vec4 vPaint;
${way} vec3 vWorld;
${way} vec3 vLook; // flash, glow, distance
#ifdef LIT
  ${way} vec3 vNormal;
#endif
#ifdef SHADED
  ${way} vec4 vInSun;
#endif
#ifdef PICTURE
  ${way} vec2 vUv;
#endif`;

export const vertexShader = /* glsl */ `
layout(location = 0) in mat4 vertex;
in mat4 instance;
in vec4 vertexRest, instanceRest;
uniform highp sampler2D bones;
${passedOn("out")}

// A bone is twelve floats in three texels, and no bone is split between rows.
mat4x3 bone(float index) {
  int first = int(${ofStyle(StyleLayout.pose)} + index + 0.5) * 3;
  int width = textureSize(bones, 0).x;
  ivec2 at = ivec2(first % width, first / width);
  return mat4x3(texelFetch(bones, at, 0), texelFetch(bones, at + ivec2(1, 0), 0),
                texelFetch(bones, at + ivec2(2, 0), 0));
}

void main() {
  mat4x3 place = mat4x3(${words("instance", InstanceLayout.place, 12)});
  mat3 axes = mat3(place);
  vec3 joints = vec3(${ofVertex(VertexLayout.bone, 3)});
  vec3 traits = vec3(${ofVertex(VertexLayout.tinted, 3)}); // tinted, sway, glow
  vec4 normal = vec4(${ofVertex(VertexLayout.normal, 3)}, 0.0);
  vec4 tint = vec4(${ofStyle(StyleLayout.tint, 4)});
  mat4x3 skin = mat4x3(1.0);
  if (joints.x >= 0.0) skin = bone(joints.x);
  if (joints.z > 0.0) skin += (bone(joints.y) - skin) * joints.z;

  vec3 transformed = skin * vec4(${ofVertex(VertexLayout.position, 3)}, 1.0);
  #ifdef INK
    transformed += skin * normal * 0.028;
  #endif
  vWorld = place * vec4(transformed, 1.0);
  float gust = seconds * 1.7 + vWorld.x * 0.45 + vWorld.z * 0.3;
  transformed.xz += traits.y * vec2(sin(gust) + 0.4 * sin(gust * 2.3), 0.6 * cos(gust * 1.3));
  vPaint = vec4(${ofVertex(VertexLayout.color, 4)});
  vPaint *= vec4(mix(vec3(1.0), tint.rgb, traits.x), tint.a);
  #ifdef INK
    // A normal longer than a unit makes a bold line. It is darker, widens with distance, and stands
    // back from the eye so that no sliver of it shows through a part that lies just over it.
    if (length(normal) > 1.05) {
      vec3 sight = vWorld - eye;
      vPaint.rgb *= 0.15;
      transformed += skin * normal * 0.016 * smoothstep(8.0, 28.0, length(sight));
      transformed += inverse(axes) * normalize(sight) * 0.04;
    }
  #endif
  vec4 world = vec4(place * vec4(transformed, 1.0), 1.0);
  vLook = vec3(${ofStyle(StyleLayout.flash)}, traits.z, distance(vWorld, eye));
  #ifdef LIT
    // Dividing by each axis's squared length stands in for the inverse transpose.
    vec3 stretch = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    vNormal = normalize(axes * (skin * normal / stretch));
  #endif
  #ifdef SHADED
    vInSun = toSun * (world + vec4(vNormal * 0.04, 0.0)) * 0.5 + 0.5;
  #endif
  #ifdef PICTURE
    vUv = vec2(${ofVertex(VertexLayout.uv, 2)});
  #endif
  #ifdef REFLECTION
    world.y = -world.y;
  #endif
  #ifdef SHADOW
    gl_Position = toSun * world;
  #else
    gl_Position = toScreen * world;
  #endif
}`;

const light = /* glsl */ `
#ifdef SHADED
  #define USE_SHADOWMAP
  #define SHADOWMAP_TYPE_PCF
  precision highp sampler2DShadow;
  #include <common>
  #include <shadowmap_pars_fragment>
  uniform sampler2DShadow shadowMap;
#endif

vec3 light(vec3 body, vec3 normal) {
  vec3 sun = sunlight;
  #ifdef SHADED
    vec4 inSun = vInSun;
    #ifdef TWO_SIDED
      // The point that is looked up stands off the front, so a back's is brought round to its side.
      if (!gl_FrontFacing) inSun += toSun * vec4(normal * 0.04, 0.0);
    #endif
    sun *= getShadow(shadowMap, vec2(${shadowPixels}), 1.0, -0.0008, 2.0, inSun);
  #endif
  float facing = dot(normal, towardSun);
  #ifdef TOON
    float soft = fwidth(facing) * 0.5;
    sun *= mix(0.7, 1.0, smoothstep(0.4 - soft, 0.4 + soft, facing));
  #else
    sun *= max(facing, 0.0);
  #endif
  // The sky and the ground, with a little more from straight above.
  vec3 around = ambient * mix(ground, vec3(1.0), normal.y * 0.5 + 0.5) * (0.96 + normal.y * 0.14);
  vec3 lit = body * (sun + around);
  vec3 towardEye = normalize(eye - vWorld);
  #ifdef GLOSSY
    vec3 sight = mix(towardEye, vec3(0.0, 0.0, 1.0) * mat3(toView), flatView);
    vec3 between = normalize(towardSun + sight);
    float mirrored = mix(0.185, 1.0, pow(1.0 - clamp(dot(sight, between), 0.0, 1.0), 5.0));
    lit += sun * mirrored * 4.75 * pow(clamp(dot(normal, between), 0.0, 1.0), 36.0);
  #endif
  float rim = 1.0 - clamp(dot(normal, towardEye), 0.0, 1.0);
  lit += rim * rim * rim * 0.42 * mix(body, skyBottom, 0.4);
  return mix(lit, body * 1.2, vLook.y);
}`;

export const fragmentShader = /* glsl */ `
${passedOn("in")}
uniform sampler2D picture;

// Drifting veins within 0..1, which run down whatever is upright.
float veins(float speed) {
  vec2 at = vWorld.xz * 5.0 + vec2(0.0, vWorld.y * 1.6 + seconds * speed);
  at += 0.8 * sin(at.yx * 1.3 + seconds * speed * 0.4);
  return 1.0 - abs(sin(at.x) + sin(at.y * 0.8 + at.x * 0.4)) * 0.5;
}

${surfaces}
#ifdef LIT
${light}
#endif

void main() {
  vec4 paint = vPaint;
  #ifdef PICTURE
    paint *= texture(picture, vUv);
  #endif
  #ifdef CUT_OUT
    if (paint.a < 0.5) discard;
  #endif
  #ifdef SHADOW
    shown = vec4(1.0);
    return;
  #endif
  #if defined(INK)
    paint.rgb = paint.rgb * vec3(0.14, 0.06, 0.06) + vec3(0.02, 0.012, 0.035);
  #elif defined(SILHOUETTE)
    paint.rgb = mix(paint.rgb, vec3(1.0, 0.85, 0.4), 0.3);
  #elif defined(WATER)
    paint.rgb = mix(paint.rgb, vec3(0.9, 0.97, 1.0),
                           0.5 * smoothstep(0.86, 0.93, veins(4.0)));
  #elif defined(LAVA)
    float heat = veins(1.2);
    paint.rgb = mix(paint.rgb * (0.65 + 0.45 * heat), vec3(1.0, 0.72, 0.12),
                           smoothstep(0.72, 1.0, heat));
  #elif defined(SEA)
    paint.rgb = sea(paint.rgb);
  #elif defined(MAGMA)
    paint.rgb = magma(paint.rgb);
  #elif defined(REFLECTION)
    paint *= vec4(vec3(0.55), 0.5 / (1.0 + 0.25 * abs(vWorld.y)));
  #elif defined(CUTAWAY)
    if (hidesSubject()) discard;
  #endif

  vec3 color = paint.rgb;
  #ifdef LIT
    vec3 normal = normalize(vNormal);
    #ifdef TWO_SIDED
      if (!gl_FrontFacing) normal = -normal;
    #endif
    color = light(paint.rgb, normal);
  #endif
  #ifdef GLASS
    color = glass(color, paint.rgb, mat3(toView) * normal);
  #endif
  #ifdef MIRROR
    color += sheen(paint.rgb);
  #endif
  #ifndef INK
    // Squared, since a little white goes a long way in linear light.
    color = mix(color, vec3(1.0, 0.97, 0.9), vLook.x * vLook.x);
  #endif
  float haze = smoothstep(fogRange.x, fogRange.y, vLook.z);
  #ifdef ADDS_LIGHT
    paint.a *= 1.0 - haze;
  #else
    color = mix(color, skyColor(), haze);
  #endif
  #ifndef BLENDED
    paint.a = 1.0;
  #endif
  show(color, paint.a);
}`;
