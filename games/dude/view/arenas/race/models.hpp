// The slabs and hazards of Bridge and Hell courses, in the materials of their setting.
#pragma once

#include "games/dude/rules/state.hpp"
#include "games/dude/view/models/pieces.hpp"

namespace dude {

/// It stands high over streets, where the others stand in water or lava.
constexpr bool is_city(Theme theme) {
  return sim::is_among(theme, Theme::construction, Theme::rooftops);
}

struct CourseColors {
  /// The two tones of a walk and of a landing, and the rim under both.
  std::array<std::uint32_t, 2> walk;
  std::array<std::uint32_t, 2> landing;
  std::uint32_t rim = 0;
  /// Of what moves underfoot, of posts and gantries, and the stripes of a hazard.
  std::array<std::uint32_t, 2> mover;
  std::uint32_t frame = 0;
  std::array<std::uint32_t, 2> danger;
};

const CourseColors& colors_of(Theme theme);

/// About the middle of its top, and level.
Mesh slab_model(const Slab& slab, Theme theme);
/// What holds a slab up, in the world. It does not move.
Mesh support_model(const Slab& slab, Theme theme, float doom_height);
/// A gate across the course, standing on the origin.
Mesh arch_model(float half_width, Theme theme, bool finish);

/// One flame of the wall of fire, a unit high.
Mesh flame_model();

/// The part of a hazard that stays, about `Hazard::at`.
Mesh hazard_mount(const Hazard& hazard, Theme theme);
/// The part that moves, and where it is at a tick.
Mesh hazard_model(const Hazard& hazard, Theme theme);
Place hazard_place(const Hazard& hazard, float tick);

}  // namespace dude
