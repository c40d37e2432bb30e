// The spectators at a fight, and the people whom he meets on the road.
#pragma once

#include "games/gladiator/view/scenery/mesh_cache.hpp"
#include "games/gladiator/view/scenery/mood.hpp"

namespace gladiator::land {

/// The middle of the fence that they stand behind, from a fight's own x.
inline constexpr Vec3 stand{0.3F, 0, -3.9F};

struct Spectator {
  Vec3 seat;
  /// One of the crowd's heads, each with its own hair or hat.
  Prop head{};
  Color cloth;
  Color skin;
  float size = 1;
  /// Of its bobbing, in radians a second and radians.
  float tempo = 5;
  float phase = 0;
  /// From 0 to 0.4: some are slower to their feet than others.
  float reserve = 0;
  /// From -0.4 to 0.4: the way that it is turned, and the arm that it favours.
  float bias = 0;
  bool has_flag = false;
};

/// Their colours are drawn toward `haze`, so that they stay behind the fighters.
std::vector<Spectator> seat_crowd(int fight, Color haze);
void draw_spectator(const MeshCache& store, const scene::Canvas& canvas, const Spectator& one,
                    const Mood& mood);

}  // namespace gladiator::land
