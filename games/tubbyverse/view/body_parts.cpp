#include "games/tubbyverse/view/body_parts.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

/// Exporters mark whole bodies as blended. What is this opaque in one is drawn as a solid, so that
/// it hides what is behind it, and has an outline and a shadow.
constexpr float as_good_as_solid = 0.95F;
/// Over the marks on the ground, and under the particles.
constexpr int sheer_layer = 6;

void add_surface(std::vector<BodyPart>& parts, const Surface& surface, Finish finish,
                 float alpha = 1) {
  finish.picture = surface.picture;
  finish.two_sided = surface.two_sided != 0;
  // What morphs is sent to the stage again and again, so it is kept apart.
  auto part = std::find_if(parts.begin(), parts.end(), [&](const BodyPart& other) {
    return other.finish == finish && other.morphs.empty() == surface.morphs.empty();
  });
  if (part == parts.end()) part = parts.insert(part, {.finish = finish});
  for (Morph morph : surface.morphs) {
    for (std::uint32_t& index : morph.vertices) index += part->mesh.vertices.size();
    part->morphs.push_back(std::move(morph));
  }
  Mesh mesh{surface.vertices, surface.indices};
  part->mesh.add(mesh.each([&](Vertex& vertex) { vertex.alpha *= alpha; }));
}

}  // namespace

std::vector<BodyPart> body_parts_of(std::span<const Surface> surfaces) {
  constexpr Finish cut_out{.material = Material::toon, .cut_out = true};
  std::vector<BodyPart> parts;
  for (const Surface& surface : surfaces) {
    float least = surface.picture > 0 ? 0 : 1;
    float most = 0;
    for (const Vertex& vertex : surface.vertices) {
      least = std::min(least, vertex.alpha);
      most = std::max(most, vertex.alpha);
    }
    switch (surface.coverage) {
      case Coverage::cut_out:
        if (most >= 0.5F) add_surface(parts, surface, cut_out);
        break;
      case Coverage::blended:
        if (most >= as_good_as_solid) add_surface(parts, surface, cut_out, 0.5F / as_good_as_solid);
        if (most > 0 && least < as_good_as_solid)
          add_surface(parts, surface, shadowless(Material::sheer, sheer_layer));
        break;
      case Coverage::added:
        add_surface(parts, surface, shadowless(Material::glow, sheer_layer + 1));
        break;
      default: add_surface(parts, surface, {.material = Material::toon});
    }
  }
  return parts;
}

}  // namespace tubbyverse
