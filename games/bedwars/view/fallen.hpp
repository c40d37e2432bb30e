// The defeated: they fly as ragdolls, lie a moment and vanish in a puff.
#pragma once

#include "engine/ragdoll/ragdolls.hpp"
#include "engine/scene/effects.hpp"
#include "games/bedwars/rules/terrain.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

struct Fall {
  MeshId mesh{};
  Place place;
  Pose pose;
  /// The blow's knockback over the ground.
  Vec2 shove;
  Color tint{1};
  /// The hero and bosses stay where they land.
  bool stays = false;
};

class Fallen {
 public:
  /// With more than this in the air, the oldest vanishes early.
  static constexpr std::size_t most = 12;

  explicit Fallen(Effects& effects) : effects_(effects) {}

  void begin(const Terrain& terrain);
  void add(Fall fall);
  void tick();
  void draw(const Canvas& canvas) const;
  int count() const { return static_cast<int>(bodies_.size()); }

 private:
  struct Body {
    ragdoll::Handle handle{};
    MeshId mesh{};
    Color tint;
    bool stays = false;
    int age = 0;
  };

  void vanish(const Body& body);

  Effects& effects_;
  ragdoll::World world_;
  std::vector<Body> bodies_;
};

}  // namespace bedwars
