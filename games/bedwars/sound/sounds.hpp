// The music and effects of Bed Wars.
#pragma once

#include <span>

#include "engine/audio/sound.hpp"

namespace bedwars {

/// Indexes `sounds()`.
PENTACADE_ENUM(Sound, march, boss_march, lullaby, footstep, whoosh, bonk, crunch, clang, hurt, ding,
               level_up, perk, buy, gate, bow, warning, slam, zap, pop, heal, bed_hit, bed_break,
               capture, alarm, horn, roar, fanfare, womp_womp, click, night_march, dawn, twang,
               stamp, pip, fall, build, knock, crumble, ignite, drums, horde, dice, evolve, gale,
               freeze, thunder, cleave, boing, squeak, boom, chime, flump);

std::span<const audio::Sound> sounds();

}  // namespace bedwars
