// Icons that no icon set has, on the same 256 grid. Parts run clockwise and holes anticlockwise;
// a narrow gap between parts shows as a line of ink.

const icon = (parts: Record<string, string>): string =>
  `<path d="${Object.values(parts).join("")}"/>`;

export const pillowGuard = icon({
  pillow:
    "M34 66Q54 62 72 73Q128 56 184 73Q202 62 222 66Q224 84 213 98Q223 128 213 158Q224 172 222 190" +
    "Q202 194 184 183Q128 200 72 183Q54 194 34 190Q32 172 43 158Q33 128 43 98Q32 84 34 66Z",
  snore: "M104 100V113H131L104 144V156H153V143H125L152 112V100Z",
  upperOrbit: "M48 30Q112 -12 178 12L184 -4L216 36L166 42L172 27Q112 6 48 30Z",
  lowerOrbit: "M208 226Q144 268 78 244L72 260L40 220L90 214L84 229Q144 250 208 226Z",
});

export const pillowCannon = icon({
  barrel: "M30 134L128 88L156 140L134 154A54 54 0 0 0 46 198C8 202 -4 152 30 134Z",
  muzzle: "M132 72L150 62L188 136L170 146Z",
  wheel: "M58 198a42 42 0 1 1 84 0a42 42 0 1 1 -84 0Z",
  hub: "M87 198a13 13 0 1 0 26 0a13 13 0 1 0 -26 0Z",
  pillow:
    "M166 30L182 27Q202 8 228 4L240 -6L243 10Q260 28 260 50L269 63L253 66Q234 86 207 89" +
    "L195 99L192 83Q175 66 175 43Z",
});

export const quickSword = icon({
  blade: "M128 158L200 30L242 8L244 56L168 182Z",
  guard: "M98 150L188 204L176 224L86 170Z",
  grip: "M118 200L142 214L120 252L96 238Z",
  longBlur: "M20 44L170 28L157 54Z",
  middleBlur: "M0 92L146 72L132 97Z",
  shortBlur: "M24 134L121 114L109 136Z",
});

export const bow = icon({
  limbs: "M60 0C224 24 224 232 60 256L60 226C176 196 176 60 60 30Z",
  string: "M52 16H68V240H52Z",
  arrow: "M0 96L32 116H200V88L262 128L200 168V140H32L0 160Z",
});
