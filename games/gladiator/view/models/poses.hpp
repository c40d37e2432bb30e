// Every character's animation. The view blends from one pose to the next, and moves the body about.
#pragma once

#include "games/gladiator/view/models/characters.hpp"

namespace gladiator::models {

/// `idle`, `run`, `guard`, `coiled`, `dazed` and `cheer` loop. `coiled` holds a wind-up, a drawn
/// bow or a lit keg. `hop` is a step back. `block` is a jolt that starts and ends in `guard`.
/// `fall` ends in a still sprawl. `rest` sits by a fire, and `admire` shows off new gear.
/// `barge` is a shove with the shoulder.
PENTACADE_ENUM(Motion, idle, run, hop, strike, heavy, shoot, cast, roar, drink, guard, block,
               coiled, hit, dazed, fall, cheer, rest, admire, flurry, barge, kick);

/// In `strike`, `heavy`, `shoot` and `cast`, the wind-up ends at the first share, and the blow
/// lands or the shot leaves at the second. In `drink` and `roar`, the second is when it takes
/// effect.
inline constexpr float wound_up = 0.4F;
inline constexpr float blow_lands = 0.55F;

/// A `flurry` cuts at `blow_lands`, and then twice more, each this much later.
inline constexpr float next_cut = 0.125F;

/// `share` is from 0 to 1. `seconds` is a free clock, for blinking, plumes and capes.
scene::Pose pose_of(const Character& character, Motion motion, float share, float seconds);

}  // namespace gladiator::models
