// Draws a Bridge or Hell course. It is cut into stretches, each one mesh in which every slab or
// hazard that moves is a bone.
#pragma once

#include "games/dude/view/arenas/race/horizon.hpp"
#include "games/dude/view/arenas/race/models.hpp"
#include "games/dude/view/arenas/venue.hpp"
#include "games/dude/view/shadows.hpp"

namespace dude {

class RaceVenue final : public Venue {
 public:
  RaceVenue(Effects& effects, const Shadows& shadows);

  void begin(const Seen& seen) override;
  void follow(const Seen& seen, std::span<const Event> events) override;
  void tick() override { horizon_.tick(); }
  void draw(const Canvas& canvas, const Seen& seen, int followed) override;

 private:
  static constexpr int stretch_count = 8;

  void follow_hazard(const Seen& seen, const Hazard& hazard);
  void draw_belt(const Canvas& canvas, const Slab& belt, float tick) const;
  void draw_fire(const Canvas& canvas, float z) const;

  Effects& effects_;
  const Shadows& shadows_;
  Horizon horizon_;
  std::array<MeshId, stretch_count> stretches_{};
  MeshId chevron_;
  MeshId tongue_;
  MeshId barrier_;
  /// The slabs' places, and then the hazards'.
  std::vector<Place> bones_;
};

}  // namespace dude
