// What a frame costs to draw, every pass counted, and how much it may cost.
#pragma once

#include "engine/scene/frame.hpp"

namespace bedwars {

struct Cost {
  int calls = 0;
  int triangles = 0;
};

/// The limits of every game are 100 and 200,000, of which the sky, the bars and the words take a
/// few. Detail is added only within the budget, and far figures are left out past the ceiling.
inline constexpr Cost scene_budget{.calls = 96, .triangles = 185'000};
inline constexpr int triangle_ceiling = 198'000;

inline int passes_of(const scene::Finish& finish) {
  return 1 + int{finish.casts_shadow} + int{finish.material == scene::Material::toon} +
         int{finish.shows_through};
}

/// Of one more instance.
inline int triangles_of(const scene::Batch& batch) {
  return batch.mesh.triangles() * passes_of(batch.finish);
}

inline Cost drawing_cost(const scene::Frame& frame) {
  Cost cost;
  for (const scene::Batch& batch : frame.batches) {
    if (batch.instances.empty()) continue;
    cost.calls += passes_of(batch.finish);
    cost.triangles += triangles_of(batch) * static_cast<int>(batch.instances.size());
  }
  return cost;
}

}  // namespace bedwars
