// Draws what is in flight: coins, arrows, pillows, shards and the lightning that leaps.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/stage.hpp"

namespace bedwars {

/// A jagged bolt, whose kinks differ with `seed`.
void draw_lightning(const Stage& stage, Vec3 from, Vec3 to, float half_width, int seed);

class Missiles {
 public:
  explicit Missiles(Stage& stage);

  void begin() { sparks_.clear(); }
  void follow(std::span<const Event> events);
  void tick();
  /// `lag` is how many ticks the picture is behind the state.
  void draw(const Canvas& canvas, const State& state, float lag) const;

 private:
  struct Spark {
    Vec2 from;
    Vec2 along;
    int age = 0;
  };

  void draw_strike(const Canvas& canvas, const Strike& strike, Biome biome, float lag) const;
  void draw_missile(const Canvas& canvas, const Missile& missile, float lag) const;

  Stage& stage_;
  MeshId coin_;
  MeshId arrow_;
  MeshId pillow_;
  MeshId shard_;
  MeshId wave_;
  std::vector<Spark> sparks_;
};

}  // namespace bedwars
