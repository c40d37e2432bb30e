// The music and effects of Tubbyverse.
#pragma once

#include <span>

#include "engine/audio/sound.hpp"

namespace tubbyverse {

/// Indexes `sounds()`.
PENTACADE_ENUM(Sound, teahouse, battle, click, footstep, swing, heavy_swing, hit, heavy_hit, dash,
               dodge, warning, charge, shockwave, finisher_charge, finisher, energy_full, burn,
               freeze, zap, splash, chime, wall, thud, knockout, item_drop, pickup, heal, gong,
               clock, line, victory, defeat, created, deleted, thrust, cut, punch, draw, twang,
               arrow_hit, guard, block, guard_break, fizzle, smash_ready, smash, bolt, rush,
               mine_armed, toss, grab, whistle, shatter, splat, blast, tremor, toll, sting, roar);

std::span<const audio::Sound> sounds();

}  // namespace tubbyverse
