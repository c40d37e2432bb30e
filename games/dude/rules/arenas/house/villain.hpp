// The villain hunts by sight and sound. His bicycle is quick on the straight and slow to turn.
#pragma once

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {

void run_villain(const Tick& now);
/// He rides on, after his quarry or straight ahead, and catches nobody.
void predict_villain(const Tick& now);
void stun_villain(const Tick& now, Vec2 horn);
/// After the player he is shown where he is predicted, or he would catch him from afar.
void interpolate_villain(Seen& shown, const Seen& older, const Seen& newer, float share,
                         Smoother& smoother);

}  // namespace dude
