// Blob shadows: a soft dark spot on whatever lies under a thing.
#pragma once

#include "engine/scene/effects.hpp"
#include "engine/scene/shapes.hpp"
#include "games/dude/rules/state.hpp"
#include "games/dude/view/palette.hpp"

namespace dude {

/// The moment of the rules that a picture shows.
inline float shown_tick(const Canvas& canvas, const Seen& seen) {
  return static_cast<float>(seen.tick) - 1 + canvas.blend;
}

/// Shears a flat thing onto a slope.
inline Place laid_on(Vec3 at, Vec2 slope, float size = 1) {
  return {Vec3{1, slope.x, 0} * size, up * size, Vec3{0, slope.y, 1} * size, at};
}

class Shadows {
 public:
  explicit Shadows(Frame& frame)
      : blob_(frame.add_mesh(halo({{0, 1}, {0.62F, 0.85F}, {1, 0}}, 14),
                             shadowless(Material::veil, 3))) {}

  /// Returns where it lies, for a marker to go with it.
  std::optional<Place> draw(const Canvas& canvas, const Seen& seen, Vec3 over, float radius) const {
    const float tick = shown_tick(canvas, seen);
    const auto floor = floor_under(seen.terrain, over + up * 0.45F, 0.28F, tick);
    if (!floor) return std::nullopt;
    // At an edge it draws in, so that less of it hangs over the drop.
    const Slab& slab = seen.terrain.slabs[floor->slab];
    const Slab inner{.half = glm::max(slab.half - radius, Vec2{0}), .round = slab.round};
    Vec2 overhang = flat(over) - nearest_on(inner, flat(pose_of(slab, tick).top), flat(over));
    const Vec3 beyond = over + lift(sim::direction(overhang) * (radius + 0.1F), 0.45F);
    if (overhang != Vec2{} && floor_under(seen.terrain, beyond, 0, tick)) overhang = {};
    const float size = 1 - 0.35F * clamp01(sim::length(overhang) / radius);
    const Vec3 spot = lift(flat(over) - overhang * 0.45F,
                           floor->height + 0.045F - sim::dot(overhang * 0.45F, floor->slope));
    const float height = progress(over.y - floor->height, 0, 6);
    canvas.frame.draw(blob_, laid_on(spot, floor->slope, size * radius * mix(1.0F, 0.6F, height)),
                      {.tint = {0.015F, 0.008F, 0.05F}, .alpha = mix(0.5F, 0.35F, height)});
    return laid_on(spot + up * 0.01F, floor->slope, size);
  }

 private:
  MeshId blob_;
};

}  // namespace dude
