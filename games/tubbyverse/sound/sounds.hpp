// The music and effects of Tubbyverse.
#pragma once

#include <span>

#include "engine/audio/sound.hpp"

namespace tubbyverse {

/// Indexes `sounds()`.
PENTACADE_ENUM(Sound, teahouse, battle, click, footstep, swing, heavy_swing, hit, heavy_hit, dash,
               dodge, warning, charge, shockwave, finisher_charge, finisher, energy_full, burn,
               freeze, zap, splash, chime, wall, thud, knockout, item_drop, pickup, heal, gong,
               clock, line, victory, defeat, created, deleted);

std::span<const audio::Sound> sounds();

}  // namespace tubbyverse
