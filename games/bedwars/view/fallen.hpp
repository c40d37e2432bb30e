// The defeated: they fly as ragdolls, lie a moment and vanish in a puff. Small fry, and those who
// go over a drop, only tumble.
#pragma once

#include "engine/ragdoll/ragdolls.hpp"
#include "games/bedwars/view/stage.hpp"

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

enum class Toss : unsigned char { aside, over_edge };

class Fallen {
 public:
  /// With more than this in the air, the oldest vanishes early.
  static constexpr std::size_t most = 12;

  explicit Fallen(Stage& stage) : stage_(stage), effects_(stage.effects) {}

  void begin(const Terrain& terrain);
  void add(Fall fall);
  /// Throws a stiff body. `posed` says whether its mesh has a skeleton.
  void toss(const Fall& fall, Toss how, bool posed);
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

  struct Tumbler {
    MeshId mesh{};
    /// As it stood.
    Place place;
    Vec3 velocity;
    int life = 0;
    bool posed = false;
    int age = 0;
  };

  void lay_ground(const Island& island);
  void vanish(const Body& body);
  void draw_tumbler(const Canvas& canvas, const Tumbler& tumbler) const;

  Stage& stage_;
  Effects& effects_;
  ragdoll::World world_;
  std::vector<Body> bodies_;
  std::vector<Tumbler> tumblers_;
  std::vector<Island> islands_;
};

}  // namespace bedwars
