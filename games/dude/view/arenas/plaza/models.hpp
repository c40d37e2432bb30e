// The lobby: a plaza on an ice-cream island in the sky, and its playthings.
#pragma once

#include "games/dude/rules/terrain.hpp"
#include "games/dude/view/arenas/scenery.hpp"

namespace dude::models::plaza {

inline constexpr Atmosphere air{.top = 0x4aa8ff,
                                .middle = 0xa8dcff,
                                .bottom = 0xffd0ec,
                                .sunlight = 0xd4c8b0,
                                .ambient = 0xc0c4e2,
                                .fog_start = 34,
                                .fog_end = 150};

struct Portal {
  /// Its heading from the plaza's middle.
  float bearing = 0;
  std::uint32_t color = 0;

  /// Of its foot, facing the plaza.
  Place place() const;
};

/// To the disco, the bridge, Hell and the house.
inline constexpr std::array<Portal, 4> portals{{{pi + 0.66F, hue::pink},
                                                {pi + 0.22F, hue::cyan},
                                                {pi - 0.22F, hue::orange},
                                                {pi - 0.66F, hue::violet}}};
inline constexpr float portal_middle = 2.3F;
inline constexpr Vec3 wheel_hub{-27, 7, -44};
inline constexpr float wheel_radius = 9;

Mesh island();
/// The fence and all that stands outside it.
Mesh garden();
/// Faces +z, and takes the instance's tint.
Mesh swirl();
/// The drums, frames and steps of a terrain, and their shadows.
Mesh fixtures(const Terrain& terrain);
Mesh shadows(const Terrain& terrain);
/// A unit in radius, with its top at y = 0.
Mesh trampoline_bed();
/// About the middle of its arm, which runs along z.
Mesh spinner(float reach, float radius);
/// A unit in radius.
Mesh bumper();
Mesh big_wheel();
Mesh gondola();
std::span<const PropKind> sky_things();

}  // namespace dude::models::plaza
