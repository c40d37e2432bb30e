// The plaza in the sky: the lobby, the podium and the menu's backdrop.
#pragma once

#include "games/dude/view/arenas/scatter.hpp"
#include "games/dude/view/arenas/venue.hpp"
#include "games/dude/view/shadows.hpp"

namespace dude {

class PlazaVenue final : public Venue {
 public:
  PlazaVenue(Effects& effects, const Shadows& shadows);

  void begin(const Seen& seen) override;
  void follow(const Seen& seen, std::span<const Event> events) override;
  void tick() override;
  void draw(const Canvas& canvas, const Seen& seen, int followed) override;

 private:
  /// The last time that a body bounced off something, and where.
  struct Knock {
    Vec2 at;
    int clock = never;
  };

  float wobble(Vec3 at, float blend) const;
  void draw_playthings(const Canvas& canvas, const Seen& seen) const;

  Effects& effects_;
  Scatter sky_things_;
  MeshId island_{};
  MeshId garden_{};
  MeshId swirl_;
  MeshId fixtures_;
  MeshId shadows_;
  MeshId spinner_;
  MeshId trampoline_;
  MeshId bumper_;
  MeshId wheel_{};
  MeshId gondola_;
  std::optional<Arena> furnished_for_;
  int clock_ = 0;
  std::array<Knock, 4> knocks_;
};

}  // namespace dude
