// The GLSL that the stage adds to Three.js's materials.
import { surfaces } from "./surfaces";

/** The backdrop's colour at this pixel, which is also the colour of the fog there. */
export const skyColor = /* glsl */ `
uniform vec3 skyTop, skyMiddle, skyBottom;
uniform float screenHeight;
vec3 skyColor() {
  float height = gl_FragCoord.y / screenHeight;
  return mix(mix(skyBottom, skyMiddle, smoothstep(-0.1, 0.55, height)), skyTop,
             smoothstep(0.45, 1.1, height));
}`;

export const vertexHead = /* glsl */ `
attribute vec4 paint;
attribute vec3 joints;
attribute vec3 traits; // tinted, sway, glow
attribute vec4 place0, place1, place2, tint;
attribute vec2 state; // flash, pose
uniform highp sampler2D bones;
uniform float seconds;
varying vec4 vPaint;
varying vec3 vWorld;
varying vec3 vLook; // flash, glow, distance

// A bone is twelve floats in three texels, and no bone is split between rows.
mat4x3 bone(float index) {
  int first = int(state.y + index + 0.5) * 3;
  int width = textureSize(bones, 0).x;
  ivec2 at = ivec2(first % width, first / width);
  return mat4x3(texelFetch(bones, at, 0), texelFetch(bones, at + ivec2(1, 0), 0),
                texelFetch(bones, at + ivec2(2, 0), 0));
}

void main() {
  mat4x3 place = mat4x3(place0, place1, place2);
  mat3 axes = mat3(place);
  mat4x3 skin = mat4x3(1.0);
  if (joints.x >= 0.0) skin = bone(joints.x);
  if (joints.z > 0.0) skin += (bone(joints.y) - skin) * joints.z;
`;

/** Dividing by each axis's squared length stands in for the inverse transpose. */
export const vertexNormal = /* glsl */ `
  vec3 stretch = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
  vec3 objectNormal = axes * (skin * vec4(normal, 0.0) / stretch);
`;

export const vertexPosition = /* glsl */ `
  vec3 transformed = skin * vec4(position, 1.0);
  #ifdef INK
    transformed += skin * vec4(normal, 0.0) * 0.028;
  #endif
  vec4 world = vec4(place * vec4(transformed, 1.0), 1.0);
  float gust = seconds * 1.7 + world.x * 0.45 + world.z * 0.3;
  transformed.xz += traits.y * vec2(sin(gust) + 0.4 * sin(gust * 2.3), 0.6 * cos(gust * 1.3));
  vWorld = world.xyz;
  vPaint = paint * vec4(mix(vec3(1.0), tint.rgb, traits.x), tint.a);
  #ifdef INK
    // A normal longer than a unit makes a bold line. It is darker, widens with distance, and stands
    // back from the eye so that no sliver of it shows through a part that lies just over it.
    if (length(normal) > 1.05) {
      vec3 sight = vWorld - cameraPosition;
      vPaint.rgb *= 0.15;
      transformed += skin * vec4(normal, 0.0) * 0.016 * smoothstep(8.0, 28.0, length(sight));
      transformed += inverse(axes) * normalize(sight) * 0.04;
    }
  #endif
  transformed = place * vec4(transformed, 1.0);
  vLook = vec3(state.x, traits.z, length((viewMatrix * world).xyz));
`;

export const fragmentHead = /* glsl */ `
${skyColor}
uniform vec2 fogRange;
uniform float seconds;
varying vec4 vPaint;
varying vec3 vWorld;
varying vec3 vLook;

// Drifting veins within 0..1, which run down whatever is upright.
float veins(float speed) {
  vec2 at = vWorld.xz * 5.0 + vec2(0.0, vWorld.y * 1.6 + seconds * speed);
  at += 0.8 * sin(at.yx * 1.3 + seconds * speed * 0.4);
  return 1.0 - abs(sin(at.x) + sin(at.y * 0.8 + at.x * 0.4)) * 0.5;
}

${surfaces}

void main() {
`;

export const fragmentColor = /* glsl */ `
  diffuseColor *= vPaint;
  #if defined(INK)
    diffuseColor.rgb = diffuseColor.rgb * vec3(0.14, 0.06, 0.06) + vec3(0.02, 0.012, 0.035);
  #elif defined(SILHOUETTE)
    diffuseColor.rgb = mix(diffuseColor.rgb, vec3(1.0, 0.85, 0.4), 0.3);
  #elif defined(WATER)
    diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.9, 0.97, 1.0),
                           0.5 * smoothstep(0.86, 0.93, veins(4.0)));
  #elif defined(LAVA)
    float heat = veins(1.2);
    diffuseColor.rgb = mix(diffuseColor.rgb * (0.65 + 0.45 * heat), vec3(1.0, 0.72, 0.12),
                           smoothstep(0.72, 1.0, heat));
  #elif defined(SEA)
    diffuseColor.rgb = sea(diffuseColor.rgb);
  #elif defined(MAGMA)
    diffuseColor.rgb = magma(diffuseColor.rgb);
  #elif defined(REFLECTION)
    diffuseColor *= vec4(vec3(0.55), 0.5 / (1.0 + 0.25 * abs(vWorld.y)));
  #elif defined(CUTAWAY)
    if (hidesSubject()) discard;
  #endif
`;

export const fragmentLight = /* glsl */ `
  #ifdef LIT
    // Light from the open sky above, then a soft rim.
    float upward = dot(normal, viewMatrix[1].xyz);
    outgoingLight += reflectedLight.indirectDiffuse * (upward * 0.14 - 0.04);
    float edge = 1.0 - clamp(dot(normal, normalize(vViewPosition)), 0.0, 1.0);
    outgoingLight += edge * edge * edge * 0.42 * mix(diffuseColor.rgb, skyBottom, 0.4);
    outgoingLight = mix(outgoingLight, diffuseColor.rgb * 1.2, vLook.y);
  #endif
  #ifdef GLASS
    outgoingLight = glass(outgoingLight, diffuseColor.rgb, normal);
  #endif
  #ifdef MIRROR
    outgoingLight += sheen(diffuseColor.rgb);
  #endif
  #ifndef INK
    // Squared, since a little white goes a long way in linear light.
    outgoingLight = mix(outgoingLight, vec3(1.0, 0.97, 0.9), vLook.x * vLook.x);
  #endif
  float haze = smoothstep(fogRange.x, fogRange.y, vLook.z);
  #ifdef ADDS_LIGHT
    diffuseColor.a *= 1.0 - haze;
  #else
    outgoingLight = mix(outgoingLight, skyColor(), haze);
  #endif
  #include <opaque_fragment>
`;
