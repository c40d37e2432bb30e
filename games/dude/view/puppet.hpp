// A character who is no player, and never falls: he is acted, and follows the rules' position.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/dude/view/acting.hpp"

namespace dude {

struct Puppet {
  Actor actor;
  Tween<Vec3> feet;
  Tween<float> heading;

  void follow(Vec3 position, float facing, Act act, bool grounded) {
    feet.settle();
    heading.settle();
    feet.now = position;
    if (glm::distance(feet.before, position) > 2) feet.settle();
    heading.now += sim::wrap_angle(facing - heading.now) * 0.4F;
    actor.tick({act, (feet.now - feet.before) / sim::tick_seconds, heading.now, grounded});
  }
};

}  // namespace dude
