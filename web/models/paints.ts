// What a glTF material comes to under cel shading.
import type { Material, Texture, TextureInfo } from "@gltf-transform/core";
import type {
  EmissiveStrength,
  PBRSpecularGlossiness,
  Transmission,
} from "@gltf-transform/extensions";
import type { LeftOut } from "./limits.ts";
import type { Coverage } from "./packet.ts";

export interface TextureUse {
  texture: Texture;
  info: TextureInfo;
}

export interface Paint {
  /** Red, green, blue and alpha. */
  factor: number[];
  map: TextureUse | undefined;
  coverage: Coverage;
  /** How much it shines by itself, 0..1. */
  glow: number;
}

/** Clear glass keeps this much alpha, having no refraction to be seen by. */
const GLASS_ALPHA = 0.25;

const useOf = (texture: Texture | null, info: TextureInfo | null): TextureUse | undefined =>
  texture && info ? { texture, info } : undefined;

function basePaint(material: Material): Paint {
  const older = material.getExtension<PBRSpecularGlossiness>("KHR_materials_pbrSpecularGlossiness");
  const [red, green, blue, alpha] = older?.getDiffuseFactor() ?? material.getBaseColorFactor();
  const map = older
    ? useOf(older.getDiffuseTexture(), older.getDiffuseTextureInfo())
    : useOf(material.getBaseColorTexture(), material.getBaseColorTextureInfo());
  const glow = material.getExtension("KHR_materials_unlit") ? 1 : 0;
  const paint = (coverage: Coverage, opacity: number): Paint => ({
    factor: [red, green, blue, opacity],
    map,
    coverage,
    glow,
  });
  const mode = material.getAlphaMode();
  const cutoff = material.getAlphaCutoff();
  // The stage cuts at a half, so the alpha is scaled to put the cutoff there.
  if (mode === "MASK" && cutoff > 0)
    return paint("cut_out", (alpha * 0.5) / Math.max(cutoff, 1e-3));
  const glass = material.getExtension<Transmission>("KHR_materials_transmission");
  const clear = glass && !glass.getTransmissionTexture() ? glass.getTransmissionFactor() : 0;
  const kept = 1 - clear * (1 - GLASS_ALPHA);
  if (mode === "BLEND") return paint("blended", alpha * kept);
  return clear > 0 ? paint("blended", kept) : paint("opaque", 1);
}

function noteUnusedMaps(material: Material, leftOut: LeftOut): void {
  const glass = material.getExtension<Transmission>("KHR_materials_transmission");
  if (material.getNormalTexture()) leftOut.add("normal maps");
  if (material.getOcclusionTexture()) leftOut.add("occlusion maps");
  if (material.getMetallicRoughnessTexture()) leftOut.add("metal and roughness maps");
  if (glass?.getTransmissionTexture()) leftOut.add("transmission maps");
}

/** One, or two where light is given off in a pattern of its own. */
export function paintsOf(material: Material | null, leftOut: LeftOut): Paint[] {
  if (!material) return [{ factor: [1, 1, 1, 1], map: undefined, coverage: "opaque", glow: 0 }];
  noteUnusedMaps(material, leftOut);
  const base = basePaint(material);
  const boost = material.getExtension<EmissiveStrength>("KHR_materials_emissive_strength");
  const given = material
    .getEmissiveFactor()
    .map((part) => part * (boost?.getEmissiveStrength() ?? 1));
  const light = given.map((part) => part / Math.max(1, ...given));
  const glow = Math.max(...light);
  if (glow <= 0 || base.glow > 0) return [base];
  const map = useOf(material.getEmissiveTexture(), material.getEmissiveTextureInfo());
  if (map?.texture !== base.map?.texture) {
    return [base, { factor: [...light, 1], map, coverage: "added", glow: 0 }];
  }
  const factor = base.factor.map((part, at) =>
    at < 3 ? Math.min(1, part + (light[at] ?? 0)) : part,
  );
  return [{ ...base, factor, glow }];
}
