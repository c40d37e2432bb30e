// What is drawn round the figures: the board, statuses, slash trails, things thrown, the
// timing ring and the coins.
#pragma once

#include "games/gladiator/view/board.hpp"
#include "games/gladiator/view/scenery/scenery.hpp"
#include "games/gladiator/view/status_signs.hpp"

namespace gladiator {

/// A blow is seen to touch this many ticks before the rules land it, so that a press which comes a
/// little late still counts.
inline int grace_of(const State& state) { return state.fast ? 7 : 3; }

struct Throw {
  /// It may have either, or both.
  std::optional<models::Missile> missile;
  const scene::Burst* trail = nullptr;
  int from = hero;
  Vec3 to;
  /// Ticks until it leaves, and in the air.
  int delay = 0;
  int flight = 12;
  /// Metres above the straight line, at its middle.
  float arc = 0;
  /// Rings of sound, which spread from the mouth.
  bool is_cry = false;
};

class Overlays {
 public:
  Overlays(scene::Effects& effects, const Cast& cast, const Scenery& scenery);

  void begin(const Run& run);
  void launch(const Throw& thrown) { flights_.push_back({thrown}); }
  /// Coins that are new since the last call fly out from `source`.
  void follow(const Run& run, Vec3 source);
  void tick();
  /// `state` is null behind the menu.
  void draw(const scene::Canvas& canvas, const State* state, int target) const;

 private:
  struct Flight {
    Throw thrown;
    int age = 0;
    Vec3 start;
  };

  struct Toss {
    Vec3 from;
    int age = 0;
  };

  Vec3 point_of(const Flight& flight, float ticks) const;
  void draw_trails(const scene::Canvas& canvas) const;
  void draw_flight(const scene::Canvas& canvas, const Flight& flight) const;
  void draw_cry(const scene::Canvas& canvas, const Flight& flight, float ticks) const;
  void draw_target(const scene::Canvas& canvas, int target) const;
  void draw_timing(const scene::Canvas& canvas, const State& state) const;
  void draw_coins(const scene::Canvas& canvas, const Run& run) const;

  scene::Effects& effects_;
  const Cast& cast_;
  const Scenery& scenery_;
  Board board_;
  StatusSigns signs_;
  scene::MeshId trail_;
  scene::MeshId ground_ring_;
  scene::MeshId ring_;
  sim::Table<models::Missile, scene::MeshId> missiles_;
  std::vector<Flight> flights_;
  /// One for each of the run's coins.
  std::vector<Toss> tosses_;
};

}  // namespace gladiator
