// The music and effects of Gladiator.
#pragma once

#include <span>

#include "engine/audio/sound.hpp"

namespace gladiator {

/// Indexes `sounds()`.
PENTACADE_ENUM(Sound, march, road, boss, click, refuse, footstep, swing, heavy_swing, clang, thud,
               crunch, hurt, critical, parry, bones, fall, bow, spell, fuse, blast, burn, cackle,
               roar, howl, drink, coin, jingle, anvil, equip, relic, chest, campfire, horn, cheer,
               boo, shove, hook, net, bleed, stun, honing, merchant, boar, wail, fanfare, triumph,
               defeat);

std::span<const audio::Sound> sounds();

}  // namespace gladiator
