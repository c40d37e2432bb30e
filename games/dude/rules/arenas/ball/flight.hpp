// How the ball flies, rolls and comes off walls and players.
#pragma once

#include "games/dude/rules/step.hpp"

namespace dude::ball_round {

/// One tick. A client takes the others to have run straight on since it last heard of them.
void move_ball(const Tick& now);

}  // namespace dude::ball_round
