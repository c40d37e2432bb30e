// How health bars and arrows look.
import { MarkLayout, MarkShapeValues } from "../engine/layouts.gen";
import type { QuadKind } from "./quads";

const passedOn = (way: "in" | "out"): string => /* glsl */ `
${way} vec2 vPixel, vHalf;
${way} vec4 vColor;
${way} vec3 vShape; // shape, fill, trail`;

export const marks: QuadKind = {
  stride: MarkLayout.words,
  renderOrder: 1000,
  attributes: {
    shape: [1, MarkLayout.shape],
    at: [2, MarkLayout.at],
    size: [2, MarkLayout.size],
    angle: [1, MarkLayout.angle],
    paint: [4, MarkLayout.color],
    shares: [2, MarkLayout.fill],
  },
  vertexShader: /* glsl */ `
    in float shape, angle;
    in vec2 at, size, shares;
    in vec4 paint;
    ${passedOn("out")}
    void main() {
      vHalf = size * 0.5;
      vPixel = position * (vHalf + 4.0);
      vColor = paint;
      vShape = vec3(shape, shares);
      gl_Position = place(at + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * vPixel);
    }`,
  fragmentShader: /* glsl */ `
    ${passedOn("in")}
    const vec3 ink = vec3(0.022, 0.014, 0.06);
    void main() {
      float outside, border;
      vec3 inside = vColor.rgb;
      float soft = fwidth(vPixel.x) * 0.7;
      if (int(vShape.x + 0.5) == ${MarkShapeValues.indexOf("bar")}) {
        outside = length(vec2(max(abs(vPixel.x) - vHalf.x + vHalf.y, 0.0), vPixel.y)) - vHalf.y;
        border = 0.9 + vHalf.y * 0.22;
        vec2 ends = smoothstep(-soft, soft, vPixel.x - (vShape.yz * 2.0 - 1.0) * vHalf.x);
        inside = mix(inside, vec3(1.0), 0.3 * smoothstep(0.0, -vHalf.y, vPixel.y));
        inside = mix(inside, mix(vec3(1.0, 0.93, 0.75), vec3(0.08, 0.06, 0.16), ends.y), ends.x);
      } else {
        vec2 p = vec2(vPixel.x, abs(vPixel.y));
        float flank = dot(p - vec2(vHalf.x, 0.0), normalize(vec2(vHalf.y, 2.0 * vHalf.x)));
        float notch = dot(p + vec2(vHalf.x * 0.45, 0.0), normalize(vec2(-1.0, -0.55)));
        outside = max(flank, notch);
        border = 2.6;
        inside = mix(inside, vec3(1.0), 0.35 * smoothstep(-4.0, 0.0, outside));
      }
      show(mix(inside, ink, smoothstep(-soft, soft, outside)),
           vColor.a * smoothstep(soft, -soft, outside - border));
    }`,
};
