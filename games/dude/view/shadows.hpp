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
                             {.material = Material::veil, .casts_shadow = false, .layer = 3})) {}

  /// Returns where it lies, for a marker to go with it.
  std::optional<Place> draw(const Canvas& canvas, const Seen& seen, Vec3 over, float radius) const {
    const auto floor = floor_under(seen.terrain, over + up * 0.45F, 0.1F, shown_tick(canvas, seen));
    if (!floor) return std::nullopt;
    const Vec3 spot = lift(flat(over), floor->height + 0.045F);
    const float height = progress(over.y - floor->height, 0, 6);
    canvas.frame.draw(blob_, laid_on(spot, floor->slope, radius * mix(1.0F, 0.6F, height)),
                      {.tint = {0.015F, 0.008F, 0.05F}, .alpha = mix(0.5F, 0.35F, height)});
    return laid_on(spot + up * 0.01F, floor->slope);
  }

 private:
  MeshId blob_;
};

}  // namespace dude
