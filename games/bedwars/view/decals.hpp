// Flat rings, discs and lines that follow the ground, in two draw calls for any number of them.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/bedwars/view/relief.hpp"

namespace bedwars {

/// Shrinks a thing toward the eye. It looks the same, but is in front of what stood about it.
inline Place brought_forward(const Place& place, const Camera& camera, float share) {
  return {place.x * share, place.y * share, place.z * share, mix(camera.eye, place.origin, share)};
}

/// Shares for `brought_forward`: marks are in front of the whole scene, and the hero of them.
inline constexpr float mark_depth = 0.45F;
inline constexpr float outline_depth = 0.34F;
inline constexpr float hero_depth = 0.25F;

struct Dye {
  std::uint32_t color = hue::linen;
  float alpha = 1;
  /// Nothing but the hero hides it.
  bool on_top = false;
};

class Decals {
 public:
  Decals(Frame& frame, const Relief& relief, int layer);

  /// After the relief's.
  void begin();

  /// Later ones are drawn over earlier ones, and lines over bands.
  void band(Vec2 centre, float inner, float outer, const Dye& dye) const;
  void disc(Vec2 centre, float radius, const Dye& dye) const { band(centre, 0, radius, dye); }
  void line(Vec2 from, Vec2 to, float half_width, const Dye& dye) const;
  /// A ring of dashes that starts at the heading `from`, of which the first `shown` are drawn.
  struct Dashes {
    int count = 24;
    int shown = count;
    float from = pi;
    float half_width = 0.06F;
    /// The share of the ring that they cover.
    float cover = 0.55F;
  };
  void dashes(Vec2 centre, float radius, const Dashes& dashes, const Dye& dye) const;
  /// A line through the air, which turns its face to the camera.
  void beam(Vec3 from, Vec3 to, float half_width, const Dye& dye) const;

 private:
  Place placed(const Place& place, Vec2 centre, float radius, const Dye& dye) const;

  Frame& frame_;
  const Relief& relief_;
  MeshId band_;
  MeshId strip_;
  /// A band's two edges each take their height from this many bones.
  int spokes_ = 0;
};

}  // namespace bedwars
